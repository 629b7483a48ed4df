#include <wallsnap/sim/platformer.h>

#include "footing.h"

#include <wallsnap/sim/inner.h>

#include <algorithm>
#include <cstdlib>

namespace wallsnap::sim {
namespace {

/// Cut towards zero.
Subpixels distanceAt(Pace pace) {
    return pace / (kPixelATick / kPixel);
}

bool standsIn(const SideView& view, const Jumper& jumper) {
    return jumper.vy >= 0 && reach(view, jumper.box, Axis::Y, 1).snapped;
}

class SideTick {
public:
    /// `record` may be null.
    SideTick(const SideView& view, const Feel& feel, const Jumper& jumper, JumpKeys keys, Leap* record)
        : view_(view), feel_(feel), own_(jumper), keys_(keys), record_(record), isGrounded_(standsIn(view_, jumper)) {}

    Jumper play() {
        takeHold();
        if (isGrounded_ || own_.isClimbing)
            own_.airJumpsSpent = 0;
        own_.isClimbing ? climb() : steerAndFall();
        press();
        own_.isInAJump = own_.isInAJump && own_.vy < 0;
        if (own_.isInAJump && !keys_.action && feel_.shortJumpSpeed)
            own_.vy = std::max(own_.vy, -*feel_.shortJumpSpeed);
        moveAlongY();
        moveAlongX();
        own_.isClimbing = own_.isClimbing && overlapsLadder(view_, centreLineOf(own_.box));
        if (keys_.heading.dx != 0)
            own_.facing = keys_.heading.dx < 0 ? Direction::Left : Direction::Right;
        return own_;
    }

private:
    void takeHold() {
        own_.shunsLadders = own_.shunsLadders && own_.vy < 0;
        Box reached = own_.box;
        reached.height += keys_.heading.dy > 0 && isGrounded_ ? 1 : 0;
        own_.isClimbing = (own_.isClimbing || (keys_.heading.dy != 0 && !own_.shunsLadders)) &&
                          overlapsLadder(view_, centreLineOf(reached));
    }

    void climb() {
        const Pace speed = feel_.climbSpeed.value_or(feel_.speed);
        own_.vx = keys_.heading.dx * speed;
        own_.vy = keys_.heading.dy * speed;
        own_.unsteeredLeft = 0;
        own_.isInAJump = false;
    }

    void steerAndFall() {
        const Pace wanted = keys_.heading.dx * feel_.speed;
        const Pace most = isGrounded_ ? feel_.acceleration : feel_.airAcceleration.value_or(feel_.acceleration);
        if (own_.unsteeredLeft > 0)
            --own_.unsteeredLeft;
        else
            own_.vx = most == 0 ? wanted : std::clamp(wanted, own_.vx - most, own_.vx + most);
        own_.vy = isGrounded_ ? 0 : std::min(own_.vy + feel_.gravity, feel_.maxFall);
        if (feel_.wallSlideSpeed && own_.vy > *feel_.wallSlideSpeed && touchesAWall(keys_.heading.dx))
            own_.vy = *feel_.wallSlideSpeed;
    }

    /// A gentle slope beside its feet is a floor.
    [[nodiscard]] bool touchesAWall(int side) const {
        const Reached beside = reach(view_, own_.box, Axis::X, side, {.findsTheEdge = true});
        return beside.snapped && !beside.isAtTheSide && !(beside.edge && isGentle(feel_, *beside.edge));
    }

    void press() {
        const bool isPressed = (keys_.action && !own_.heldAction) || own_.bufferLeft > 0;
        own_.bufferLeft = keys_.action && !own_.heldAction ? feel_.jumpBufferTicks : std::max(0, own_.bufferLeft - 1);
        own_.heldAction = keys_.action;
        const bool hasFooting = isGrounded_ || own_.isClimbing;
        const bool mayJump = hasFooting || own_.coyoteLeft > 0;
        own_.coyoteLeft = hasFooting ? feel_.coyoteTicks : std::max(0, own_.coyoteLeft - 1);
        const TakeOff takeOff = isPressed ? takeOffNow(mayJump) : TakeOff::None;
        if (takeOff == TakeOff::None)
            return;
        if (takeOff == TakeOff::Drop) {
            own_.box = reach(view_, own_.box, Axis::Y, kPixel, {Holds::Walls}).box;
        } else {
            own_.vy = -feel_.jumpSpeed;
            own_.isInAJump = true;
            own_.shunsLadders = own_.shunsLadders || own_.isClimbing;
        }
        own_.bufferLeft = own_.coyoteLeft = 0;
        own_.isClimbing = isGrounded_ = false;
        if (record_ != nullptr)
            record_->takeOff = takeOff;
    }

    /// Spends what that costs.
    TakeOff takeOffNow(bool mayJump) {
        if (isGrounded_ && !own_.isClimbing && keys_.heading.dy > 0 &&
            !reach(view_, own_.box, Axis::Y, 1, {Holds::Walls}).snapped)
            return TakeOff::Drop;
        if (mayJump)
            return TakeOff::Jump;
        const int faced = own_.facing == Direction::Left ? -1 : 1;
        const int first = keys_.heading.dx != 0 ? keys_.heading.dx : faced;
        for (const int side : {first, -first}) {
            if (feel_.wallJump && touchesAWall(side)) {
                own_.vx = -side * feel_.speed;
                own_.unsteeredLeft = feel_.wallJumpTicks;
                return TakeOff::WallJump;
            }
        }
        if (own_.airJumpsSpent >= feel_.airJumps)
            return TakeOff::None;
        ++own_.airJumpsSpent;
        return TakeOff::AirJump;
    }

    void moveAlongY() {
        constexpr Subpixels kHighest = pixels(-4'095'000); // With no gravity it would rise past any number.
        Subpixels distance = std::max(distanceAt(own_.vy), kHighest - own_.box.top);
        if (own_.isClimbing && distance < 0)
            distance = -climbLeft(view_, own_.box, -distance);
        const Box from = own_.box;
        Reached end = reach(view_, from, Axis::Y, distance, {own_.isClimbing ? Holds::Walls : Holds::OneWays});
        if (const std::optional<Box> beside = end.snapped && distance < 0 ? pastTheCorner(end.box) : std::nullopt) {
            const Subpixels shift = beside->left - from.left;
            if (record_ != nullptr)
                record_->assist = moveOf(view_, *beside, Axis::X, shift, *beside, 0);
            end = reach(view_, *beside, Axis::Y, distance + end.room);
        }
        if (record_ != nullptr && distance != 0)
            record_->alongY = moveOf(view_, Box{end.box.left, from.top + distance, from.width, from.height}, Axis::Y,
                                     distance, end.box, std::abs(from.top + distance - end.box.top));
        own_.box = end.box;
        own_.vy = end.snapped || own_.isClimbing ? 0 : own_.vy;
        isGrounded_ = distance == 0 ? isGrounded_ : end.snapped && distance > 0;
    }

    /// The nearest place to the side from which a box under a ceiling can rise on. Of two, the left one.
    [[nodiscard]] std::optional<Box> pastTheCorner(const Box& box) const {
        std::optional<Box> nearest;
        const Box strip{box.left, box.top - 1, box.width, 1};
        for (const int side : {-1, 1}) {
            const Subpixels shift =
                feel_.cornerAssist > 0
                    ? shiftToClear(view_.venue().walls(), strip, Axis::X, side * feel_.cornerAssist).value_or(0)
                    : 0;
            const Reached beside = reach(view_, box, Axis::X, shift);
            if (shift != 0 && !beside.snapped && (!nearest || beside.room < std::abs(nearest->left - box.left)) &&
                !reach(view_, beside.box, Axis::Y, -1).snapped)
                nearest = beside.box;
        }
        return nearest;
    }

    void moveAlongX() {
        const Subpixels distance = distanceAt(own_.vx);
        if (distance == 0)
            return;
        const Box from = own_.box;
        const Reached end = isGrounded_ && (!own_.isClimbing || reach(view_, from, Axis::Y, 1, {Holds::Walls}).snapped)
                                ? runAlongFloor(view_, feel_, from, distance)
                                : reach(view_, from, Axis::X, distance);
        if (record_ != nullptr)
            record_->alongX = moveOf(view_, Box{from.left + distance, end.box.top, from.width, from.height}, Axis::X,
                                     distance, end.box, std::abs(distance) - end.room);
        own_.box = end.box;
        own_.vx = end.snapped ? 0 : own_.vx;
    }

    const SideView& view_;
    const Feel& feel_;
    Jumper own_;
    JumpKeys keys_;
    Leap* record_;
    bool isGrounded_;
};

} // namespace

Leap leap(const SideView& view, const Feel& feel, const Jumper& jumper, JumpKeys keys) {
    Leap record{jumper};
    record.after = SideTick(view, feel, jumper, keys, &record).play();
    return record;
}

Jumper advance(const SideView& view, const Feel& feel, const Jumper& jumper, JumpKeys keys) {
    return SideTick(view, feel, jumper, keys, nullptr).play();
}

bool isGrounded(const SideView& view, const Jumper& jumper) {
    return standsIn(view, jumper);
}

bool isOnALadder(const SideView& view, const Box& box) {
    return overlapsLadder(view, centreLineOf(box));
}

bool hasFallenOut(const SideView& view, const Box& box) {
    const GridShape& shape = view.venue().space().shape();
    return box.top >= (shape.origin.row + shape.rows) * pixels(shape.cellHeightPx);
}

Jumper sprung(Jumper jumper, Pace speed) {
    jumper.vy = -speed;
    jumper.coyoteLeft = 0;
    jumper.isInAJump = jumper.isClimbing = false;
    return jumper;
}

} // namespace wallsnap::sim
