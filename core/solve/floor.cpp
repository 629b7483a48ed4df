#include "floor.h"

#include "forms.h"

#include <map>

namespace wallsnap {

Floor::Floor(const sim::Space& space, std::int64_t mostPieces)
    : walls_(space.walls()), cells_(Area::floorOf(space)), shapes_(space.shapes().all()), mostPieces_(mostPieces) {}

sim::Subpixels Floor::stepFor(sim::Subpixels height) const {
    constexpr sim::Subpixels kFinest = 8;
    const double mapHeight = 1.0 * grid().shape().rows * grid().cellHeight();
    double rows = 0; // In subpixels, as if each shape had its own.
    for (const sim::Shape* shape : shapes_)
        if (!rectangleOf(*shape->form))
            rows += std::min(mapHeight, 1.0 * shape->form->bounds().height + height);
    const double runsInARow = static_cast<double>(cells_.pieceCount()) / grid().shape().rows + 1;
    const double pieces = rows + std::min(rows, mapHeight) * runsInARow;
    sim::Subpixels step = kFinest;
    while (pieces / step > static_cast<double>(mostPieces_) && step < sim::pixels(4096))
        step *= 2;
    return step;
}

template <typename BoxesOf>
Area Floor::overShapes(sim::Subpixels step, const BoxesOf& boxesOf) const {
    const Rect map = toRect(wholeOf(grid().shape()));
    std::map<std::tuple<const sim::Form*, sim::Subpixels, sim::Subpixels>, std::vector<sim::Box>> known;
    std::vector<sim::Box> boxes;
    for (const sim::Shape* shape : shapes_) {
        // The rows of the lattice that it has within the map, as the form sees them.
        const sim::Box bounds = shape->bounds();
        const sim::Subpixels top = floorDiv(std::max(bounds.top, toSubpixels(map.y)), step) * step - shape->at.y;
        const sim::Subpixels bottom = std::min(bounds.bottom(), toSubpixels(map.bottom())) - shape->at.y;
        const auto [entry, isNew] = known.try_emplace({shape->form.get(), top, bottom});
        if (isNew)
            entry->second = boxesOf(*shape->form, top, bottom);
        for (const sim::Box& box : entry->second)
            boxes.push_back(box.moved(sim::Axis::X, shape->at.x).moved(sim::Axis::Y, shape->at.y));
    }
    return Area::of(std::move(boxes));
}

Area Floor::open() const {
    if (shapes_.empty())
        return cells_;
    const sim::Subpixels step = std::max(stepFor(0), sim::kPixel / 4);
    return cells_ - overShapes(step, [step](const sim::Form& form, sim::Subpixels top, sim::Subpixels bottom) {
               if (const std::optional<sim::Box> rectangle = rectangleOf(form))
                   return std::vector{*rectangle};
               std::vector<sim::Box> boxes;
               for (; top < bottom && form.isFilled(); top += step)
                   for (const sim::Box& part : form.slice(top + step / 2, top + step / 2 + 1))
                       boxes.push_back({part.left, top, part.width, step});
               return boxes;
           });
}

Area Floor::spotsFor(sim::Size size) const {
    if (shapes_.empty())
        return cells_.eroded(size);
    // With a step of at most half the box, the slices of neighbouring rows overlap, and so leave no way through an
    // edge.
    const sim::Subpixels step = std::max(1, std::min(stepFor(size.height), size.height / 2));
    return cells_.eroded(size) -
           overShapes(step, [&](const sim::Form& form, sim::Subpixels top, sim::Subpixels bottom) {
               if (const std::optional<sim::Box> rectangle = rectangleOf(form))
                   return std::vector{spotsOver(*rectangle, size)};
               std::vector<sim::Box> boxes;
               for (const sim::Edge& edge : form.edges()) {
                   const auto [low, high] = std::minmax(edge.from, edge.to);
                   if (!edge.isSlanted())
                       boxes.push_back(spotsOver({low.x, low.y, high.x - low.x, high.y - low.y}, size));
               }
               // From any spot in a row of the lattice, a box covers this slice.
               for (top -= (size.height / step + 1) * step; top < bottom; top += step)
                   for (const sim::Box& part : form.slice(top + step - 1, top + size.height))
                       boxes.push_back({part.left - size.width + 1, top, part.width + size.width - 1, step});
               return boxes;
           });
}

} // namespace wallsnap
