#pragma once

#include "plane.h"

#include <QEvent>
#include <QObject>

class QKeyEvent;

namespace wallsnap {

class Canvas;

/// Lets the keyboard work every tool: Ctrl+arrows move the canvas's pointer by a cell, Enter is its left button and
/// Shift+Enter its right. Holding Enter while moving drags.
class KeyboardPointer : public QObject {
public:
    /// Belongs to `canvas`.
    explicit KeyboardPointer(Canvas& canvas);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    /// Returns whether the key was ours.
    bool press(const QKeyEvent& key);
    /// Sends a mouse event at the centre of the cell that lies `step` from the pointer's.
    void send(QEvent::Type type, CellPos step = {});

    Canvas& canvas_;
    Qt::MouseButton held_ = Qt::NoButton;
    bool isPointing_ = false; ///< The keys moved the pointer last, not the mouse.
};

[[nodiscard]] bool isEnter(const QKeyEvent& key);

/// One cell in the direction of an arrow key; zero for any other `Qt::Key`.
[[nodiscard]] CellPos arrowOf(int key);

} // namespace wallsnap
