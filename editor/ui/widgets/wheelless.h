#pragma once

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QWheelEvent>

namespace wallsnap {

/// Leaves the wheel to the panel unless it has the focus, or scrolling would edit the level.
template <typename Editor>
class Wheelless : public Editor {
public:
    Wheelless() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus())
            Editor::wheelEvent(event);
        else
            event->ignore();
    }
};

/// Shows no trailing zeros.
class NumberBox : public Wheelless<QDoubleSpinBox> {
public:
    NumberBox() {
        setKeyboardTracking(false);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setMinimumWidth(56);
    }
    [[nodiscard]] QString textFromValue(double value) const override {
        return locale().toString(value, 'g', 10).remove(locale().groupSeparator());
    }
};

} // namespace wallsnap
