#include "suite.h"

#include "area.h"
#include "driver.h"
#include "quests.h"
#include "wall_painter.h"

namespace wallsnap::test {

class KindsTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfObjectHasAToolAnIconAndItsFields_data() {
        QTest::addColumn<QString>("name");
        for (const Kind& kind : kinds())
            if (kind.object() != nullptr)
                QTest::newRow(kind.name.c_str()) << qs(kind.name);
    }
    void eachKindOfObjectHasAToolAnIconAndItsFields() {
        QFETCH(QString, name);
        const Kind& kind = kindNamed(name.toStdString());
        QVERIFY(QFile::exists(":/icons/" + name + ".svg"));
        Driver ui;
        ui.open(levelFrom(QStringList(5, ".......")));
        ui.choose("tool." + name);
        ui.paint({3, 2}, {3, 2});
        const Cast& cast = ui.document().cast();
        QCOMPARE(cast.kinds, std::vector{&kind});
        const Point tiles = kind.object()->sizeInTiles;
        QCOMPARE(toRect(cast.scene.characters.at(0).start),
                 (Rect{56 - 8 * tiles.x, 40 - 8 * tiles.y, 16 * tiles.x, 16 * tiles.y}));
        std::vector<Setting> settings = kind.object()->settings;
        std::ranges::stable_sort(settings, {}, [](const Setting& each) { return each.onlyIn == Movement::Platformer; });
        for (const Setting& setting : settings) {
            if (setting.onlyIn == Movement::Platformer) {
                ui.document().apply("Side", turnToTheSide);
                Driver::settle();
            }
            const sim::Troupe before = ui.document().cast();
            if (std::holds_alternative<double>(setting.standard))
                ui.type(qs(setting.name), "7");
            else
                QTest::keyClick(
                    ui.find<QWidget>("inspector").findChild<QWidget*>(qs(setting.name)),
                    setting.choices.empty()
                        ? Qt::Key_Space
                        : (textOf(setting.standard) == setting.choices.front() ? Qt::Key_Down : Qt::Key_Up));
            Driver::settle();
            QVERIFY2(before != ui.document().cast(), (setting.name + " does not reach play").c_str());
            QVERIFY(findProperty(allObjects(ui.level()).at(0).object->properties, setting.name) != nullptr);
        }
    }

    void eachKindOfTileIsPaintedAsItsCell() {
        Driver ui;
        ui.open(levelFrom({"..."}));
        for (const Kind& kind : kinds()) {
            if (kind.tile() == nullptr || kind.title.empty())
                continue;
            QVERIFY(QFile::exists(":/icons/" + qs(kind.name) + ".svg"));
            ui.choose("ink." + qs(kind.name));
            ui.paint({1, 0}, {1, 0});
            QCOMPARE(ui.document().terrain().at({1, 0}), kind.tile()->cell);
        }
    }

    void aCellOfAnyOtherValueIsAWall() {
        sim::Space odd({256, 1, 1, 1});
        sim::Space plain = odd;
        for (int value = 3; value < 256; ++value) {
            odd.set({value, 0}, static_cast<sim::Cell>(value));
            plain.set({value, 0}, sim::Cell::Blocked);
        }
        QCOMPARE(Area::floorOf(odd), Area::of({{0, 0, sim::pixels(3), sim::kPixel}}));
        const auto drawn = [](const sim::Space& terrain) {
            QImage image(256, 1, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintWalls(painter, terrain, {1, image.rect()});
            return image;
        };
        QCOMPARE(drawn(odd), drawn(plain));
    }
};

WALLSNAP_SUITE(KindsTest)

} // namespace wallsnap::test

#include "kinds_test.moc"
