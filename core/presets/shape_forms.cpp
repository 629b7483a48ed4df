#include "shape_forms.h"

#include "forms.h"
#include "text.h"

namespace wallsnap {
namespace {

constexpr int kStairPx = 2;

/// Rectangles that cover a form: exactly where its edges are upright or level, and a pixel thick where it has no
/// thickness.
std::vector<sim::Box> stairsOver(const sim::Form& form, const sim::Box& map) {
    const sim::Box& bounds = form.bounds();
    std::set<sim::Subpixels> ys{bounds.top, bounds.bottom()};
    std::vector<sim::Box> boxes;
    const bool isSlanted = std::ranges::any_of(form.edges(), &sim::Edge::isSlanted);
    for (sim::Subpixels y = std::max(bounds.top, map.top);
         isSlanted && y < std::min(bounds.bottom(), map.bottom() + sim::pixels(kStairPx)); y += sim::pixels(kStairPx))
        ys.insert(y);
    for (const sim::Edge& edge : form.edges()) {
        if (edge.from.y == edge.to.y || (!isSlanted && !form.isFilled()))
            ys.insert({edge.from.y, edge.to.y});
        if (edge.from.y == edge.to.y && !form.isFilled())
            boxes.push_back({std::min(edge.from.x, edge.to.x), edge.from.y, std::abs(edge.to.x - edge.from.x), 0});
    }
    std::map<std::pair<sim::Subpixels, sim::Subpixels>, std::size_t> latest; // by left edge and width
    for (auto top = ys.begin(), bottom = std::next(top); bottom != ys.end(); top = bottom++) {
        for (const sim::Box& part : form.slice(*top, *bottom)) {
            const auto [above, isNew] = latest.try_emplace({part.left, part.width}, boxes.size());
            if (!isNew && boxes[above->second].bottom() == part.top) {
                boxes[above->second].height += part.height;
            } else {
                above->second = boxes.size();
                boxes.push_back(part);
            }
        }
    }
    for (sim::Box& box : boxes)
        if (box.width == 0 || box.height == 0)
            box = sim::Box::around(
                box.centreX(), box.centreY(),
                {box.width == 0 ? sim::kPixel : box.width, box.height == 0 ? sim::kPixel : box.height});
    return boxes;
}

/// A convex ring in pieces of at most eight corners, the most that Box2D takes.
void addConvexPieces(const sim::Path& ring, std::vector<sim::Path>& pieces) {
    constexpr std::size_t kMostCorners = 8;
    if (ring.size() <= kMostCorners) {
        pieces.push_back(ring);
        return;
    }
    // Slices from the middle, since pieces cut off the rim would be too thin for a physics engine.
    Point middle;
    for (const sim::Vertex corner : ring)
        middle = middle + toPoint(corner);
    const auto count = static_cast<double>(ring.size());
    const sim::Vertex hub = toVertex({middle.x / count, middle.y / count});
    const auto spansHalfATurn = [hub](sim::Vertex from, sim::Vertex next, sim::Vertex to) {
        const auto turnTo = [&](sim::Vertex end) {
            return std::int64_t{from.x - hub.x} * (end.y - hub.y) - std::int64_t{from.y - hub.y} * (end.x - hub.x);
        };
        return turnTo(to) == 0 || (turnTo(to) > 0) != (turnTo(next) > 0);
    };
    for (std::size_t i = 0; i < ring.size();) {
        sim::Path& piece = pieces.emplace_back(sim::Path{hub, ring[i], ring[(i + 1) % ring.size()]});
        for (++i; i < ring.size() && piece.size() < kMostCorners &&
                  !spansHalfATurn(piece[1], piece[2], ring[(i + 1) % ring.size()]);
             ++i)
            piece.push_back(ring[(i + 1) % ring.size()]);
    }
}

class ObjectList {
public:
    void add(const sim::Box& box, sim::Vertex by) {
        Node xml = elementAt(sim::Vertex{box.left, box.top} + by);
        xml.setNumber("width", toPixels(box.width));
        xml.setNumber("height", toPixels(box.height));
        objects_.push_back(share(objectFrom(std::move(xml))));
    }
    void add(const sim::Path& path, sim::Vertex by, const char* element) {
        std::string list;
        for (const sim::Vertex corner : path)
            list += (list.empty() ? "" : " ") + formatNumber(toPixels(corner.x - path[0].x)) + "," +
                    formatNumber(toPixels(corner.y - path[0].y));
        Node xml = elementAt(path[0] + by);
        xml.append(Node::element(element, {{"points", list}}));
        objects_.push_back(share(objectFrom(std::move(xml))));
    }
    [[nodiscard]] std::vector<Shared<Object>> take() { return std::move(objects_); }

private:
    [[nodiscard]] static Node elementAt(sim::Vertex corner) {
        return Node::element(
            "object", {{"id", "0"}, {"x", formatNumber(toPixels(corner.x))}, {"y", formatNumber(toPixels(corner.y))}});
    }

    std::vector<Shared<Object>> objects_;
};

} // namespace

std::vector<Shared<Object>> objectsFor(const sim::Space& walls, Preset::Shapes form, Notes& notes) {
    ObjectList objects;
    const sim::Box map = wholeOf(walls.shape());
    std::size_t changed = 0;
    for (const sim::Shape* shape : walls.shapes().all()) {
        const sim::Form& own = *shape->form;
        std::vector<sim::Path> paths = own.paths();
        const bool isConvex = own.isFilled() && !own.faceFor(sim::Direction::Up).corners.empty();
        if (const std::optional<sim::Box> rectangle = rectangleOf(own)) {
            objects.add(*rectangle, shape->at);
        } else if (form == Preset::Shapes::Rectangles) {
            for (const sim::Box& box : stairsOver(own, shape->toForm(map)))
                objects.add(box, shape->at);
            changed += !own.isFilled() || std::ranges::any_of(own.edges(), &sim::Edge::isSlanted) ? 1U : 0U;
        } else if (own.isFilled() && form == Preset::Shapes::Polygons && paths.size() == 1) {
            objects.add(paths[0], shape->at, "polygon");
        } else if (isConvex) {
            std::vector<sim::Path> pieces;
            addConvexPieces(paths[0], pieces);
            for (const sim::Path& piece : pieces)
                objects.add(piece, shape->at, "polygon");
        } else {
            for (sim::Path& path : paths) {
                if (own.isFilled())
                    path.push_back(path.front());
                objects.add(path, shape->at, "polyline");
            }
            changed += own.isFilled() ? 1U : 0U;
        }
    }
    if (changed > 0 && form == Preset::Shapes::Rectangles)
        notes.push_back("Arcade physics takes only upright rectangles, so slants and curves go out as steps of " +
                        std::to_string(kStairPx) +
                        " px, and lines as 1 px thick. Walls that grow so: " + std::to_string(changed) + ".");
    else if (changed > 0)
        notes.push_back(
            "Walls that the engine cannot take as polygons, being concave or having holes, go out as closed lines: " +
            std::to_string(changed) + ". They stop a body from outside, and are hollow.");
    return objects.take();
}

} // namespace wallsnap
