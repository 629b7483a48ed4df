#include "plain_shapes.h"

namespace wallsnap::test {
namespace {

struct Fraction {
    std::int64_t over = 0;
    std::int64_t under = 1; ///< Above zero.

    [[nodiscard]] bool operator<(Fraction other) const { return over * other.under < other.over * under; }
};

} // namespace

bool plainlyCrosses(const sim::Edge& edge, const sim::Box& box) {
    // The part of the edge, from 0 to 1, that is strictly between both pairs of sides.
    Fraction enters{0};
    Fraction leaves{1};
    const auto clip = [&](std::int64_t from, std::int64_t to, std::int64_t low, std::int64_t high) {
        if (from == to)
            return low < from && from < high;
        enters = std::max(enters, Fraction{from < to ? low - from : from - high, std::abs(to - from)});
        leaves = std::min(leaves, Fraction{from < to ? high - from : from - low, std::abs(to - from)});
        return enters < leaves;
    };
    return clip(edge.from.x, edge.to.x, box.left, box.right()) && clip(edge.from.y, edge.to.y, box.top, box.bottom());
}

bool plainlyOverlaps(const sim::Shape& shape, const sim::Box& box) {
    bool holdsCorner = false; // The middle of the box's first subpixel.
    for (const sim::Edge& own : shape.form->edges()) {
        const sim::Edge edge = own.moved(shape.at);
        if (plainlyCrosses(edge, box))
            return true;
        const auto [left, right] = std::minmax(edge.from, edge.to);
        const auto twice = [](std::int64_t from, std::int64_t to) { return 2 * (to - from); };
        if (left.x <= box.left && box.left < right.x &&
            (twice(left.y, box.top) + 1) * twice(left.x, right.x) >
                twice(left.y, right.y) * (twice(left.x, box.left) + 1))
            holdsCorner = !holdsCorner;
    }
    return holdsCorner && shape.form->isFilled();
}

bool isPlainlyClear(const sim::Space& space, const sim::Box& box) {
    return space.grid().isClear(box) && std::ranges::none_of(space.shapes().all(), [&box](const sim::Shape* shape) {
               return plainlyOverlaps(*shape, box);
           });
}

sim::Shape randomShape(Dice& dice, const sim::Box& frame, sim::Subpixels pitch) {
    const auto corner = [&] {
        return sim::Vertex{dice.roll(0, frame.width / pitch) * pitch, dice.roll(0, frame.height / pitch) * pitch};
    };
    sim::Path path(static_cast<std::size_t>(dice.oneIn(5) ? dice.roll(7, 20) : dice.roll(2, 5)));
    std::ranges::generate(path, corner);
    const sim::Box box{std::min(path[0].x, path[1].x), std::min(path[0].y, path[1].y), std::abs(path[0].x - path[1].x),
                       std::abs(path[0].y - path[1].y)};
    const std::array forms{
        sim::Form::area(path),
        sim::Form::lines(path),
        sim::Form::area(sim::rectangleIn(box)),
        sim::Form::area(sim::ellipseIn(box)),
        sim::Form::area(sim::capsuleIn(box)),
        sim::Form::area({path[0], path[1], path[1] + sim::Vertex{dice.roll(-1, 1), dice.roll(-1, 1)}})};
    return {share(dice.pick(forms)), {frame.left, frame.top}, static_cast<std::uint32_t>(dice.roll(1, 9))};
}

sim::Path pathOf(const std::vector<Point>& points) {
    sim::Path path(points.size());
    std::ranges::transform(points, path.begin(), [](Point point) {
        return sim::Vertex{toSubpixels(point.x), toSubpixels(point.y)};
    });
    return path;
}

void addShapes(sim::Space& space, const std::vector<sim::Form>& forms) {
    std::vector<sim::Shape> shapes;
    for (const sim::Shape* shape : space.shapes().all())
        shapes.push_back(*shape);
    for (const sim::Form& form : forms)
        shapes.push_back({share(form)});
    space.shapes() = sim::Shapes(space.shape(), std::move(shapes));
}

} // namespace wallsnap::test
