#include "keyboard_pointer.h"

#include "canvas.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace wallsnap {
bool isEnter(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

KeyboardPointer::KeyboardPointer(Canvas& canvas) : QObject(&canvas), canvas_(canvas) {
    canvas.installEventFilter(this);
}

bool KeyboardPointer::eventFilter(QObject* /*target*/, QEvent* event) {
    if (event->type() == QEvent::KeyPress)
        return press(*static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::MouseMove)
        isPointing_ = false;
    if (event->type() == QEvent::FocusOut)
        held_ = Qt::NoButton;
    const auto* key = event->type() == QEvent::KeyRelease ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || !isEnter(*key) || key->isAutoRepeat() || held_ == Qt::NoButton)
        return false;
    send(QEvent::MouseButtonRelease);
    held_ = Qt::NoButton;
    return true;
}

bool KeyboardPointer::press(const QKeyEvent& key) {
    if (isEnter(key) && canvas_.awaitsClick() && !isPointing_) // It finishes what the mouse has drawn.
        return false;
    if (isEnter(key)) {
        if (!key.isAutoRepeat() && held_ == Qt::NoButton) {
            held_ = key.modifiers().testFlag(Qt::ShiftModifier) ? Qt::RightButton : Qt::LeftButton;
            send(QEvent::MouseButtonPress);
        }
        return true;
    }
    const CellPos arrow = arrowOf(key.key());
    if (arrow == CellPos{} || !key.modifiers().testFlag(Qt::ControlModifier))
        return false;
    send(QEvent::MouseMove, arrow);
    return true;
}

void KeyboardPointer::send(QEvent::Type type, CellPos step) {
    const PixelSize size = canvas_.map().document().level().tileSize;
    const CellPos cell = cellAt(canvas_.pointerPosition().value_or(canvas_.camera().centre()), size);
    const Point target = pixelsOf({cell.col + step.col, cell.row + step.row, 1, 1}, size).centre();
    if (!canvas_.camera().visible().contains(target))
        canvas_.centreOn(target);
    const QPointF at = canvas_.camera().toView(target);
    QMouseEvent event(type, at, canvas_.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : held_,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : held_, Qt::NoModifier);
    QCoreApplication::sendEvent(&canvas_, &event);
    isPointing_ = true;
}

CellPos arrowOf(int key) {
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

} // namespace wallsnap
