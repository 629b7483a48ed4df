#include "jump_figures.h"

#include "owner_edits.h"

#include <algorithm>
#include <cmath>

namespace wallsnap {
namespace {

constexpr int kLongestRiseTicks = 60 * sim::kTicksPerSecond;

/// In tiles and seconds.
struct Recipe {
    const char* name;
    double speed;
    double height;
    double toTop;
    double toFullSpeed;
    double toFullSpeedInTheAir;
    double shortJump; ///< As a share of the jump's speed. So is the next.
    double maxFall;
    int graceTicks;
};

constexpr std::array kRecipes{Recipe{"floaty", 6, 4.25, 0.6, 0.2, 0.4, 0.5, 0.8, 8},
                              Recipe{"tight", 7.5, 3.25, 0.35, 0, 0, 0.4, 1.25, 5},
                              Recipe{"heavy", 6, 2.25, 0.3, 0.25, 0.5, 0.7, 2, 3}};

} // namespace

Property feelProperty(std::string_view name, double value) {
    constexpr double kFinest = 100'000;
    const Setting& setting = feelSetting(name);
    return setting.propertyFor(std::clamp(std::round(value * kFinest) / kFinest, setting.low, setting.high));
}

std::optional<JumpShape> jumpOf(const sim::Feel& feel) {
    std::int64_t height = 0;
    int ticks = 0;
    for (sim::Pace rise = feel.jumpSpeed; rise >= kSubpixelATick; rise -= feel.gravity) {
        if (++ticks > kLongestRiseTicks)
            return std::nullopt;
        height += rise / kSubpixelATick;
    }
    return JumpShape{static_cast<double>(height) / sim::kPixel, ticks};
}

std::vector<Property> propertiesFor(JumpShape wanted, const sim::Feel& present) {
    const double ticks = std::clamp(wanted.ticksToTop, 1, kLongestRiseTicks / 2);
    // The last tick rises by half of gravity, so that rounding neither adds a tick nor drops one.
    const double gravity = std::min<double>(2 * wanted.heightPx / (ticks * ticks), limits::kCharacterPx);
    sim::Feel feel{.jumpSpeed = toPace(std::min<double>(gravity * (ticks - 0.5), limits::kCharacterPx)),
                   .gravity = std::max(1, toPace(gravity))};
    constexpr int kMostSteps = 1024;
    for (int step = 0; step < kMostSteps && jumpOf(feel).value_or(wanted).heightPx < wanted.heightPx; ++step)
        feel.jumpSpeed += 2;

    const double scale = present.jumpSpeed > 0 ? 1.0 * feel.jumpSpeed / present.jumpSpeed : 1;
    std::vector properties{feelProperty("jumpSpeed", fromPace(feel.jumpSpeed)),
                           feelProperty("gravity", fromPace(feel.gravity))};
    if (present.shortJumpSpeed)
        properties.push_back(feelProperty("shortJumpSpeed", fromPace(*present.shortJumpSpeed) * scale));

    properties.push_back(feelProperty("maxFall", fromPace(present.maxFall) * scale));
    return properties;
}

std::vector<NamedFeel> namedFeels(PixelSize tile) {
    std::vector<NamedFeel> all;
    for (const Recipe& each : kRecipes) {
        std::vector<Property> properties = propertiesFor(
            {each.height * tile.height, static_cast<int>(std::lround(each.toTop * sim::kTicksPerSecond))}, sim::Feel());
        std::erase_if(properties, [](const Property& own) { return own.name == "maxFall"; });
        const double jumpSpeed = fromPace(feelFrom(properties).jumpSpeed);
        const double speed = each.speed * tile.width / sim::kTicksPerSecond;
        const auto gainOver = [speed](double seconds) {
            return seconds > 0 ? speed / (seconds * sim::kTicksPerSecond) : 0;
        };
        for (const auto& [name, value] : {std::pair{"speed", speed},
                                          {"acceleration", gainOver(each.toFullSpeed)},
                                          {"airAcceleration", gainOver(each.toFullSpeedInTheAir)},
                                          {"shortJumpSpeed", jumpSpeed * each.shortJump},
                                          {"maxFall", jumpSpeed * each.maxFall},
                                          {"coyoteTicks", 1.0 * each.graceTicks},
                                          {"jumpBufferTicks", 1.0 * each.graceTicks}})
            properties.push_back(feelProperty(name, value));
        all.push_back({each.name, std::move(properties)});
    }
    return all;
}

std::vector<Property> usualFeel(PixelSize tile) {
    const std::vector<NamedFeel> feels = namedFeels(tile);
    return std::ranges::find(feels, "tight", &NamedFeel::name)->properties;
}

bool hasFeel(const sim::Feel& feel, const NamedFeel& named) {
    const auto essenceOf = [](const sim::Feel& own) {
        return std::tie(own.speed, own.jumpSpeed, own.gravity, own.maxFall, own.acceleration, own.airAcceleration,
                        own.shortJumpSpeed, own.coyoteTicks, own.jumpBufferTicks);
    };
    const sim::Feel other = feelFrom(named.properties);
    return essenceOf(feel) == essenceOf(other);
}

void setFeel(Level& level, const std::vector<Key>& heroes, const std::vector<Property>& properties) {
    for (const Property& property : properties)
        addProperty(level, {.objects = heroes}, property);
    claimFormat(level);
}

} // namespace wallsnap
