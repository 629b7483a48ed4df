#include "collision.h"

#include "cast.h"
#include "text.h"

#include <unordered_map>

namespace wallsnap {
namespace {

/// What the sources say about a cell. The highest claim decides.
enum class Claim : std::uint8_t { None, Breakable, Blocked, PaintedBreakable, PaintedWalkable };

constexpr double kHalfCell = 0.5 - 1e-9;

sim::Cell cellFor(Claim claim) {
    if (claim == Claim::Blocked)
        return sim::Cell::Blocked;
    return claim == Claim::Breakable || claim == Claim::PaintedBreakable ? sim::Cell::Breakable : sim::Cell::Walkable;
}

/// What one gid means, worked out once.
struct TileFacts {
    struct Piece {
        CellPos offset;
        double covered = 0;
    };
    Claim plain = Claim::None;          ///< On an ordinary layer.
    Claim onCollision = Claim::Blocked; ///< On a collision layer.
    std::vector<Polygon> shapes;
    std::vector<Piece> pieces; ///< The cells that its shapes touch.
};

/// Applies the rules to one area of a level.
class Survey {
public:
    Survey(const Level& level, const CellRect& area, bool withSources)
        : level_(level), area_(area), reach_(tileReach(level)), claims_(area.count()),
          owners_(withSources ? area.count() : 0) {}

    void run(Progress* progress) {
        progress_ = progress;
        const Key guessedHero = guessedHeroOf(level_);
        const std::vector<PlacedLayer> layers = flatten(level_.layers);
        for (std::size_t i = 0; i < layers.size(); ++i) {
            done_ = static_cast<double>(i) / static_cast<double>(layers.size());
            if (layers[i].isExempt)
                continue;
            if (layers[i].layer->kind == LayerKind::Tiles)
                addTiles(layers[i]);
            for (const Shared<Object>& object : layers[i].layer->objects)
                if (isMeantToBlock(level_, *object, layers[i].isCollision, guessedHero) && hasArea(*object))
                    addObject(layers[i], *object);
        }
        for (const auto& [place, partial] : partials_) {
            const CellPos cell{place.second, place.first};
            if (partial.sum >= kHalfCell && coverage(partial.polygons, rectOf(cell)) >= kHalfCell)
                claim(cell, Claim::Blocked, partial.source);
        }
    }

    void writeTo(sim::Terrain& terrain) const {
        std::size_t index = 0;
        forEachCell(area_, [&](CellPos cell) { terrain.set(cell, cellFor(claims_[index++])); });
    }

    [[nodiscard]] std::vector<CollisionSource> countedSources() const {
        std::vector<CollisionSource> counted = sources_;
        for (std::size_t i = 0; i < owners_.size(); ++i)
            if (claims_[i] != Claim::None)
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

    void cover(CellPos cell, double covered, std::span<const Polygon> polygons, Point offset, std::uint32_t source) {
        if (covered >= kHalfCell) {
            claim(cell, Claim::Blocked, source);
        } else if (covered > 0 && area_.contains(cell)) {
            Partial& partial = partials_[{cell.row, cell.col}];
            partial.sum += covered;
            partial.source = source;
            for (const Polygon& polygon : polygons)
                partial.polygons.push_back(moved(polygon, offset));
        }
    }

    [[nodiscard]] TileFacts study(Gid gid) const {
        TileFacts facts;
        const TileRef ref = level_.tile(gid);
        const Tile* tile = ref.tile();
        if (tile == nullptr)
            return facts;
        if (tile->breakable)
            return {Claim::Breakable, Claim::PaintedBreakable, {}, {}};
        if (tile->mark == Mark::Walkable)
            return {Claim::None, Claim::PaintedWalkable, {}, {}};
        if (tile->mark == Mark::Blocked)
            facts.plain = Claim::Blocked;
        facts.shapes = shapesOf(level_, ref);
        forEachCell(cellsUnderShapes(facts.shapes, level_.tileSize, reach_), [&](CellPos offset) {
            if (const double covered = coverage(facts.shapes, rectOf(offset)); covered > 0)
                facts.pieces.push_back({offset, covered});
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

    void addTiles(const PlacedLayer& placed) {
        const std::uint32_t own =
            addSource(placed.isCollision ? CollisionRule::CollisionLayer : CollisionRule::Tile, placed.layer);
        const std::uint32_t shaped = addSource(CollisionRule::TileShape, placed.layer);
        const std::uint32_t opened = addSource(CollisionRule::WalkableTile, placed.layer);
        const CellRect scan = area_.grown(reach_).intersected(level_.extent);
        std::vector<Gid> line(static_cast<std::size_t>(scan.cols));
        for (int row = scan.row; row < scan.bottom(); ++row) {
            report(progress_, done_);
            placed.layer->cells.readRow({scan.col, row}, line);
            for (std::size_t i = 0; i < line.size(); ++i) {
                if (withoutFlags(line[i]) == 0)
                    continue;
                const CellPos cell{scan.col + static_cast<int>(i), row};
                const TileFacts& facts = factsOf(line[i]);
                if (const Claim what = placed.isCollision ? facts.onCollision : facts.plain; what != Claim::None)
                    claim(cell, what, what == Claim::PaintedWalkable ? opened : own);
                for (const TileFacts::Piece& piece : facts.pieces)
                    cover({cell.col + piece.offset.col, cell.row + piece.offset.row}, piece.covered, facts.shapes,
                          rectOf(cell).topLeft(), shaped);
            }
        }
    }

    void addObject(const PlacedLayer& placed, const Object& object) {
        const std::array outline{moved(outlineOf(level_, object), placed.offset)};
        const Rect bounds = boundsOf(outline[0]);
        const CellRect touched = cellsAround(bounds, level_.tileSize);
        if (touched.intersected(area_).empty())
            return;
        const std::uint32_t source = addSource(CollisionRule::Object, placed.layer, &object);
        forEachCell(touched.intersected(area_),
                    [&](CellPos cell) { cover(cell, coverage(outline, rectOf(cell)), outline, {}, source); });

        const CellPos centre = cellAt(bounds.centre(), level_.tileSize);
        if (!area_.contains(centre))
            return;
        const CellRect nearby = touched.intersected(level_.extent.grown(1));
        bool fillsACell = coverage(outline, rectOf(centre)) >= kHalfCell;
        forEachCell(fillsACell ? CellRect{} : nearby,
                    [&](CellPos cell) { fillsACell = fillsACell || coverage(outline, rectOf(cell)) >= kHalfCell; });
        if (!fillsACell)
            claim(centre, Claim::Blocked, source);
    }

    const Level& level_;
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

} // namespace

CellRect cellsUnderShapes(std::span<const Polygon> shapes, PixelSize cell, int reach) {
    CellRect cells;
    for (const Polygon& shape : shapes)
        cells = cells.united(cellsAround(boundsOf(shape), cell).intersected(CellRect{0, 0, 1, 1}.grown(reach)));
    return cells;
}

bool isWallWord(std::string_view word) {
    word = trimmed(word);
    return equalsIgnoringCase(word, "wall") || equalsIgnoringCase(word, "collision") ||
           equalsIgnoringCase(word, "blocker");
}

bool isMeantToBlock(const Level& level, const Object& object, bool onCollisionLayer, Key guessedHero) {
    return (onCollisionLayer || object.mark == Mark::Blocked || isWallWord(object.name) || isWallWord(object.type)) &&
           kindOf(level, object) == nullptr && object.key != guessedHero;
}

sim::Terrain terrainOf(const Level& level, Progress* progress) {
    sim::Terrain terrain(level.gridShape());
    Survey survey(level, level.extent, false);
    survey.run(progress);
    survey.writeTo(terrain);
    return terrain;
}

void updateTerrain(const Level& level, std::span<const CellRect> areas, sim::Terrain& terrain) {
    // Each survey goes through all objects and studies its tiles anew, so areas that lie close share one.
    constexpr std::size_t kSlackCells = 4096;
    for (std::size_t i = 0; i < areas.size();) {
        CellRect joined = areas[i];
        std::size_t needed = joined.count();
        for (++i; i < areas.size() && joined.united(areas[i]).count() <= 2 * (needed + areas[i].count()) + kSlackCells;
             ++i) {
            joined = joined.united(areas[i]);
            needed += areas[i].count();
        }
        Survey survey(level, joined.intersected(level.extent), false);
        survey.run(nullptr);
        survey.writeTo(terrain);
    }
}

std::vector<CollisionSource> collisionSources(const Level& level) {
    Survey survey(level, level.extent, true);
    survey.run(nullptr);
    std::vector<CollisionSource> merged;
    for (const CollisionSource& source : survey.countedSources()) {
        if (source.rule == CollisionRule::WalkableTile)
            continue;
        if (!merged.empty() && merged.back().layer == source.layer && merged.back().rule == source.rule)
            merged.back().cells += source.cells;
        else
            merged.push_back({source.rule, source.layer, nullptr, source.cells});
    }
    return merged;
}

std::optional<CollisionSource> sourceAt(const Level& level, CellPos cell) {
    Survey survey(level, level.extent.intersected({cell.col, cell.row, 1, 1}), true);
    survey.run(nullptr);
    const std::vector<CollisionSource> sources = survey.countedSources();
    return sources.empty() ? std::nullopt : std::optional(sources.front());
}

} // namespace wallsnap
