#include "wang_tiles.h"

#include "text.h"

#include <set>

namespace wallsnap {

namespace {

/// The flags, other than none, with which a tile may be placed.
std::vector<Gid> flagsAllowedBy(const Flips& flips) {
    constexpr Gid kHalfTurn = kFlipHorizontal | kFlipVertical;
    const bool all = flips.rotation && (flips.horizontal || flips.vertical);
    std::vector<Gid> flags;
    for (const auto& [isAllowed, each] : {std::pair{flips.horizontal || all, kFlipHorizontal},
                                          {flips.vertical || all, kFlipVertical},
                                          {flips.rotation || (flips.horizontal && flips.vertical), kHalfTurn},
                                          {flips.rotation, kFlipDiagonal | kFlipHorizontal},
                                          {flips.rotation, kFlipDiagonal | kFlipVertical},
                                          {all, kFlipDiagonal},
                                          {all, kFlipDiagonal | kHalfTurn}})
        if (isAllowed)
            flags.push_back(each);
    return flags;
}

bool keepsToItsCell(const WangId& colours) {
    const std::uint8_t terrain = std::ranges::max(colours);
    for (std::size_t i = 0; i < colours.size(); ++i)
        if (colours[i] != 0 &&
            (colours[i] != terrain || (i % 2 == 1 && (colours[i - 1] == 0 || colours[(i + 1) % 8] == 0))))
            return false;
    return true;
}

} // namespace

Flips flipsOf(const Tileset& tileset) {
    const Node* element = tileset.xml.child("transformations");
    const auto isOn = [element](const char* name) { return parseBool(element->get(name)).value_or(false); };
    return element != nullptr ? Flips{isOn("hflip"), isOn("vflip"), isOn("rotate"), isOn("preferuntransformed")}
                              : Flips{};
}

WangId flipped(const WangId& colours, Gid flags) {
    WangId result = colours;
    // Each is a mirror, which takes a place to `sum` less that place.
    for (const auto& [flag, sum] : {std::pair{kFlipDiagonal, 14U}, {kFlipHorizontal, 8U}, {kFlipVertical, 12U}}) {
        const WangId before = result;
        for (std::size_t i = 0; (flags & flag) != 0 && i < result.size(); ++i)
            result[(sum - i) % result.size()] = before[i];
    }
    return result;
}

WangTiles::WangTiles(const TilesetUse& use, const WangSet& set) : fillsCells_(set.hasEdges) {
    const Flips flips = flipsOf(*use.tileset);
    const std::vector<Gid> turns = flagsAllowedBy(flips);
    std::set<WangId> drawn;
    for (const WangSet::Entry& entry : set.tiles)
        drawn.insert(entry.colours);
    for (const WangSet::Entry& entry : set.tiles) {
        const Gid gid = use.firstGid + static_cast<Gid>(entry.tileId);
        const Tile* tile = use.tileset->tile(entry.tileId);
        double weight = tile != nullptr ? tile->probability : 1;
        for (const std::uint8_t colour : entry.colours)
            weight *= colour != 0 ? set.colours[colour - 1U].probability : 1;
        colours_[gid] = entry.colours;
        byColours_[entry.colours].add(gid, weight);
        fillsCells_ = fillsCells_ && keepsToItsCell(entry.colours);
        std::set<WangId> filled; // One way to fill a gap is enough, and looks calmer than all of them.
        for (const Gid flags : turns)
            if (const WangId colours = flipped(entry.colours, flags);
                !flips.onlyForGaps || (!drawn.contains(colours) && filled.insert(colours).second))
                byColours_[colours].add(gid | flags, weight);
    }
    if (!byColours_.contains({}))
        byColours_[{}].add(0, 1);
    for (std::size_t i = 0; fillsCells_ && i < std::min(set.colours.size(), WangSet::kMostColours); ++i)
        if (const int id = set.colours[i].tileId; id >= 0 && coloursOf(use.firstGid + static_cast<Gid>(id)) == WangId{})
            lone_[static_cast<std::uint8_t>(i + 1)] = use.firstGid + static_cast<Gid>(id);
}

WangId WangTiles::coloursOf(Gid gid) const {
    const auto found = colours_.find(withoutFlags(gid));
    return found != colours_.end() ? flipped(found->second, gid) : WangId{};
}

std::uint8_t WangTiles::terrainOf(Gid gid) const {
    for (const auto& [terrain, lone] : lone_)
        if (lone == withoutFlags(gid))
            return terrain;
    return std::ranges::max(coloursOf(withoutFlags(gid)));
}

Gid WangTiles::loneTileOf(std::uint8_t terrain) const {
    const auto found = lone_.find(terrain);
    return found != lone_.end() ? found->second : 0;
}

} // namespace wallsnap
