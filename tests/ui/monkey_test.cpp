#include "suite.h"

#include "stored_files.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QPushButton>

#include <set>

namespace wallsnap::test {

namespace {

void closePopup() {
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
}

/// Sends random mouse and key events, and holds at most one button.
class Paw {
public:
    explicit Paw(Dice& dice) : dice_(dice) {}

    /// It goes on with the widget that it has pressed, if there is one.
    void poke(QWidget* target, std::span<const Qt::Key> keys) {
        const std::array buttons{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton};
        const std::array<Qt::KeyboardModifiers, 5> held{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                                                        Qt::ControlModifier, Qt::AltModifier};
        target = !pressed_.isNull() ? pressed_.data() : target;
        const QPoint at(dice_.roll(-9, target->width() + 9), dice_.roll(-9, target->height() + 9));
        const int kind = dice_.roll(0, 7);
        if (!target->isVisible()) {
            pressed_ = nullptr;
        } else if (kind < 3) {
            // In another widget, a move with a button down could begin a drag and drop, which has its own loop.
            const bool drags = !pressed_.isNull() && qobject_cast<Canvas*>(target) != nullptr;
            sendMouse(*target, QEvent::MouseMove, at, drags ? button_ : Qt::NoButton, dice_.pick(held));
        } else if (kind < 6 && !pressed_.isNull()) {
            pressed_ = nullptr;
            sendMouse(*target, QEvent::MouseButtonRelease, at, button_);
        } else if (kind < 6) {
            pressed_ = target;
            sendMouse(*target, dice_.oneIn(8) ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress, at,
                      button_ = dice_.pick(buttons), dice_.pick(held));
        } else {
            QTest::keyEvent(dice_.oneIn(2) ? QTest::Press : QTest::Release, target, dice_.pick(keys));
        }
        closePopup();
    }

private:
    Dice& dice_;
    QPointer<QWidget> pressed_;
    Qt::MouseButton button_ = Qt::NoButton;
};

/// More often a large one, such as a canvas or a sheet of tiles.
QWidget* anyPartOf(QWidget& whole, Dice& dice) {
    if (QWidget* under = whole.childAt(dice.roll(0, whole.width()), dice.roll(0, whole.height()));
        under && dice.oneIn(2))
        return under;
    QList<QWidget*> parts = whole.findChildren<QWidget*>();
    parts.removeIf([&whole](const QWidget* part) { return !part->isVisible() || part->window() != whole.window(); });
    return parts.isEmpty() ? &whole : dice.pick(parts);
}

/// With no digits, which would make huge maps; and no file chooser, which leads out of the test's folder.
void playWith(QWidget& dialog, Dice& dice) {
    constexpr std::array kKeys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Space, Qt::Key_Delete};
    const bool hasAPath =
        qobject_cast<QFileDialog*>(&dialog) != nullptr || dialog.findChild<QWidget*>("path") != nullptr;
    Paw paw(dice);
    for (int i = 0; i < 80 && !hasAPath && dialog.isVisible(); ++i)
        paw.poke(anyPartOf(dialog, dice), kKeys);
    if (const auto* box = dialog.findChild<QDialogButtonBox*>(); box && !hasAPath && dialog.isVisible())
        for (QAbstractButton* button : box->buttons())
            if (box->buttonRole(button) == QDialogButtonBox::AcceptRole)
                button->click();
    if (dialog.isVisible())
        static_cast<QDialog&>(dialog).done(QDialog::Rejected);
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void aMonkeyBreaksNothing_data() {
        QTest::addColumn<QString>("map");
        for (const char* map : {"dungeon.tmx", "orchard.tmx", "cliffs.tmx", "adventure/yard.tmx"})
            QTest::newRow(map) << map;
    }

    void aMonkeyBreaksNothing() {
        QFETCH(QString, map);
        const int events =
            qEnvironmentVariableIsSet("WALLSNAP_MONKEY") ? qEnvironmentVariableIntValue("WALLSNAP_MONKEY") : 5'000;
        Driver ui;
        copyFolder(":/examples", ui);
        Dice dice(static_cast<std::uint32_t>(qint64{100} * qEnvironmentVariableIntValue("WALLSNAP_SEED") + map.size()));
        ui.answerOthers([&dice](QWidget& dialog) { playWith(dialog, dice); });
        const std::vector<Actions::Entry>& commands = ui.window().commands().all();
        const QRegularExpression spared("^(manual|quit|theme.*|gameCommand)$");
        constexpr std::array kKeys{Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,
                                   Qt::Key_Space, Qt::Key_Escape, Qt::Key_Return, Qt::Key_7};
        QTimer closer; // A button's menu has an event loop of its own.
        connect(&closer, &QTimer::timeout, this, closePopup);
        closer.start(5);
        Paw paw(dice);
        std::set<ToolId> tools;
        for (int i = 0; i < events; ++i) {
            if (i % 400 == 0)
                ui.window().start({ui.file(map)});
            QWidget* world = ui.window().findChild<QDialog*>("world");
            if (!dice.oneIn(5)) {
                QWidget& panel = world != nullptr && world->isVisible() && dice.oneIn(2)
                                     ? *world
                                     : *dice.pick(ui.window().findChildren<QDockWidget*>())->widget();
                paw.poke(dice.oneIn(4) ? anyPartOf(panel, dice) : &ui.canvas(), kKeys);
                tools.insert(ui.workspace().toolbox().kit().tool);
            } else if (const Actions::Entry entry = dice.pick(commands); !spared.match(entry.command.id).hasMatch()) {
                entry.action->trigger();
            }
            closePopup();
            if (i % 8 == 0)
                QApplication::processEvents();
        }
        QVERIFY(events < 5'000 || (tools.size() >= 15 && ui.dialogs().size() >= 20));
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
