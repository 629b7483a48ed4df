#include "surface_tiles.h"

#include "census.h"
#include "layer_edits.h"
#include "tile_meaning.h"
#include "wang.h"

#include <algorithm>
#include <set>

namespace wallsnap {

namespace {

/// One tile layer as it was, with what its tiles mean.
class MeantLayer {
public:
    MeantLayer(const Reading& reading, const Meanings& meanings, const PlacedLayer& placed)
        : reading_(reading), meanings_(meanings), layer_(*placed.layer),
          shift_(cellAt(pixelsOf({0, 0, 1, 1}, reading.level.tileSize).centre() - placed.offset,
                        reading.level.tileSize)) {}

    [[nodiscard]] const Cells& cells() const { return layer_.cells; }

    [[nodiscard]] Surface surfaceOf(Gid gid) { return factsOf(gid).surface; }

    /// Its own cells under `region` whose surface passes `test`, as rows.
    [[nodiscard]] Region cellsUnder(const Region& region, const SurfaceTest& test) {
        Region found;
        for (const CellRect& area : region)
            forEachCell(CellRect{area.col + shift_.col, area.row + shift_.row, area.cols, area.rows}.intersected(
                            paintableArea(reading_.level)),
                        [&](CellPos cell) {
                            if (!test(surfaceOf(cells().at(cell))))
                                return;
                            if (!found.empty() && found.back().row == cell.row && found.back().right() == cell.col)
                                ++found.back().cols;
                            else
                                found.push_back({cell.col, cell.row, 1, 1});
                        });
        return found;
    }

    /// The most common of the nearest tiles that mean nothing, or no tile. Where nothing lies below, the void beyond a
    /// wall is no floor; but a sky is.
    [[nodiscard]] Gid floorBeside(CellPos cell, bool isLowest) {
        constexpr int kFarthest = 6;
        constexpr std::size_t kMostChunks = 256;
        if (!hasFloor_)
            hasFloor_ = std::ranges::any_of(countTiles(cells(), kMostChunks),
                                            [this](const auto& entry) { return factsOf(entry.first).isPlain; });
        if (!*hasFloor_)
            return 0;
        const auto countsWithin = [&](int radius) {
            std::map<Gid, int> counts;
            forEachCell(CellRect::spanning(cell, cell).grown(radius).intersected(reading_.level.extent),
                        [&](CellPos other) {
                            if (const Gid gid = cells().at(other); factsOf(gid).isPlain)
                                counts[gid] += other.col == cell.col || other.row == cell.row ? 2 : 1;
                        });
            return counts;
        };
        int floorOverVoid = 0;
        for (const auto& [gid, count] : isLowest ? countsWithin(kFarthest / 2) : std::map<Gid, int>())
            floorOverVoid += gid != 0 ? 2 * count : -count;
        for (int radius = 1; radius <= kFarthest; ++radius) {
            std::map<Gid, int> counts = countsWithin(radius);
            if (floorOverVoid > 0)
                counts.erase(0);
            if (!counts.empty())
                return std::ranges::max_element(counts, {}, &std::pair<const Gid, int>::second)->first;
        }
        return 0;
    }

private:
    struct Facts {
        Surface surface = Surface::None;
        bool isPlain = true; ///< No surface, character or thing.
    };

    const Facts& factsOf(Gid gid) {
        const auto [entry, isNew] = facts_.try_emplace(withoutFlags(gid));
        if (isNew && entry->first != 0) {
            const TileMeaning tile = meaningOf(reading_, meanings_.rulesOn(layer_.key), gid);
            const Surface surface = tile.surfaceOn(meanings_.useOf(layer_.key), meanings_.surfaceOf(layer_.key));
            entry->second = {surface, surface == Surface::None && tile.figure == nullptr};
        }
        return entry->second;
    }

    const Reading& reading_;
    const Meanings& meanings_;
    const Layer& layer_;
    CellPos shift_;
    std::unordered_map<Gid, Facts> facts_;
    std::optional<bool> hasFloor_;
};

struct WangColour {
    const TilesetUse* use = nullptr;
    const WangSet* set = nullptr;
    std::uint8_t colour = 0;
};

/// The one colour of a tile that has no other; else 0.
std::uint8_t plainColourOf(const WangSet& set, const WangId& colours) {
    const std::uint8_t first = colours[set.hasEdges ? 0 : 1];
    for (std::size_t i = 0; i < colours.size(); ++i)
        if ((i % 2 == 0 ? set.hasEdges : set.hasCorners) && colours[i] != first)
            return 0;
    return first;
}

/// A terrain that shows in `gid`, and whose plain tile has a surface that passes `test`.
std::optional<WangColour> terrainOf(const Level& level, MeantLayer& layer, Gid gid, const SurfaceTest& test) {
    const TilesetUse* use = useOf(level.tilesets, gid);
    for (std::size_t i = 0; use != nullptr && i < use->tileset->wangSets.size(); ++i) {
        const WangSet& set = use->tileset->wangSets[i];
        const auto own = std::ranges::find(set.tiles, level.tile(gid).id, &WangSet::Entry::tileId);
        for (const WangSet::Entry& plain :
             own != set.tiles.end() ? std::span(set.tiles) : std::span<const WangSet::Entry>())
            if (const std::uint8_t colour = plainColourOf(set, plain.colours);
                colour != 0 && std::ranges::count(own->colours, colour) > 0 &&
                test(layer.surfaceOf(use->firstGid + static_cast<Gid>(plain.tileId))))
                return WangColour{use, &set, colour};
    }
    return std::nullopt;
}

} // namespace

void paintSurfaceTiles(Level& level, const Rules& rules, const Meanings& meanings, Key key, Gid gid,
                       const Region& region, std::uint32_t seed) {
    const Level before = level;
    const std::optional<PlacedLayer> placed = before.placed(key);
    if (!placed)
        return;
    const Reading reading{before, rules};

    MeantLayer layer(reading, meanings, *placed);
    const Surface surface = layer.surfaceOf(gid);
    const Region missing = layer.cellsUnder(region, [surface](Surface own) { return own != surface; });
    CellWriter writer(layer.cells());
    if (const auto terrain = terrainOf(before, layer, gid, [surface](Surface own) { return own == surface; }))
        WangPainter(*terrain->use, *terrain->set, writer, paintableArea(before), seed).paint(missing, terrain->colour);
    for (const CellRect& run : missing)
        forEachCell(run, [&](CellPos cell) {
            if (layer.surfaceOf(writer.at(cell)) != surface)
                writer.set(cell, gid);
        });
    setCells(level, key, writer.result());
}

void clearSurfaceTiles(Level& level, const Rules& rules, const Meanings& meanings, const SurfaceTest& goes,
                       const Region& region, std::uint32_t seed) {
    const Level before = level;
    const Reading reading{before, rules};
    std::vector<const Layer*> below; // Visible ones.
    for (const PlacedLayer& placed : flatten(before.layers)) {
        if (placed.layer->kind != LayerKind::Tiles)
            continue;
        MeantLayer layer(reading, meanings, placed);
        const Region doomed = placed.locked ? Region() : layer.cellsUnder(region, goes);
        const auto floorAt = [&](CellPos cell) {
            return layer.floorBeside(
                cell, placed.visible && !meanings.isSolid(placed.layer->key) &&
                          std::ranges::none_of(below, [cell](const Layer* each) { return each->cells.at(cell) != 0; }));
        };
        if (!doomed.empty()) {
            CellWriter writer(layer.cells());
            CellPos first{doomed.front().col, doomed.front().row}; // Of those with a terrain, if any has one.
            std::set<Gid> tried;
            for (const CellRect& run : doomed)
                forEachCell(run, [&](CellPos cell) {
                    if (const Gid gid = layer.cells().at(cell);
                        tried.insert(gid).second && !terrainOf(before, layer, layer.cells().at(first), goes))
                        first = cell;
                });
            if (const auto wall = terrainOf(before, layer, layer.cells().at(first), goes)) {
                const auto floor =
                    terrainOf(before, layer, floorAt(first), [](Surface own) { return own == Surface::None; });
                WangPainter(*wall->use, *wall->set, writer, paintableArea(before), seed)
                    .paint(doomed, floor && floor->set == wall->set ? floor->colour : 0);
            }
            for (const CellRect& run : doomed)
                forEachCell(run, [&](CellPos cell) {
                    if (writer.at(cell) == 0 || goes(layer.surfaceOf(writer.at(cell))))
                        writer.set(cell, floorAt(cell));
                });
            setCells(level, placed.layer->key, writer.result());
        }
        if (placed.visible)
            below.push_back(placed.layer);
    }
}

} // namespace wallsnap
