#include <wallsnap/sim/venue.h>

#include <algorithm>
#include <map>
#include <utility>

namespace wallsnap::sim {
namespace {

/// Each side goes to the nearest line of the grid. What is left with no cell gets the one under its middle.
Box roundedToCells(const Box& box, const Grid& grid) {
    const CellPos middle{grid.colAt(box.centreX()), grid.rowAt(box.centreY())};
    const Box first = grid.boxOf({std::min(middle.col, grid.colAt(box.left + grid.cellWidth() / 2 - 1)),
                                  std::min(middle.row, grid.rowAt(box.top + grid.cellHeight() / 2 - 1))});
    const Box last = grid.boxOf({std::max(middle.col, grid.colAt(box.right() - grid.cellWidth() / 2)),
                                 std::max(middle.row, grid.rowAt(box.bottom() - grid.cellHeight() / 2))});
    return {first.left, first.top, last.right() - first.left, last.bottom() - first.top};
}

/// Those of the cells under `box` that the grid has.
template <typename Test>
bool anyCellUnder(const Grid& grid, const Box& box, const Test& test) {
    const auto [first, last] = grid.cellsUnder(box);
    const GridShape& shape = grid.shape();
    for (int row = std::max(first.row, shape.origin.row); row <= std::min(last.row, shape.origin.row + shape.rows - 1);
         ++row)
        for (int col = std::max(first.col, shape.origin.col);
             col <= std::min(last.col, shape.origin.col + shape.cols - 1); ++col)
            if (test(CellPos{col, row}))
                return true;
    return false;
}

std::shared_ptr<const Form> rectangleForm(Size size) {
    return std::make_shared<const Form>(Form::area(rectangleIn({0, 0, size.width, size.height})));
}

} // namespace

bool Fixtures::hasHazardIn(const Box& box) const {
    return (hazards.wallCount() > 0 &&
            anyCellUnder(hazards.grid(), box, [this](CellPos cell) { return hazards.at(cell) != Cell::Walkable; })) ||
           (!hazards.shapes().empty() && hazards.walls().shapeIn(box) != nullptr);
}

Venue::Venue(Space walls, Stepper stepper, std::shared_ptr<const Fixtures> fixtures)
    : space_(std::move(walls)), stepper_(stepper),
      fixtures_(fixtures ? std::move(fixtures) : std::make_shared<const Fixtures>()), gone_(fixtures_->things.size()) {
    std::map<std::pair<Subpixels, Subpixels>, std::shared_ptr<const Form>> forms;
    std::vector<Shape> still;
    for (const Thing& thing : fixtures_->things) {
        const bool isGate = thing.role == ThingRole::Gate;
        const Box& box = boxes_.emplace_back(isGate && stepper == Stepper::Classic && !thing.rail.moves()
                                                 ? roundedToCells(thing.box, space_.grid())
                                                 : thing.box);
        std::shared_ptr<const Form>& form = forms[{box.width, box.height}];
        form = form ? form : rectangleForm(box.size());
        (thing.rail.moves() ? movingThings_ : still)
            .push_back({form, {box.left, box.top}, static_cast<std::uint32_t>(boxes_.size() - 1)});
        coinsLeft_ += thing.role == ThingRole::Coin ? 1 : 0;
        hasMovingBarriers_ = hasMovingBarriers_ || (isGate && thing.rail.moves());
    }
    stillThings_ = Shapes(space_.shape(), std::move(still));
    hasMovingBarriers_ = hasMovingBarriers_ || std::ranges::any_of(fixtures_->movers, [](const Mover& mover) {
                             return mover.role == MoverRole::Wall || mover.role == MoverRole::Ledge;
                         });
    hasBarriers_ = hasMovingBarriers_ || !std::ranges::all_of(fixtures_->ledges, &Shapes::empty);
    for (std::size_t i = 0; i < boxes_.size(); ++i)
        lay(i, true);
}

bool Venue::fillsCells(std::size_t gate) const {
    return roundedToCells(boxes_[gate], space_.grid()) == boxes_[gate];
}

bool Venue::hasShutGateIn(CellPos cell) const {
    bool found = false;
    forEachThingIn(space_.grid().boxOf(cell), 0, [&](std::size_t index) {
        const Thing& thing = fixtures_->things[index];
        found = found || (thing.role == ThingRole::Gate && !thing.rail.moves() && fillsCells(index));
    });
    return found;
}

void Venue::set(CellPos pos, Cell cell) {
    space_.set(pos, cell == Cell::Walkable && hasShutGateIn(pos) ? kGateCell : cell);
}

void Venue::lay(std::size_t gate, bool shut) {
    if (const Thing& thing = fixtures_->things[gate]; thing.role != ThingRole::Gate || thing.rail.moves())
        return;
    const Box& box = boxes_[gate];
    if (fillsCells(gate)) {
        (void)anyCellUnder(space_.grid(), box, [&](CellPos cell) {
            if (space_.at(cell) == (shut ? Cell::Walkable : kGateCell))
                set(cell, shut ? kGateCell : Cell::Walkable);
            return false;
        });
        return;
    }
    const Shape own{rectangleForm(box.size()), {box.left, box.top}, kGateOwner};
    const std::optional<CellRange> cells = space_.shapes().cellsOf(own);
    if (!cells)
        return;
    std::vector<Shape> shapes;
    for (const Shape* shape : space_.shapes().in(*cells))
        shapes.push_back(*shape);
    if (shut)
        shapes.push_back(own);
    else if (const auto found = std::ranges::find(shapes, own); found != shapes.end())
        shapes.erase(found);
    space_.shapes().replace(*cells, std::move(shapes));
}

void Venue::setGone(std::size_t thing, bool gone) {
    if (gone_[thing] == gone)
        return;
    gone_[thing] = gone;
    if (fixtures_->things[thing].role == ThingRole::Coin)
        coinsLeft_ += gone ? -1 : 1;
    lay(thing, !gone);
}

Space Venue::takeWalls() && {
    for (std::size_t i = 0; i < boxes_.size(); ++i)
        setGone(i, true);
    return std::move(space_);
}

bool Venue::hurts(const Box& box, std::int32_t clock) const {
    return fixtures_->hasHazardIn(box) || std::ranges::any_of(fixtures_->movers, [&](const Mover& mover) {
               if (mover.role != MoverRole::Hazard || !mover.rail.rangeOf(mover.box).overlaps(box))
                   return false;
               const Vertex by = mover.rail.offsetAt(clock);
               return std::ranges::any_of(mover.shapes, [&](const Shape& shape) {
                   return shape.overlaps(movedBy(box, {-by.x, -by.y}));
               });
           });
}

} // namespace wallsnap::sim
