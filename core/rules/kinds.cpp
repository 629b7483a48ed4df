#include "kinds.h"

#include "kind_rules.h"

#include <stdexcept>

namespace wallsnap {

namespace {

Setting speedOf(double standard) {
    return {"speed", "Speed", standard, Unit::PixelsPerTick};
}

Setting keyKind() {
    return {"key", "Kind of key", std::string(), Unit::None, "A key opens the gates of its own kind"};
}

Setting onlyIn(Movement movement, Setting setting) {
    setting.onlyIn = movement;
    return setting;
}

std::vector<Setting> withFacingSizes(std::vector<Setting> settings) {
    for (const sim::Direction facing : kDirections) {
        settings.push_back(
            onlyIn(Movement::TopDown, {nameOf(facing) + "Width", "Facing " + nameOf(facing), 0.0, Unit::Width, {}, 1}));
        settings.push_back(onlyIn(Movement::TopDown, {nameOf(facing) + "Height", {}, 0.0, Unit::Height, {}, 1}));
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
             onlyIn(Movement::TopDown, choiceOf("diagonal", "Diagonal", sim::Diagonal::Full)),
             {"cornerAssist", "Corner assist", 0.0, Unit::Pixels,
              "Slides the hero round a corner that it misses by at most this many pixels"}})}},
        {"patrol", "&Patrol", "Shift+P", 0xffa45ee5,
         AsObject{playPatrol, Figure::Face, {0.75, 0.75}, withFacingSizes({
             speedOf(1),
             choiceOf("direction", "Direction", sim::Direction::Right),
             {"harmful", "Harmful", true},
             onlyIn(Movement::Platformer, {"turnsAtLedges", "Turns at ledges", true, Unit::None, "Else it walks off"}),
             onlyIn(Movement::Platformer, {"flies", "Flies", false, Unit::None, "It does not fall"})})}},
        {"goal", "&Goal", "Shift+G", 0xffffcb3d,
         AsObject{playGoal, Figure::Flag, {1, 1}, {
            {"needsCoins", "Needs coins", false, Unit::None, "It counts only once all this map's coins are taken"}},
            limits::kPixelsPerSide}},
        {"paddle", "Pa&ddle", "", 0xff25b8c8,
         AsObject{playPaddle, Figure::Block, {3, 0.5}, {speedOf(8)}}},
        {"ball", "&Ball", "", 0xfff4f1e8,
         AsObject{playBall, Figure::Disc, {0.5, 0.5}, {
             speedOf(10),
             {"angle", "Angle", -45.0, Unit::Degrees, {}, -kManyTurns, kManyTurns},
             {"harmful", "Harmful", false}}}},

        {"hazard", "Ha&zards", "Shift+D", 0xffff4fd8, AsSurface{Surface::Hazard}},
        {"one-way", "&Ledges and Platforms", "Shift+E", 0xff4fc3f7, AsSurface{Surface::OneWay}},
        {"ladder", "L&adders", "Shift+U", 0xff9be15d, AsSurface{Surface::Ladder}, Movement::Platformer},

        {"coin", "&Coin", "", 0xffffd54a, AsThing{sim::ThingRole::Coin, {0.5, 0.5}}},
        {"key", "&Key", "", 0xffffa94d, AsThing{sim::ThingRole::Key, {0.75, 0.75}, {keyKind()}}},
        {"gate", "G&ate", "", 0xffe0a070, AsThing{sim::ThingRole::Gate, {1, 1}, {
            keyKind(),
            {"spendsKey", "Spends it", true, Unit::None, "Else the hero keeps the key"}}}},
        {"checkpoint", "Ch&eckpoint", "", 0xff5ee0a8, AsThing{sim::ThingRole::Checkpoint}},
        {"spring", "&Spring", "", 0xff7fe9ff, AsThing{sim::ThingRole::Spring, {1, 0.5}, {
            {"speed", "Speed", 8.0, Unit::PixelsPerTick, "At which it throws a hero up"}}},
         Movement::Platformer},
        {"warp", "&Warp", "", 0xffc99bff, AsThing{sim::ThingRole::Warp, {1, 1}, {
            {"map", "To map", std::string(), Unit::None, "Its file. Empty for this map"},
            {"to", "To object", std::string(), Unit::None, "Its name. Empty for that map's hero"},
            {"auto", "On entering", true, Unit::None, "Else the player presses Up"}}}},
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

const std::vector<Setting>& pathSettings() {
    static const std::vector kSettings{speedOf(1)};
    return kSettings;
}

const Setting& ledgeDirection() {
    static const Setting kSetting = choiceOf("direction", "Crossed going", sim::Direction::Down);
    return kSetting;
}

const std::vector<Setting>& mapSettings() {
    constexpr double kMostLives = 1'000'000;
    static const std::vector<Setting> kSettings{
        choiceOf("wallsnap.movement", "Movement", Movement::TopDown),
        onlyIn(Movement::TopDown, choiceOf("wallsnap.stepper", "Stepper", sim::Stepper::Swept)),
        {"lives", "Spare lives", 3.0, Unit::Count, {}, 0, kMostLives}};
    return kSettings;
}

} // namespace wallsnap
