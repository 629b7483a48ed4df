#include "forms.h"

#include <polyclipping/clipper.hpp>
#include <set>
#include <utility>

namespace wallsnap {
namespace {

ClipperLib::Paths toClipper(const std::vector<sim::Path>& paths, sim::Vertex by = {}) {
    ClipperLib::Paths converted;
    for (const sim::Path& path : paths) {
        ClipperLib::Path& own = converted.emplace_back();
        for (const sim::Vertex corner : path)
            own.emplace_back(corner.x + by.x, corner.y + by.y);
    }
    return converted;
}

ClipperLib::Paths difference(const ClipperLib::Paths& whole, const ClipperLib::Paths& taken,
                             ClipperLib::PolyFillType ofTaken) {
    ClipperLib::Clipper clipper;
    clipper.AddPaths(whole, ClipperLib::ptSubject, true);
    clipper.AddPaths(taken, ClipperLib::ptClip, true);
    ClipperLib::Paths rest;
    clipper.Execute(ClipperLib::ctDifference, rest, ClipperLib::pftEvenOdd, ofTaken);
    return rest;
}

/// Clipper may join two pieces by running along a level line and back, which would be a wall with no thickness.
std::vector<sim::Path> withoutBridges(const std::vector<sim::Path>& rings) {
    std::multiset<std::pair<sim::Vertex, sim::Vertex>> links; // Each edge, from either end.
    const auto link = [&links](sim::Vertex a, sim::Vertex b) { links.insert({{a, b}, {b, a}}); };
    std::set<std::pair<sim::Subpixels, sim::Subpixels>> ends; // y and x, where an odd number of level edges end.
    const sim::Form whole = sim::Form::area(rings);
    for (const sim::Edge& edge : whole.edges()) {
        if (edge.from.y != edge.to.y) {
            link(edge.from, edge.to);
            continue;
        }
        for (const sim::Vertex end : {edge.from, edge.to})
            if (ends.erase({end.y, end.x}) == 0)
                ends.insert({end.y, end.x});
    }
    for (auto end = ends.begin(); end != ends.end(); std::advance(end, 2))
        link({end->second, end->first}, {std::next(end)->second, end->first});
    std::vector<sim::Path> parted;
    while (!links.empty()) {
        sim::Path& ring = parted.emplace_back();
        for (sim::Vertex at = links.begin()->first; ring.empty() || at != ring.front();) {
            ring.push_back(at);
            at = links.extract(links.lower_bound({at, {INT32_MIN, INT32_MIN}})).value().second;
            links.erase(links.find({at, ring.back()}));
        }
    }
    return parted;
}

sim::Form areaWithout(const sim::Form& form, const std::vector<sim::Box>& holes) {
    std::vector<sim::Path> paths(holes.size());
    std::ranges::transform(holes, paths.begin(), sim::rectangleIn);
    std::vector<sim::Path> rings;
    for (const ClipperLib::Path& ring : difference(toClipper(form.paths()), toClipper(paths), ClipperLib::pftNonZero)) {
        sim::Path& own = rings.emplace_back();
        for (const ClipperLib::IntPoint& corner : ring)
            own.push_back({static_cast<sim::Subpixels>(corner.X), static_cast<sim::Subpixels>(corner.Y)});
    }
    return sim::Form::area(withoutBridges(rings));
}

/// Cuts off what no position can hold. What is left runs along that border, far outside any map.
Polygon withinReach(const Outline& outline) {
    const double farthest = toPixels(toSubpixels(INFINITY));
    Polygon points = outline.points;
    for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        const auto excessOf = [&](Point point) { return point.x * way.x + point.y * way.y - farthest; };
        const Polygon before = std::exchange(points, {});
        for (std::size_t i = 0; i < before.size(); ++i) {
            const Point from = before[i];
            const Point to = outline.isLine && i + 1 == before.size() ? from : before[(i + 1) % before.size()];
            if (excessOf(from) <= 0)
                points.push_back(from);
            if ((excessOf(from) <= 0) == (excessOf(to) <= 0))
                continue;
            const double share = excessOf(from) / (excessOf(from) - excessOf(to));
            if (const Point cut{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
                std::isfinite(cut.x + cut.y))
                points.push_back(cut);
        }
    }
    return points;
}

bool isFlat(const sim::Path& ring) {
    const auto other = std::ranges::find_if(ring, [&ring](sim::Vertex corner) { return corner != ring[0]; });
    return std::all_of(other, ring.end(), [&](sim::Vertex corner) {
        return std::int64_t{other->x - ring[0].x} * (corner.y - ring[0].y) ==
               std::int64_t{other->y - ring[0].y} * (corner.x - ring[0].x);
    });
}

} // namespace

Shared<sim::Form> formOf(const Outline& outline, const std::optional<Rect>& range) {
    const Polygon points = withinReach(outline);
    sim::Path path(points.size());
    std::ranges::transform(points, path.begin(), [&range](Point point) {
        return toVertex(
            range ? Point{std::clamp(point.x, range->x, range->right()), std::clamp(point.y, range->y, range->bottom())}
                  : point);
    });
    return share(outline.isLine || isFlat(path) ? sim::Form::lines(path) : sim::Form::area(path));
}

std::optional<sim::Box> rectangleOf(const sim::Form& form) {
    const std::span<const sim::Edge> edges = form.edges();
    if (edges.size() != 4 || !form.isFilled() || form.faceFor(sim::Direction::Up).corners.empty() ||
        std::ranges::any_of(edges, &sim::Edge::isSlanted))
        return std::nullopt;
    const auto [low, high] = std::minmax({edges[0].from, edges[1].from, edges[2].from, edges[3].from});
    return sim::Box{low.x, low.y, high.x - low.x, high.y - low.y};
}

std::optional<CellRect> wholeCellsOf(const sim::Shape& shape, PixelSize cell) {
    const std::optional<sim::Box> box = rectangleOf(*shape.form);
    const sim::Size size{sim::pixels(cell.width), sim::pixels(cell.height)};
    if (!box || (box->left + shape.at.x) % size.width != 0 || (box->top + shape.at.y) % size.height != 0 ||
        box->width % size.width != 0 || box->height % size.height != 0)
        return std::nullopt;
    return CellRect{(box->left + shape.at.x) / size.width, (box->top + shape.at.y) / size.height,
                    box->width / size.width, box->height / size.height};
}

sim::Shape withoutCells(sim::Shape shape, const sim::Space& holes) {
    if (holes.wallCount() == 0)
        return shape;
    const sim::Grid grid = holes.grid();
    const sim::Box bounds = shape.bounds();
    const sim::Subpixels more = shape.form->isFilled() ? 0 : 1;
    const CellRect cells = toCellRect(grid.cellsUnder({bounds.left - more, bounds.top - more, bounds.width + 2 * more,
                                                       bounds.height + 2 * more}))
                               .intersected(extentOf(holes.shape()));
    std::vector<sim::Box> boxes;
    for (int row = cells.row; row < cells.bottom(); ++row) {
        for (int col = cells.col, end = 0; col < cells.right(); col = end) {
            end = col + 1 < cells.right() ? std::min(holes.endOfRun({col, row}), cells.right()) : col + 1;
            const sim::Box first = grid.boxOf({col, row});
            if (holes.at({col, row}) != sim::Cell::Walkable)
                boxes.push_back(shape.toForm({first.left, first.top, first.width * (end - col), first.height}));
        }
    }
    if (!boxes.empty())
        shape.form = share(
            (shape.form->isFilled() ? areaWithout : linesWithout)(*shape.form, boxes).spanning(shape.form->bounds()));
    return shape;
}

sim::Form partIn(const sim::Form& form, const Rect& area) {
    const sim::Box& bounds = form.bounds();
    const sim::Box all{bounds.left - 2, bounds.top - 2, bounds.width + 4, bounds.height + 4};
    const sim::Vertex low = toVertex(area.topLeft()) + (form.isFilled() ? sim::Vertex{} : sim::Vertex{-1, -1});
    const sim::Vertex high = toVertex(area.bottomRight());
    std::vector<sim::Box> outside{{all.left, all.top, low.x - all.left, all.height},
                                  {all.left, all.top, all.width, low.y - all.top},
                                  {high.x, all.top, all.right() - high.x, all.height},
                                  {all.left, high.y, all.width, all.bottom() - high.y}};
    std::erase_if(outside, [](const sim::Box& box) { return box.width <= 0 || box.height <= 0; });
    return (form.isFilled() ? areaWithout : linesWithout)(form, outside);
}

bool isCoveredByShapes(const sim::Walls& walls, const sim::Box& box) {
    std::vector<const sim::Shape*> crossing;
    const bool liesInOne = walls.anyShapeUnder(box, [&](const sim::Shape& shape) {
        const sim::Box own = shape.toForm(box);
        if (!shape.form->isFilled() || !shape.form->overlaps(own))
            return false;
        if (std::ranges::none_of(crossing, [&shape](const sim::Shape* known) { return *known == shape; }))
            crossing.push_back(&shape);
        return !shape.form->anyEdgeNear(own, [&own](const sim::Edge& edge) {
            return sim::Form::lines({edge.from, edge.to}).overlaps(own);
        });
    });
    if (liesInOne || crossing.size() < 2)
        return liesInOne;
    ClipperLib::Paths rest = toClipper({sim::rectangleIn(box)});
    for (const sim::Shape* shape : crossing)
        rest = difference(rest, toClipper(shape->form->paths(), shape->at), ClipperLib::pftEvenOdd);
    return rest.empty();
}

// Clipper keeps some lines on the side of a hole, and drops others.
sim::Form linesWithout(const sim::Form& form, const std::vector<sim::Box>& holes) {
    std::vector<sim::Path> rest;
    for (const sim::Edge& edge : form.edges()) {
        const Point from = toPoint(edge.from);
        const Point way = toPoint(edge.to) - from;
        std::vector<std::pair<double, double>> gone{{1, 1}}; // As shares of the way.
        for (const sim::Box& hole : holes) {
            std::pair<double, double> part{0, 1};
            const auto keepWithin = [&part](double low, double high, double length) {
                if (length != 0)
                    part = {std::max(part.first, std::min(low / length, high / length)),
                            std::min(part.second, std::max(low / length, high / length))};
                else if (low > 0 || high < 0)
                    part = {1, 0};
            };
            const Rect own = toRect(hole).moved(Point{} - from);
            keepWithin(own.x, own.right(), way.x);
            keepWithin(own.y, own.bottom(), way.y);
            if (part.first < part.second)
                gone.push_back(part);
        }
        std::ranges::sort(gone);
        const auto at = [&](double share) { return toVertex(from + Point{way.x * share, way.y * share}); };
        for (double done = 0; const auto& [start, end] : gone) {
            if (start > done)
                rest.push_back({at(done), at(start)});
            done = std::max(done, end);
        }
    }
    return sim::Form::lines(rest);
}

} // namespace wallsnap
