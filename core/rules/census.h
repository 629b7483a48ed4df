#pragma once

#include "interpretation.h"

#include <map>
#include <set>

namespace wallsnap {

// What a level holds that a game file could give a meaning to.

/// By gid, without flags.
using TileCounts = std::map<Gid, std::int64_t>;
/// Of a layer with more than `mostChunks`, only so many are counted, evenly spread.
[[nodiscard]] TileCounts countTiles(const Cells& cells, std::size_t mostChunks = SIZE_MAX);
[[nodiscard]] std::map<Key, TileCounts> countTiles(const Level& level);

/// Some placed tiles and objects that one rule could be about.
struct Topic {
    enum class Sort : std::uint8_t { Layer, Object, Property, TileClass };

    Sort sort = Sort::Layer;
    Selector selector = {};
    std::string name = {};
    bool isDetail = false; ///< One tile of the layer before it, or one value of the property.
    Gid gid = 0;           ///< One of its tiles, if it has any.
    std::int64_t count = 0;
    std::set<const Kind*> meanings = {}; ///< Those that they have now. Null is nothing.
    bool isIgnored = false;              ///< A property that looks like a rule of movement, and that nothing reads.
};

/// By sort. Layers come from the top down, and the others by name, but properties about movement first.
[[nodiscard]] std::vector<Topic> topicsOf(const Interpretation& meaning, const std::map<Key, TileCounts>& tiles);
/// The name of the first topic that `isIgnored`; else empty.
[[nodiscard]] std::string ignoredRuleOfMovement(const Interpretation& meaning);

/// The meaning of each object that has one.
[[nodiscard]] std::unordered_map<Key, const Kind*> kindsOfObjects(const Interpretation& meaning);
/// Null if it means nothing there.
[[nodiscard]] const Kind* kindOfTile(const Interpretation& meaning, Key layer, Gid gid);

} // namespace wallsnap
