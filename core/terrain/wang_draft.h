#pragma once

#include "layouts.h"
#include "terrains.h"
#include "wang_tiles.h"

namespace wallsnap {

/// A Wang set while it is being made or changed. Colours count from 1.
struct WangDraft {
    std::string name;
    WangType type = WangType::Mixed;
    std::vector<WangSet::Colour> colours = {};
    std::map<int, WangId> tiles = {}; ///< None is without a colour.
    Flips flips = {};

    [[nodiscard]] static WangDraft of(const Tileset& tileset, std::size_t set);
    /// With one terrain, and no tile yet.
    [[nodiscard]] static WangDraft startedIn(const Tileset& tileset);

    [[nodiscard]] bool uses(std::size_t place) const {
        return type != (place % 2 == 0 ? WangType::Corner : WangType::Edge);
    }
    [[nodiscard]] WangId coloursOf(int tile) const;
    /// Whether the tile stands for a cell of that terrain which joins nothing.
    [[nodiscard]] bool isLoneTile(int tile, std::uint8_t colour) const;

    void addColour();
    void removeColour(std::uint8_t colour);
    /// Marks for which the type has no place go.
    void setType(WangType now);
    void mark(int tile, std::size_t place, std::uint8_t colour);
    void setLoneTile(int tile, std::uint8_t colour);
    void clear(int tile);
    /// `tileAt` gives the tile under each place of the layout, if there is one.
    void drop(const WangLayout& layout, const std::function<std::optional<int>(CellPos)>& tileAt, std::uint8_t colour);

    /// Writes it into a tileset, in the place of a set or, with the number of its sets, after them. Returns its place.
    std::size_t store(Level& level, Key tileset, std::size_t set) const;
};

/// `terrain` is one of the level's. The last of a set takes the set with it.
void removeTerrain(Level& level, const Terrain& terrain);

} // namespace wallsnap
