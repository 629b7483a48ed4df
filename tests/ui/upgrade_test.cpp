#include "driver.h"

namespace wallsnap::test {

class UpgradeTest : public QObject {
    Q_OBJECT
private slots:
    void anOldMapOffersAnUpgradeThatShowsWhatChangesAndUndoes() {
        Driver ui;
        ui.open(parse(
            mapText(6, 1,
                    "<properties><property name='wallsnap.format' type='int' value='1'/></properties><objectgroup>"
                    "<object id='1' type='hero' width='12' height='12'/><object id='2' type='goal' x='80' width='16' "
                    "height='16'/>"
                    "<object id='3' type='wall' x='40'><polyline points='0,0 0,16'/></object></objectgroup>")));
        const std::string before = textOf(ui.level());
        QVERIFY(ui.checked() && ui.workspace().map().inspection().route() != nullptr);
        QString said;
        ui.answer([&said](QWidget& dialog) {
            said = dialog.findChild<QLabel*>("change")->text();
            clickButton(dialog, "Upgrade");
        });
        clickButton(ui.find<QWidget>("banner"), "Upgrade…");
        QVERIFY(said.contains("1 in all"));
        QVERIFY(ui.checked());
        QCOMPARE(ui.workspace().map().inspection().problems().at(0).code, Code::Unreachable);
        ui.key("F5");
        ui.steer(Qt::Key_Right, 20);
        QCOMPARE(ui.workspace().play()->run().frame().state.bodies[0].box.right(), sim::pixels(40));
        ui.key("Escape");
        ui.key("Ctrl+Z");
        QCOMPARE(textOf(ui.level()), before);
        QVERIFY(ui.document().terrain().shapes().empty());
    }
};

WALLSNAP_SUITE(UpgradeTest)

} // namespace wallsnap::test

#include "upgrade_test.moc"
