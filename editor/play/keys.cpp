#include "keys.h"

#include <Qt>

namespace wallsnap {
namespace {

bool sim::Input::*controlFor(int key) {
    switch (key) {
    case Qt::Key_Up:
    case Qt::Key_W: return &sim::Input::up;
    case Qt::Key_Down:
    case Qt::Key_S: return &sim::Input::down;
    case Qt::Key_Left:
    case Qt::Key_A: return &sim::Input::left;
    case Qt::Key_Right:
    case Qt::Key_D: return &sim::Input::right;
    case Qt::Key_Space: return &sim::Input::action;
    default: return nullptr;
    }
}

} // namespace

bool Keys::press(int key) {
    const auto control = controlFor(key);
    if (control == nullptr)
        return false;
    if (control == &sim::Input::left || control == &sim::Input::right)
        pointer_.reset(); // The keys have the paddle until the mouse moves again.
    held_.insert(key);
    tapped_.insert(key);
    return true;
}

void Keys::releaseAll() {
    held_.clear();
    tapped_.clear();
}

sim::Input Keys::take() {
    sim::Input input;
    input.pointerX = pointer_;
    tapped_.insert(held_.begin(), held_.end());
    for (const int key : tapped_)
        input.*controlFor(key) = true;
    tapped_.clear();
    return input;
}

} // namespace wallsnap
