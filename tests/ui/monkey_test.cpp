#include "suite.h"

#include "driver.h"

#include <QApplication>
#include <QDockWidget>

namespace wallsnap::test {

namespace {

void closePopup() {
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void aMonkeyBreaksNothing() {
        const int events =
            qEnvironmentVariableIsSet("WALLSNAP_MONKEY") ? qEnvironmentVariableIntValue("WALLSNAP_MONKEY") : 20'000;
        Driver ui;
        Dice dice(static_cast<std::uint32_t>(qEnvironmentVariableIntValue("WALLSNAP_SEED")));
        const std::vector<Actions::Entry>& commands = ui.window().commands().all();
        const std::array buttons{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton};
        const std::array keys{Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,
                              Qt::Key_Space, Qt::Key_Escape, Qt::Key_Return, Qt::Key_7};
        const std::array<Qt::KeyboardModifiers, 4> held{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                                                        Qt::ControlModifier};
        QTimer closer; // A button's menu has an event loop of its own.
        connect(&closer, &QTimer::timeout, this, closePopup);
        closer.start(5);
        QPointer<QWidget> pressed;
        Qt::MouseButton button = Qt::NoButton;
        for (int i = 0; i < events; ++i) {
            const QList<QWidget*> controls =
                dice.pick(ui.window().findChildren<QDockWidget*>())->widget()->findChildren<QWidget*>();
            QWidget* target = dice.oneIn(5) && !controls.isEmpty() ? dice.pick(controls) : &ui.canvas();
            target = !pressed.isNull() ? pressed.data() : target;
            const QPoint at(dice.roll(-9, target->width() + 9), dice.roll(-9, target->height() + 9));
            const int kind = dice.roll(0, 9);
            if (!target->isVisible() || target->window() != &ui.window()) {
                pressed = nullptr;
            } else if (kind < 3) {
                sendMouse(*target, QEvent::MouseMove, at, target == &ui.canvas() ? button : Qt::NoButton,
                          dice.pick(held));
            } else if (kind < 6 && !pressed.isNull()) {
                pressed = nullptr;
                sendMouse(*target, QEvent::MouseButtonRelease, at, std::exchange(button, Qt::NoButton));
            } else if (kind < 6) {
                pressed = target;
                sendMouse(*target, QEvent::MouseButtonPress, at, button = dice.pick(buttons), dice.pick(held));
            } else if (kind < 8) {
                QTest::keyEvent(dice.oneIn(2) ? QTest::Press : QTest::Release, target, dice.pick(keys));
            } else if (const Actions::Entry entry = dice.pick(commands); entry.command.id != "manual" &&
                                                                         entry.command.id != "quit" &&
                                                                         !entry.command.id.startsWith("theme")) {
                if (entry.command.id == "close" && ui.document().isModified())
                    ui.answerButton("Discard");
                entry.action->trigger();
            }
            closePopup();
            if (i % 8 == 0)
                QApplication::processEvents();
        }
        for (int tab = 0; tab < ui.workspace().count(); ++tab) {
            const Document& document = ui.workspace().canvasAt(tab).map().document();
            QVERIFY(document.terrain() == terrainOf(document.level()));
            QCOMPARE(textOf(parse(textOf(document.level()))), textOf(document.level()));
        }
    }
};

WALLSNAP_SUITE(MonkeyTest)

} // namespace wallsnap::test

#include "monkey_test.moc"
