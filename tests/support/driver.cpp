#include "driver.h"

#include "companions.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QProgressDialog>
#include <QSettings>
#include <QStandardPaths>

namespace wallsnap::test {

void sendMouse(QWidget& widget, QEvent::Type type, QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers held) {
    QMouseEvent event(type, at, widget.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button, held);
    QApplication::sendEvent(&widget, &event);
}

void dragInGrid(const TileGrid& grid, int from, int to, Qt::MouseButton button, QPointF start, QPointF end) {
    const auto at = [&grid](int id, QPointF part) {
        const QRect area = grid.rectOf(id);
        return area.topLeft() + QPoint(qRound(area.width() * part.x()), qRound(area.height() * part.y()));
    };
    sendMouse(*grid.viewport(), QEvent::MouseButtonPress, at(from, start), button);
    sendMouse(*grid.viewport(), QEvent::MouseMove, at(to, end), button);
    sendMouse(*grid.viewport(), QEvent::MouseButtonRelease, at(to, end), button);
    Driver::settle();
}

void clickButton(QWidget& parent, const QString& text) {
    Driver::settle();
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&') == text) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    QFAIL(qPrintable("There is no button " + text));
}

Driver::Driver(const std::function<void()>& beforeStart) {
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
    if (beforeStart)
        beforeStart();
    window_ = std::make_unique<MainWindow>();
    window_->resize(1280, 720);
    window_->show();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    QObject::connect(&doorman_, &QTimer::timeout, &doorman_, [this] { serveDialog(); });
    doorman_.start(2);
    settle();
}

void Driver::serveDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog == nullptr || dialog->property("served").toBool() || qobject_cast<QProgressDialog*>(dialog) != nullptr)
        return;
    dialog->setProperty("served", true);
    const auto* box = qobject_cast<QMessageBox*>(dialog);
    dialogs_.append(box != nullptr ? box->text() : dialog->windowTitle());
    Answer next = otherwise_;
    if (!answers_.empty()) {
        next = std::move(answers_.front());
        answers_.pop_front();
    }
    // Not from this timer, which would not fire again if the answer opened another dialog.
    QTimer::singleShot(0, dialog, [next, dialog] {
        if (QTest::qWaitForWindowActive(dialog))
            next(*dialog);
    });
}

void Driver::answerButton(const QString& text) {
    answer([text](QWidget& dialog) { clickButton(dialog, text); });
}

void Driver::answerPath(const QString& path) {
    answer([path](QWidget& dialog) {
        auto* line =
            dialog.findChild<QLineEdit*>(qobject_cast<QFileDialog*>(&dialog) != nullptr ? "fileNameEdit" : "path");
        line->setText(path);
        QTest::keyClick(line, Qt::Key_Return);
    });
}

void Driver::answerKeys(const QString& typed) {
    answer([typed](QWidget& dialog) {
        for (const QString& part : typed.split('\t')) {
            QTest::keyClicks(dialog.focusWidget(), part);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
        }
        static_cast<QDialog&>(dialog).accept();
    });
}

void Driver::settle() {
    for (int i = 0; i < 3; ++i)
        QApplication::processEvents();
}

bool Driver::checked() const {
    return QTest::qWaitFor([this] { return workspace().map().inspection().isCurrent(); }, 60'000);
}

void Driver::open(const Level& level, const QString& name) {
    writeFile(file(name), tmxToString(level, writeCompanions(level, realFolderOf(file(name)), Companions::Needed)));
    window_->start({file(name)});
    settle();
}

void Driver::key(const QString& keys) const {
    // With no window manager, nobody hands the focus back after a menu or a dialog.
    if (QGuiApplication::focusWindow() != window_->windowHandle()) {
        window_->activateWindow();
        QVERIFY(QTest::qWaitFor([this] { return QGuiApplication::focusWindow() == window_->windowHandle(); }));
    }
    canvas().setFocus();
    const QKeyCombination combination = QKeySequence(keys)[0];
    QTest::keyClick(window_->windowHandle(), combination.key(), combination.keyboardModifiers());
    settle();
}

void Driver::choose(const QString& id) const {
    QAction* action = window_->commands()[id];
    QMenu* menu = nullptr;
    for (QObject* owner : action->associatedObjects())
        menu = menu != nullptr ? menu : qobject_cast<QMenu*>(owner);
    menu->popup(window_->pos());
    menu->setActiveAction(action);
    QTest::keyClick(menu, Qt::Key_Return);
    menu->hide();
    settle();
}

void Driver::hover(QPoint to) const {
    sendMouse(canvas(), QEvent::MouseMove, to, Qt::NoButton);
    settle();
}

void Driver::drag(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers held) const {
    sendMouse(canvas(), QEvent::MouseButtonPress, from, button, held);
    sendMouse(canvas(), QEvent::MouseMove, to, button, held);
    sendMouse(canvas(), QEvent::MouseButtonRelease, to, button, held);
    settle();
}

void Driver::dragTiles(int from, int to, Qt::MouseButton button) const {
    dragInGrid(static_cast<TileGrid&>(find<QAbstractScrollArea>("palette")), from, to, button);
}

void Driver::chooseFromPopup(const QString& text) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu != nullptr);
    for (QAction* action : menu->actions())
        if (action->text().remove('&') == text)
            menu->setActiveAction(action);
    QVERIFY2(menu->activeAction() != nullptr, qPrintable(text));
    QTest::keyClick(menu, Qt::Key_Return);
    settle();
}

void Driver::steer(Qt::Key held, int ticks) const {
    window_->activateWindow();
    canvas().setFocus();
    settle();
    QTest::keyPress(&canvas(), held);
    for (int i = 0; i < ticks; ++i)
        key(".");
    QTest::keyRelease(&canvas(), held);
}

void Driver::type(const QString& field, const QString& text) const {
    auto* editor = find<QWidget>("inspector").findChild<QWidget*>(field);
    QVERIFY2(editor != nullptr, qPrintable(field));
    editor->setFocus();
    QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(editor, Qt::Key_Backspace);
    QTest::keyClicks(editor, text);
    QTest::keyClick(editor, Qt::Key_Return);
    settle();
}

} // namespace wallsnap::test
