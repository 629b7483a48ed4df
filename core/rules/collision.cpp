#include "collision.h"
#include "coverage.h"

#include <unordered_map>

namespace wallsnap {
namespace {

/// What the sources say about a cell: the strength of a kind of tile. The highest decides.
using Claim = std::uint8_t;

constexpr double kHalfCell = 0.5 - 1e-9;

std::array<sim::Cell, 256> cellsByClaim() {
    std::array<sim::Cell, 256> cells{};
    for (const Kind& kind : kinds())
        if (const AsTile* own = kind.tile())
            cells[own->strength] = cells[own->strengthOnCollisionLayer] = own->cell;
    cells[0] = sim::Cell::Walkable;
    return cells;
}

/// What one gid means, worked out once.
struct TileFacts {
    struct Piece {
        CellRect cells; ///< From its own.
        double covered = 0;
        std::vector<Polygon> polygons;
    };
    Claim plain = 0;       ///< On an ordinary layer.
    Claim onCollision = 0; ///< On a collision layer.
    bool opens = false;
    std::vector<Piece> pieces; ///< Of its shapes.
};

/// Applies the rules to one area of a level.
class Survey {
public:
    Survey(const Surveyor& given, const CellRect& area, bool withSources)
        : level_(given.level), rules_(given.rules), meanings_(given.meanings), area_(area), reach_(tileReach(level_)),
          claims_(area.count()), owners_(withSources ? area.count() : 0) {}

    void run(Progress* progress) {
        progress_ = progress;
        const std::vector<PlacedLayer> layers = flatten(level_.layers);
        auto wall = meanings_.walls.begin();
        for (std::size_t i = 0; i < layers.size(); ++i) {
            done_ = static_cast<double>(i) / static_cast<double>(layers.size());
            const Layer& layer = *layers[i].layer;
            if (const LayerUse use = meanings_.useOf(layer.key);
                layer.kind == LayerKind::Tiles && use != LayerUse::Exempt)
                addTiles(layer, use == LayerUse::Solid);
            for (; wall != meanings_.walls.end() && wall->layer == layer.key; ++wall)
                if (hasArea(*wall->object))
                    addObject(layer, *wall);
        }
        for (const auto& [place, partial] : partials_) {
            const CellPos cell{place.second, place.first};
            if (partial.sum >= kHalfCell && coverage(partial.polygons, rectOf(cell)) >= kHalfCell)
                claim(cell, wall_, partial.source);
        }
    }

    void writeTo(sim::Space& terrain) const {
        static const std::array kCells = cellsByClaim();
        std::size_t index = 0;
        forEachCell(area_, [&](CellPos cell) { terrain.set(cell, kCells[claims_[index++]]); });
    }

    [[nodiscard]] std::vector<CollisionSource> countedSources() const {
        std::vector<CollisionSource> counted = sources_;
        for (std::size_t i = 0; i < owners_.size(); ++i)
            if (claims_[i] != 0)
                ++counted[owners_[i]].cells;
        std::erase_if(counted, [](const CollisionSource& source) { return source.cells == 0; });
        return counted;
    }

private:
    /// Shapes that each cover less than half of a cell.
    struct Partial {
        std::vector<Polygon> polygons;
        double sum = 0;
        std::uint32_t source = 0;
    };

    [[nodiscard]] Rect rectOf(CellPos cell) const { return pixelsOf({cell.col, cell.row, 1, 1}, level_.tileSize); }

    std::uint32_t addSource(CollisionRule rule, const Layer* layer, const Object* object = nullptr) {
        sources_.push_back({rule, layer, object, 0});
        return static_cast<std::uint32_t>(sources_.size() - 1);
    }

    void claim(CellPos cell, Claim what, std::uint32_t source) {
        if (!area_.contains(cell) || claims_[area_.indexOf(cell)] >= what)
            return;
        claims_[area_.indexOf(cell)] = what;
        if (!owners_.empty())
            owners_[area_.indexOf(cell)] = source;
    }

    /// `covered` counts from the cell `origin`.
    void cover(const Covered& covered, CellPos origin, std::uint32_t source) {
        const CellPos cell{origin.col + covered.cells.col, origin.row + covered.cells.row};
        if (covered.share >= kHalfCell) {
            forEachCell(area_.intersected({cell.col, cell.row, covered.cells.cols, covered.cells.rows}),
                        [&](CellPos each) { claim(each, wall_, source); });
        } else if (area_.contains(cell)) {
            Partial& partial = partials_[{cell.row, cell.col}];
            partial.sum += covered.share;
            partial.source = source;
            for (const Polygon& polygon : covered.pieces)
                partial.polygons.push_back(moved(polygon, rectOf(origin).topLeft()));
        }
    }

    [[nodiscard]] TileFacts study(Gid gid) const {
        const TileMeaning meaning = meaningOf(level_, rules_, gid);
        const AsTile* own = meaning.kind != nullptr ? meaning.kind->tile() : nullptr;
        TileFacts facts{0, wall_, false, {}};
        if (own != nullptr) {
            facts.plain = own->strength;
            facts.onCollision = own->strengthOnCollisionLayer;
            facts.opens = own->cell == sim::Cell::Walkable;
        }
        forEachCovered(
            meaning.shapes, cellsUnderShapes(meaning.shapes, level_.tileSize, reach_), level_.tileSize,
            [&facts](const Covered& covered) {
                facts.pieces.push_back({covered.cells, covered.share, {covered.pieces.begin(), covered.pieces.end()}});
            });
        return facts;
    }

    const TileFacts& factsOf(Gid gid) {
        auto& [recentGid, recent] = recent_[gid % recent_.size()];
        if (recentGid != gid) {
            auto found = facts_.find(gid);
            if (found == facts_.end())
                found = facts_.emplace(gid, study(gid)).first;
            recentGid = gid;
            recent = &found->second;
        }
        return *recent;
    }

    void addTiles(const Layer& layer, bool isSolid) {
        const std::uint32_t own = addSource(isSolid ? CollisionRule::CollisionLayer : CollisionRule::Tile, &layer);
        const std::uint32_t shaped = addSource(CollisionRule::TileShape, &layer);
        const std::uint32_t opened = addSource(CollisionRule::WalkableTile, &layer);
        const CellRect scan = area_.grown(reach_).intersected(level_.extent);
        std::vector<Gid> line(static_cast<std::size_t>(scan.cols));
        for (int row = scan.row; row < scan.bottom(); ++row) {
            report(progress_, done_);
            layer.cells.readRow({scan.col, row}, line);
            for (std::size_t i = 0; i < line.size(); ++i) {
                if (withoutFlags(line[i]) == 0)
                    continue;
                const CellPos cell{scan.col + static_cast<int>(i), row};
                const TileFacts& facts = factsOf(line[i]);
                if (const Claim what = isSolid ? facts.onCollision : facts.plain; what != 0)
                    claim(cell, what, facts.opens ? opened : own);
                for (const TileFacts::Piece& piece : facts.pieces)
                    cover({piece.cells, piece.covered, piece.polygons}, cell, shaped);
            }
        }
    }

    void addObject(const Layer& layer, const WallObject& wall) {
        const std::span outline(&wall.outline, 1);
        const Rect bounds = boundsOf(outline[0]);
        const CellRect touched = cellsAround(bounds, level_.tileSize);
        if (touched.intersected(area_).empty())
            return;
        const std::uint32_t source = addSource(CollisionRule::Object, &layer, wall.object.get());
        bool fillsACell = false;
        const auto look = [&fillsACell](const Covered& covered) {
            fillsACell = fillsACell || covered.share >= kHalfCell;
        };
        forEachCovered(outline, touched.intersected(area_), level_.tileSize, [&](const Covered& covered) {
            look(covered);
            cover(covered, {}, source);
        });

        const CellPos centre = cellAt(bounds.centre(), level_.tileSize);
        if (!area_.contains(centre))
            return;
        if (!fillsACell)
            forEachCovered(outline, touched.intersected(level_.extent.grown(1)), level_.tileSize, look);
        if (!fillsACell)
            claim(centre, wall_, source);
    }

    const Level& level_;
    const Rules& rules_;
    const Meanings& meanings_;
    Claim wall_ = kindNamed("wall").tile()->strength;
    CellRect area_;
    int reach_;
    Progress* progress_ = nullptr;
    double done_ = 0;
    std::vector<Claim> claims_;
    std::vector<std::uint32_t> owners_;
    std::vector<CollisionSource> sources_;
    std::map<std::pair<int, int>, Partial> partials_;
    std::unordered_map<Gid, TileFacts> facts_;
    std::array<std::pair<Gid, const TileFacts*>, 512> recent_{}; ///< Spares most cells the hash lookup.
};

/// Areas that do not overlap, outside which nothing blocks.
std::vector<CellRect> occupiedAreas(const Surveyor& given) {
    constexpr int kSide = 128;
    const CellRect& extent = given.level.extent;
    const auto squaresUnder = [&extent](const CellRect& area) {
        const CellRect inside = area.intersected(extent);
        return inside.empty()
                   ? CellRect{}
                   : CellRect::spanning(
                         {(inside.col - extent.col) / kSide, (inside.row - extent.row) / kSide},
                         {(inside.right() - 1 - extent.col) / kSide, (inside.bottom() - 1 - extent.row) / kSide});
    };
    const CellRect all = squaresUnder(extent);
    std::vector<bool> occupied(all.count());
    const auto add = [&](const CellRect& area) {
        forEachCell(squaresUnder(area), [&](CellPos square) { occupied[all.indexOf(square)] = true; });
    };
    const int reach = tileReach(given.level);
    for (const PlacedLayer& placed : flatten(given.level.layers))
        for (const CellRect& chunk : placed.layer->cells.chunks())
            add(chunk.grown(reach));
    for (const WallObject& wall : given.meanings.walls)
        add(cellsAround(boundsOf(wall.outline), given.level.tileSize));
    if (2 * std::ranges::count(occupied, true) > std::ssize(occupied))
        return {extent};
    std::vector<CellRect> areas;
    forEachCell(all, [&](CellPos square) {
        if (!occupied[all.indexOf(square)])
            return;
        const CellRect area =
            CellRect{extent.col + square.col * kSide, extent.row + square.row * kSide, kSide, kSide}.intersected(
                extent);
        if (square.col > 0 && occupied[all.indexOf(square) - 1])
            areas.back() = areas.back().united(area);
        else
            areas.push_back(area);
    });
    return areas;
}

} // namespace

CellRect cellsUnderShapes(std::span<const Polygon> shapes, PixelSize cell, int reach) {
    CellRect cells;
    for (const Polygon& shape : shapes)
        cells = cells.united(cellsAround(boundsOf(shape), cell).intersected(CellRect{0, 0, 1, 1}.grown(reach)));
    return cells;
}

TileMeaning meaningOf(const Level& level, const Rules& rules, Gid gid) {
    const TileRef tile = level.tile(gid);
    TileMeaning meaning{rules.kindOf(tile.tile())};
    if (meaning.kind == nullptr || meaning.kind == &kindNamed("wall"))
        meaning.shapes = shapesOf(level, tile);
    return meaning;
}

sim::Space Surveyor::terrain(Progress* progress) const {
    const CellRect& extent = level.extent;
    sim::Space terrain(
        {extent.cols, extent.rows, level.tileSize.width, level.tileSize.height, {extent.col, extent.row}});
    for (const CellRect& area : occupiedAreas(*this)) {
        Survey survey(*this, area, false);
        survey.run(progress);
        survey.writeTo(terrain);
    }
    return terrain;
}

void Surveyor::update(std::span<const CellRect> areas, sim::Space& terrain) const {
    // Each survey goes through all wall objects and studies its tiles anew, so areas that lie close share one.
    constexpr std::size_t kSlackCells = 4096;
    for (std::size_t i = 0; i < areas.size();) {
        CellRect joined = areas[i];
        std::size_t needed = joined.count();
        for (++i; i < areas.size() && joined.united(areas[i]).count() <= 2 * (needed + areas[i].count()) + kSlackCells;
             ++i) {
            joined = joined.united(areas[i]);
            needed += areas[i].count();
        }
        Survey survey(*this, joined.intersected(level.extent), false);
        survey.run(nullptr);
        survey.writeTo(terrain);
    }
}

std::optional<CollisionSource> Surveyor::sourceAt(CellPos cell) const {
    Survey survey(*this, level.extent.intersected({cell.col, cell.row, 1, 1}), true);
    survey.run(nullptr);
    const std::vector<CollisionSource> found = survey.countedSources();
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<CollisionSource> Surveyor::sources() const {
    std::map<const Layer*, std::map<CollisionRule, std::int64_t>> counts;
    for (const CellRect& area : occupiedAreas(*this)) {
        Survey survey(*this, area, true);
        survey.run(nullptr);
        for (const CollisionSource& source : survey.countedSources())
            if (source.rule != CollisionRule::WalkableTile)
                counts[source.layer][source.rule] += source.cells;
    }
    std::vector<CollisionSource> sources;
    for (const PlacedLayer& placed : flatten(level.layers))
        for (const auto& [rule, cells] : counts[&*placed.layer])
            sources.push_back({rule, &*placed.layer, nullptr, cells});
    return sources;
}

} // namespace wallsnap
