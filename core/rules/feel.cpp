#include "feel.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace wallsnap {

const std::vector<Setting>& feelSettings() {
    constexpr double kMost = limits::kCharacterPx;
    constexpr double kMostTicks = 600;
    constexpr double kMostAirJumps = 1000;
    constexpr Unit kSpeed = Unit::PixelsPerTick;
    constexpr Unit kGain = Unit::PixelsPerTickSquared;
    // clang-format off
    static const std::vector<Setting> kSettings{
        {"speed", "Speed", 2.0, kSpeed},
        {"cornerAssist", "Corner assist", 0.0, Unit::Pixels},
        {"jumpSpeed", "Jump speed", 5.0, kSpeed, "The first tick of a jump moves by all of it"},
        {"gravity", "Gravity", 0.25, kGain},
        {"maxFall", "Fastest fall", 6.0, kSpeed},
        {"acceleration", "Acceleration", 0.0, kGain, "Also for braking. 0 is at once"},
        {"airAcceleration", "Air control", 0.0, kGain, "Acceleration in the air. 0 is at once", 0, kMost, {}, "acceleration"},
        {"shortJumpSpeed", "Short jump", 5.0, kSpeed, "Letting go cuts a jump's rise to this", 0, kMost, {}, "jumpSpeed"},
        {"coyoteTicks", "Coyote time", 0.0, Unit::Count, "Ticks after leaving the ground in which it can still jump",
         0, kMostTicks},
        {"jumpBufferTicks", "Jump buffer", 0.0, Unit::Count, "Ticks for which a press that came early still counts",
         0, kMostTicks},
        {"airJumps", "Air jumps", 0.0, Unit::Count, "1 is a double jump", 0, kMostAirJumps},
        {"climbSpeed", "Climbing", 2.0, kSpeed, "On ladders", 0, kMost, {}, "speed"},
        {"wallJump", "Wall jump", false},
        {"wallJumpTicks", "Wall push", 10.0, Unit::Count, "Ticks after a wall jump in which the keys do not steer",
         0, kMostTicks},
        {"wallSlideSpeed", "Wall slide", 6.0, kSpeed, "The fastest fall while it holds towards a wall", 0, kMost, {},
         "maxFall"},
        {"maxSlope", "Steepest floor", 50.0, Unit::Slope, "Degrees. What is steeper is a wall", 0, 89},
        {"stepHeight", "Step height", 2.0, Unit::Pixels, "It walks up and down steps of at most this many pixels"}};
    // clang-format on
    return kSettings;
}

const Setting& feelSetting(std::string_view name) {
    const auto found = std::ranges::find(feelSettings(), name, &Setting::name);
    if (found == feelSettings().end())
        throw std::logic_error("a feel has no setting " + std::string(name));
    return *found;
}

sim::Feel feelFrom(const Values& values) {
    const auto pace = [&values](std::string_view name) { return toPace(values.number(name)); };
    const auto count = [&values](std::string_view name) { return static_cast<std::int32_t>(values.number(name)); };
    const auto ownPace = [&pace](std::string_view name) {
        return pace(name) != pace(feelSetting(name).follows) ? std::optional(pace(name)) : std::nullopt;
    };
    return {pace("speed"),
            pace("jumpSpeed"),
            pace("maxFall"),
            pace("gravity"),
            pace("acceleration"),
            ownPace("airAcceleration"),
            ownPace("shortJumpSpeed"),
            count("coyoteTicks"),
            count("jumpBufferTicks"),
            count("airJumps"),
            ownPace("climbSpeed"),
            values.flag("wallJump"),
            count("wallJumpTicks"),
            ownPace("wallSlideSpeed"),
            toPace(std::tan(values.number("maxSlope") * std::numbers::pi / 180)),
            values.length("stepHeight"),
            values.length("cornerAssist")};
}

sim::Feel feelFrom(const std::vector<Property>& properties) {
    std::vector<BadValue> ignored;
    return feelFrom(Values(feelSettings(), properties, nullptr, {}, ignored));
}

sim::Feel feelOfPatrol(const sim::Feel& hero, sim::Subpixels speed) {
    return {.speed = speed * kSubpixelATick,
            .maxFall = hero.maxFall,
            .gravity = hero.gravity,
            .maxSlope = hero.maxSlope,
            .stepHeight = hero.stepHeight};
}

sim::Pace toPace(double pixelsPerTick) {
    return static_cast<sim::Pace>(std::lround(pixelsPerTick * sim::kPixelATick));
}

} // namespace wallsnap
