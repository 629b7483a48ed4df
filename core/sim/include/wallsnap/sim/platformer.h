#pragma once

#include <wallsnap/sim/venue.h>

#include <cstdint>
#include <optional>

namespace wallsnap::sim {

// One tick of a hero that is seen from the side. The functions are pure, and allocate nothing.

/// How steep a floor is: its rise along 65536.
using Steepness = std::int32_t;
inline constexpr Steepness kFiftyDegrees = 78103;

/// How a hero runs and jumps. Nothing in it is negative.
struct Feel {
    Pace speed = 2 * kPixelATick;
    Pace jumpSpeed = 5 * kPixelATick;
    Pace maxFall = 6 * kPixelATick;
    Pace gravity = kPixelATick / 4;
    Pace acceleration = 0;                              ///< Also for braking. 0 is at once.
    std::optional<Pace> airAcceleration = std::nullopt; ///< Else `acceleration`.
    std::optional<Pace> shortJumpSpeed = std::nullopt;  ///< What letting go cuts a jump to.
    std::int32_t coyoteTicks = 0;
    std::int32_t jumpBufferTicks = 0;
    std::int32_t airJumps = 0;
    std::optional<Pace> climbSpeed = std::nullopt; ///< Else `speed`.
    bool wallJump = false;
    std::int32_t wallJumpTicks = 10; ///< For which the keys do not steer after one.
    std::optional<Pace> wallSlideSpeed = std::nullopt;
    Steepness maxSlope = kFiftyDegrees;
    Subpixels stepHeight = pixels(2);
    Subpixels cornerAssist = 0; ///< The longest slide round a ceiling's corner.

    bool operator==(const Feel&) const = default;
};

struct Jumper {
    Box box;
    Pace vx = 0;
    Pace vy = 0;
    Direction facing = Direction::Right;
    std::int32_t airJumpsSpent = 0;
    // These three count ticks to come.
    std::int32_t coyoteLeft = 0;
    std::int32_t bufferLeft = 0; ///< In which a press that is unused still counts.
    std::int32_t unsteeredLeft = 0;

    bool heldAction = false;
    bool isInAJump = false; ///< It rises from one, so letting go cuts that short.
    bool isClimbing = false;
    bool shunsLadders = false; ///< It has jumped off one, and still rises.

    bool operator==(const Jumper&) const = default;
};

struct JumpKeys {
    Heading heading;
    bool action = false;

    bool operator==(const JumpKeys&) const = default;
};

/// A view of a level from the side. Its sides are walls at any height, and its top and bottom are open. The ledges that
/// can be crossed upwards are its one-way surfaces.
class SideView {
public:
    /// The venue's stepper must be `Swept`. Valid until it is changed, so one view can serve many ticks.
    explicit SideView(const Venue& venue, std::int32_t clock = 0);
    explicit SideView(Venue&& venue, std::int32_t clock = 0) = delete;

    [[nodiscard]] const Venue& venue() const { return *venue_; }
    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const Shapes& ladders() const { return venue_->fixtures().ladders; }
    [[nodiscard]] bool hasOnlyCells() const { return hasOnlyCells_; }
    [[nodiscard]] std::int32_t clock() const { return clock_; }
    [[nodiscard]] SideView at(std::int32_t clock) const {
        SideView later = *this;
        later.clock_ = clock;
        return later;
    }

private:
    const Venue* venue_;
    Grid grid_;
    std::int32_t clock_;
    bool hasOnlyCells_;
};

enum class TakeOff : std::uint8_t { None, Jump, WallJump, AirJump, Drop };

/// One tick, with all that it saw.
struct Leap {
    Jumper after;
    TakeOff takeOff = TakeOff::None;
    std::optional<Move> alongY = std::nullopt; ///< Tried first.
    std::optional<Move> alongX = std::nullopt; ///< Along a slope, it arrives at another height.
    std::optional<Move> assist = std::nullopt; ///< The slide round a ceiling's corner, within `alongY`.

    bool operator==(const Leap&) const = default;
};

[[nodiscard]] Leap leap(const SideView& view, const Feel& feel, const Jumper& jumper, JumpKeys keys);
/// The same tick, where only its result matters.
[[nodiscard]] Jumper advance(const SideView& view, const Feel& feel, const Jumper& jumper, JumpKeys keys);

/// What the surfaces that move up to the view's clock in one tick do to it, before its own tick: they carry it if it
/// stood on one, and else push it.
[[nodiscard]] Pushed carried(const SideView& view, const Feel& feel, const Jumper& jumper);

/// The probes of a box that stands still.
[[nodiscard]] Move stand(const SideView& view, const Box& box);
/// Whether it is not rising, and a wall or a one-way surface keeps it from moving down.
[[nodiscard]] bool isGrounded(const SideView& view, const Jumper& jumper);
/// Whether its top edge has reached the level's bottom.
[[nodiscard]] bool hasFallenOut(const SideView& view, const Box& box);
/// Thrown up by a spring. Letting go does not cut that short, and it ends coyote time.
[[nodiscard]] Jumper sprung(Jumper jumper, Pace speed);

} // namespace wallsnap::sim
