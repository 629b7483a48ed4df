#pragma once

#include "exact_outline.h"
#include "reading.h"
#include "settings.h"

#include <wallsnap/sim/rail.h>

#include <set>
#include <unordered_map>

namespace wallsnap {

enum class LayerUse : std::uint8_t {
    Ordinary,
    Solid, ///< A collision layer: everything on it blocks.
    Exempt ///< Nothing on it blocks.
};

/// An object that is a wall, or another surface.
struct WallObject {
    Key layer = Key::None;
    Shared<Object> object;
    Outlines outlines; ///< In map pixels. Under rules 1 there is one, and it blocks only if it is no line.
    Surface surface = Surface::Wall;
    const GameRule* rule = nullptr; ///< If one made it so.
    Rect bounds = boundsOf(outlines);
    std::optional<sim::Direction> direction = std::nullopt; ///< It makes a one-way surface a ledge.
    sim::Rail rail = {};

    /// Those of its outlines that are no lines.
    [[nodiscard]] std::vector<Polygon> polygons() const;
};

/// What each layer and object of a level is. Of the cells of tile layers, only `guessesLayers` takes notice.
struct Meanings {
    Edition edition = Edition::Two;
    Movement movement = Movement::TopDown;
    std::unordered_map<Key, LayerUse> layers = {}; ///< Only those that are not ordinary.
    std::vector<WallObject> walls = {};            ///< In the order of the file, breakable ones too.
    std::vector<WallObject> otherSurfaces = {};
    std::vector<WallObject> movers =
        {}; ///< Surfaces of any kind that follow a path. They are in neither of those lists.
    std::vector<BadValue> badValues = {};
    std::unordered_map<Key, sim::Direction> layerDirections = {};
    std::unordered_map<Key, Surface> layerSurfaces = {}; ///< Of the layers that give one other than a wall.
    std::set<Surface> tileSurfaces = {};                 ///< That some tile gives by its own properties or class.
    /// The object that plays the hero in a level with no `hero` and no `paddle`, if any does.
    Key guessedHero = Key::None;

    Shared<Game> game = nullptr; ///< It owns the rules that are pointed to here.
    std::unordered_map<Key, LayerRules> gameRules = {};
    std::set<Key> namedAsWalls = {}; ///< The layers that would be taken for walls if nothing else blocked.
    bool guessesLayers = false;      ///< Whether they are.

    [[nodiscard]] const LayerRules& rulesOn(Key layer) const;
    /// Whether all that is put on a layer is a wall, unless it says otherwise.
    [[nodiscard]] bool isSolid(Key layer) const;

    [[nodiscard]] LayerUse useOf(Key layer) const;
    [[nodiscard]] Surface surfaceOf(Key layer) const;
    /// For its one-way surfaces that have none of their own.
    [[nodiscard]] std::optional<sim::Direction> directionOf(Key layer) const;
    /// The objects that are walls, whether they move or not.
    [[nodiscard]] std::set<Key> wallKeys() const;
    /// How far a layer moves its tiles' areas.
    [[nodiscard]] Point offsetOf(const PlacedLayer& placed) const {
        return edition == Edition::One ? Point{} : placed.offset;
    }
};

// Finding `guessesLayers` may take a look at every cell, so both take it from a caller who knows it.

/// What each layer is, and nothing about objects.
[[nodiscard]] Meanings layerMeaningsOf(const Reading& reading, std::optional<bool> guessesLayers = std::nullopt);
[[nodiscard]] Meanings meaningsOf(const Level& level, const Rules& rules,
                                  std::optional<bool> guessesLayers = std::nullopt);

} // namespace wallsnap
