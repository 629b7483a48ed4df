#include "survey.h"

#include "forms.h"
#include <utility>

namespace wallsnap {
namespace {

constexpr double kHalfCell = 0.5 - 1e-9;

std::array<sim::Cell, 256> cellsByClaim() {
    std::array<sim::Cell, 256> cells{};
    for (const Kind& kind : kinds())
        if (const AsTile* own = kind.tile())
            cells[own->strength] = cells[own->strengthOnCollisionLayer] = own->cell;
    cells[0] = sim::Cell::Walkable;
    return cells;
}

} // namespace

Survey::Survey(const Surveyor& given, const CellRect& area, bool withSources, Progress* progress)
    : level_(given.level), reading_(given.reading()), meanings_(given.meanings), area_(area), reach_(tileReach(level_)),
      progress_(progress), claims_(area.count()), owners_(withSources ? area.count() : 0) {
    const std::vector<PlacedLayer> layers = flatten(level_.layers);
    auto wall = meanings_.walls.begin();
    for (std::size_t i = 0; i < layers.size(); ++i) {
        done_ = static_cast<double>(i) / static_cast<double>(layers.size());
        const Layer& layer = *layers[i].layer;
        if (const LayerUse use = meanings_.useOf(layer.key); layer.kind == LayerKind::Tiles && use != LayerUse::Exempt)
            addTiles(layers[i], use == LayerUse::Solid);
        for (; wall != meanings_.walls.end() && wall->layer == layer.key; ++wall)
            addObject(layer, *wall);
    }
    for (const auto& [place, partial] : partials_) {
        const CellPos cell{place.second, place.first};
        if (partial.sum >= kHalfCell && coverage(partial.polygons, rectOf(cell)) >= kHalfCell)
            claimRounded(cell, wall_, partial.source);
    }
}

void Survey::writeCellsTo(Solids& solids) const {
    static const std::array kCells = cellsByClaim();
    const std::vector<Claim>& exact = exact_.empty() ? claims_ : exact_;
    if (!solids.rounded && (!shapes_.empty() || (!exact_.empty() && exact_ != claims_)))
        solids.rounded = solids.exact;
    const auto write = [this](const std::vector<Claim>& claims, sim::Space& space) {
        std::size_t index = 0;
        forEachCell(area_, [&](CellPos cell) { space.set(cell, kCells[claims[index++]]); });
    };
    write(exact, solids.exact);
    if (solids.rounded)
        write(claims_, *solids.rounded);
    if (solids.cleared.wallCount() > 0 || std::ranges::any_of(exact, [this](Claim what) { return what > wall_; }))
        forEachCell(area_, [&](CellPos cell) {
            solids.cleared.set(cell, exact[area_.indexOf(cell)] > wall_ ? sim::Cell::Blocked : sim::Cell::Walkable);
        });
}

std::vector<CollisionSource> Survey::countedSources() const {
    std::vector<CollisionSource> counted = sources_;
    for (std::size_t i = 0; i < owners_.size(); ++i)
        if (claims_[i] != 0)
            ++counted[owners_[i]].cells;
    std::erase_if(counted, [](const CollisionSource& source) { return source.cells == 0; });
    return counted;
}

std::uint32_t Survey::addSource(CollisionRule rule, const Layer* layer, const Object* object) {
    sources_.push_back({rule, layer, object, 0});
    return static_cast<std::uint32_t>(sources_.size() - 1);
}

inline void Survey::raise(CellPos cell, Claim what, std::uint32_t source) {
    if (!area_.contains(cell) || claims_[area_.indexOf(cell)] >= what)
        return;
    claims_[area_.indexOf(cell)] = what;
    if (!owners_.empty())
        owners_[area_.indexOf(cell)] = source;
}

inline void Survey::claim(CellPos cell, Claim what, std::uint32_t source) {
    raise(cell, what, source);
    if (!exact_.empty() && area_.contains(cell))
        exact_[area_.indexOf(cell)] = std::max(exact_[area_.indexOf(cell)], what);
}

void Survey::tellExactApart() {
    if (exact_.empty() && meanings_.edition != Edition::One)
        exact_ = claims_;
}

void Survey::claimRounded(CellPos cell, Claim what, std::uint32_t source) {
    tellExactApart();
    raise(cell, what, source);
}

void Survey::cover(const Covered& covered, CellPos origin, std::uint32_t source) {
    const CellPos cell{origin.col + covered.cells.col, origin.row + covered.cells.row};
    if (covered.share >= kHalfCell) {
        forEachCell(area_.intersected({cell.col, cell.row, covered.cells.cols, covered.cells.rows}),
                    [&](CellPos each) { claimRounded(each, wall_, source); });
    } else if (area_.contains(cell)) {
        Partial& partial = partials_[{cell.row, cell.col}];
        partial.sum += covered.share;
        partial.source = source;
        for (const Polygon& polygon : covered.pieces)
            partial.polygons.push_back(moved(polygon, rectOf(origin).topLeft()));
    }
}

void Survey::addShape(sim::Shape shape) {
    if (const std::optional<CellRect> cells = wholeCellsOf(shape, level_.tileSize)) {
        tellExactApart();
        forEachCell(area_.intersected(*cells), [this](CellPos cell) {
            exact_[area_.indexOf(cell)] = std::max(exact_[area_.indexOf(cell)], wall_);
        });
    } else if (!shape.form->edges().empty() && toRect(shape.bounds()).touches(pixelsOf(area_, level_.tileSize))) {
        shapes_.push_back(std::move(shape));
    }
}

Survey::TileFacts Survey::study(Gid gid) const {
    const TileMeaning meaning = meaningOf(reading_, *layerRules_, gid);
    TileFacts facts{0, wall_, false, meaning.own};
    if (meaning.own > Surface::Breakable || (!meaning.conventions && meaning.own == Surface::None))
        return {0, 0, false, meaning.own};
    facts.isRuled = !meaning.conventions;
    if (const AsTile* own = meaning.kind != nullptr ? meaning.kind->tile() : nullptr) {
        facts.plain = own->strength;
        facts.onCollision = own->strengthOnCollisionLayer;
        facts.opens = own->cell == sim::Cell::Walkable;
    }
    std::vector<Polygon> polygons;
    const Rect range = pixelsOf(CellRect{0, 0, 1, 1}.grown(reach_), level_.tileSize);
    for (const Outline& outline : meaning.blocking) {
        if (!outline.isLine)
            polygons.push_back(outline.points);
        if (meanings_.edition != Edition::One)
            facts.forms.push_back(formOf(outline, range));
    }
    forEachCovered(
        polygons, cellsUnderShapes(polygons, level_.tileSize, reach_), level_.tileSize,
        [&facts](const Covered& covered) {
            facts.pieces.push_back({covered.cells, covered.share, {covered.pieces.begin(), covered.pieces.end()}});
        });
    facts.hasShapes = !meaning.blocking.empty();
    if (!facts.hasShapes && !meaning.cell.points.empty() && meaning.cell.points[0] != Point{})
        facts.forms.push_back(formOf(meaning.cell, range));
    return facts;
}

inline const Survey::TileFacts& Survey::factsOf(Gid gid) {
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

void Survey::addTiles(const PlacedLayer& placed, bool isSolid) {
    const Layer& layer = *placed.layer;
    const std::uint32_t own = addSource(isSolid ? CollisionRule::CollisionLayer : CollisionRule::Tile, &layer);
    const std::uint32_t shaped = addSource(CollisionRule::TileShape, &layer);
    const std::uint32_t opened = addSource(CollisionRule::WalkableTile, &layer);
    const std::uint32_t ruled = addSource(CollisionRule::GameFile, &layer);
    if (const LayerRules* before = std::exchange(layerRules_, &meanings_.rulesOn(layer.key));
        before != nullptr && *before != *layerRules_) {
        facts_.clear();
        recent_ = {};
    }
    const bool givesAnother = meanings_.surfaceOf(layer.key) != Surface::None;
    // What must be whole cells moves by the nearest number of them.
    const Point offset = meanings_.offsetOf(placed);
    const CellPos shift = cellAt(toPoint(toVertex(offset)) + rectOf({}).centre(), level_.tileSize);
    const sim::Vertex rest = toVertex(toPoint(toVertex(offset)) - rectOf(shift).topLeft());
    // Only a layer that lies off the grid has cells that are shapes.
    const auto wholeCell =
        rest != sim::Vertex{} ? std::vector{formOf(cellOutlineOf(level_, {}))} : std::vector<Shared<sim::Form>>();
    // A line on the far side of a tile is filed under the next cell.
    const CellRect scan = CellRect{area_.col - shift.col, area_.row - shift.row, area_.cols, area_.rows}
                              .grown(reach_ + (rest != sim::Vertex{} ? 2 : 1))
                              .intersected(level_.extent);
    std::vector<Gid> line(static_cast<std::size_t>(scan.cols));
    for (int row = scan.row; row < scan.bottom(); ++row) {
        report(progress_, done_);
        layer.cells.readRow({scan.col, row}, line);
        for (std::size_t i = 0; i < line.size(); ++i) {
            if (withoutFlags(line[i]) == 0)
                continue;
            const TileFacts& facts = factsOf(line[i]);
            const Claim what = isSolid ? facts.onCollision : facts.plain;
            if ((what == 0 && !facts.hasShapes) || (givesAnother && facts.own == Surface::None))
                continue;
            const CellPos cell{scan.col + static_cast<int>(i) + shift.col, row + shift.row};

            if ((what != wall_ && what != 0) || (facts.forms.empty() && rest == sim::Vertex{})) {
                claim(cell, what, facts.opens ? opened : (facts.isRuled ? ruled : own));
            } else {
                claimRounded(cell, what, facts.isRuled ? ruled : own);
                for (const Shared<sim::Form>& form : facts.forms.empty() ? wholeCell : facts.forms)
                    addShape({form, toVertex(rectOf(cell).topLeft()) + rest, static_cast<std::uint32_t>(layer.key)});
            }
            for (const TileFacts::Piece& piece : facts.pieces)
                cover({piece.cells, piece.covered, piece.polygons}, cell, shaped);
        }
    }
}

void Survey::addObject(const Layer& layer, const WallObject& wall) {
    const CellRect touched = cellsAround(wall.bounds, level_.tileSize);
    if (touched.grown(1).intersected(area_).empty())
        return;
    const bool breaks = wall.surface == Surface::Breakable;
    if (meanings_.edition != Edition::One && !breaks)
        for (const Outline& outline : wall.outlines)
            addShape({formOf(outline), {}, static_cast<std::uint32_t>(wall.object->key)});
    const std::vector<Polygon> polygons = wall.polygons();
    if (polygons.empty() && !breaks)
        return;
    const std::uint32_t source =
        addSource(wall.rule != nullptr ? CollisionRule::GameFile : CollisionRule::Object, &layer, wall.object.get());
    const Claim breakable = kindNamed("breakable").tile()->strength;
    bool fillsACell = false;
    const auto look = [&fillsACell](const Covered& covered) { fillsACell = fillsACell || covered.share >= kHalfCell; };
    forEachCovered(polygons, touched.intersected(area_), level_.tileSize, [&](const Covered& covered) {
        look(covered);
        if (!breaks)
            cover(covered, {}, source);
        else if (covered.share >= kHalfCell)
            forEachCell(covered.cells, [&](CellPos cell) { claim(cell, breakable, source); });
    });

    const CellPos centre = cellAt(wall.bounds.centre(), level_.tileSize);
    if (!area_.contains(centre))
        return;
    if (!fillsACell)
        forEachCovered(polygons, touched.intersected(level_.extent.grown(1)), level_.tileSize, look);
    if (!fillsACell)
        breaks ? claim(centre, breakable, source) : claimRounded(centre, wall_, source);
}

} // namespace wallsnap
