#include "kinds.h"

#include "kind_rules.h"

#include <stdexcept>

namespace wallsnap {

namespace {

Setting speedOf(double standard) {
    return {"speed", "Speed", standard, Unit::PixelsPerTick};
}

std::vector<Setting> withFacingSizes(std::vector<Setting> settings) {
    for (const sim::Direction facing : kDirections) {
        settings.push_back({nameOf(facing) + "Width", "Facing " + nameOf(facing), 0.0, Unit::Width, {}, 1});
        settings.push_back({nameOf(facing) + "Height", {}, 0.0, Unit::Height, {}, 1});
    }
    return settings;
}

} // namespace

const std::vector<Kind>& kinds() {
    constexpr double kManyTurns = 36'000;
    // clang-format off
    static const std::vector<Kind> kTable{
        {"walkable", "", "", 0,
         AsTile{sim::Cell::Walkable, "Walkable", 0, {"walkable", "bool", "true"}, 0, 4}},
        {"wall", "&Walls", "Q", 0xfff03c50,
         AsTile{sim::Cell::Blocked, "Blocked", 1, {"walkable", "bool", "false"}, 2, 2}},
        {"breakable", "&Breakable", "Shift+Q", 0xffffaf1e,
         AsTile{sim::Cell::Breakable, "Breakable", 2, {"breakable", "bool", "true"}, 1, 3}},

        {"hero", "&Hero", "Shift+H", 0xff3d8bfd,
         AsObject{playHero, Figure::Face, {0.75, 0.75}, withFacingSizes({
             speedOf(2),
             choiceOf("diagonal", "Diagonal", sim::Diagonal::Full),
             {"cornerAssist", "Corner assist", 0.0, Unit::Pixels,
              "Slides the hero round a corner that it misses by at most this many pixels"}})}},
        {"patrol", "&Patrol", "Shift+P", 0xffa45ee5,
         AsObject{playPatrol, Figure::Face, {0.75, 0.75}, withFacingSizes({
             speedOf(1),
             choiceOf("direction", "Direction", sim::Direction::Right),
             {"harmful", "Harmful", true}})}},
        {"goal", "&Goal", "Shift+G", 0xffffcb3d,
         AsObject{playGoal, Figure::Flag, {1, 1}, {}, limits::kPixelsPerSide}},
        {"paddle", "Pa&ddle", "", 0xff25b8c8,
         AsObject{playPaddle, Figure::Block, {3, 0.5}, {speedOf(8)}}},
        {"ball", "&Ball", "", 0xfff4f1e8,
         AsObject{playBall, Figure::Disc, {0.5, 0.5}, {
             speedOf(10),
             {"angle", "Angle", -45.0, Unit::Degrees, {}, -kManyTurns, kManyTurns},
             {"harmful", "Harmful", false}}}},

        {"one-way", "", "", 0xff4fc3f7, AsSurface{Surface::OneWay}},
        {"ladder", "", "", 0xff9be15d, AsSurface{Surface::Ladder}},
        {"hazard", "", "", 0xffff4fd8, AsSurface{Surface::Hazard}},

        {"coin", "", "", 0xffffd54a, AsThing{}},
        {"key", "", "", 0xffffa94d, AsThing{}},
        {"gate", "", "", 0xffe0a070, AsThing{}},
        {"checkpoint", "", "", 0xff5ee0a8, AsThing{}},
        {"spring", "", "", 0xff7fe9ff, AsThing{}},
        {"warp", "", "", 0xffc99bff, AsThing{}},
    };
    // clang-format on
    return kTable;
}

const Kind& kindNamed(std::string_view name) {
    const auto found = std::ranges::find(kinds(), name, &Kind::name);
    if (found == kinds().end())
        throw std::logic_error("the table of kinds has no " + std::string(name));
    return *found;
}

Surface Kind::surface() const {
    if (const AsSurface* own = std::get_if<AsSurface>(&form))
        return own->surface;
    if (tile() == nullptr || tile()->cell == sim::Cell::Walkable)
        return Surface::None;
    return tile()->cell == sim::Cell::Breakable ? Surface::Breakable : Surface::Wall;
}

const Kind* meaningNamed(std::string_view name) {
    for (const Kind& kind : kinds())
        if (equalsIgnoringCase(kind.name, trimmed(name)) && (kind.tile() == nullptr || kind.surface() != Surface::None))
            return &kind;
    return nullptr;
}

const Kind* kindOf(Surface surface) {
    const auto found = std::ranges::find(kinds(), surface, &Kind::surface);
    return surface != Surface::None ? &*found : nullptr;
}

const Kind* objectKindFor(std::string_view type) {
    for (const Kind& kind : kinds())
        if (kind.object() != nullptr && equalsIgnoringCase(kind.name, trimmed(type)))
            return &kind;
    return nullptr;
}

const Kind& kindOf(sim::Cell cell) {
    for (const Kind& kind : kinds())
        if (kind.tile() != nullptr && kind.tile()->cell == cell)
            return kind;
    return kindNamed("wall");
}

const std::vector<Setting>& mapSettings() {
    constexpr double kMostLives = 1'000'000;
    static const std::vector<Setting> kSettings{choiceOf("wallsnap.stepper", "Stepper", sim::Stepper::Swept),
                                                {"lives", "Spare lives", 3.0, Unit::Count, {}, 0, kMostLives}};
    return kSettings;
}

} // namespace wallsnap
