#include "keys.h"

#include <Qt>

#include <algorithm>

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
    case Qt::Key_Z:
    case Qt::Key_Space: return &sim::Input::action;
    default: return nullptr;
    }
}

} // namespace

bool Keys::steers(int key) {
    return controlFor(key) != nullptr;
}

bool Keys::press(int key, Time now) {
    const auto control = controlFor(key);
    if (control == nullptr)
        return false;
    if (control == &sim::Input::left || control == &sim::Input::right)
        pointer_.reset(); // The keys have the paddle until the mouse moves again.
    held_.try_emplace(key, Hold{now}).first->second.until = Time::max();
    tapped_.insert(key);
    return true;
}

void Keys::releaseSoon(int key, Time now) {
    using namespace std::chrono_literals;
    const auto found = held_.find(key);
    if (found != held_.end() && now - found->second.since >= 200ms)
        found->second.until = now + 15ms;
    else
        release(key);
}

void Keys::releaseAll() {
    held_.clear();
    tapped_.clear();
}

bool Keys::anyPressed(Time now) const {
    return !tapped_.empty() ||
           std::ranges::any_of(held_, [now](const auto& entry) { return entry.second.until > now; });
}

sim::Input Keys::take(Time now, bool upJumps) {
    sim::Input input;
    input.pointerX = pointer_;
    std::erase_if(held_, [now](const auto& entry) { return entry.second.until <= now; });
    for (const auto& entry : held_)
        tapped_.insert(entry.first);
    for (const int key : tapped_)
        input.*controlFor(key) = true;
    tapped_.clear();
    isUpAJump_ = input.up && (wasUp_ ? isUpAJump_ : upJumps);
    wasUp_ = input.up;
    input.action = input.action || isUpAJump_;
    return input;
}

} // namespace wallsnap
