#include "picking.h"
#include "shape_commands.h"
#include "shape_objects.h"
#include "tool.h"

#include <numbers>

namespace wallsnap {
namespace {

/// The middle of the first object that waits for a path, if one does.
std::optional<Point> startOfPath(const Workbench& bench) {
    const std::optional<PlacedObject> first =
        bench.awaitingPath.empty() ? std::nullopt : findObject(bench.level(), bench.awaitingPath.front());
    return first ? std::optional(gripOf(bench.level(), bench.document().cast(), *first).handle({0, 0})) : std::nullopt;
}

/// A path goes by whole cells, unless Ctrl is held.
Point pointFor(const Workbench& bench, const Pointer& pointer) {
    const std::optional<Point> start = startOfPath(bench);
    if (!start)
        return snapped(bench, pointer, pointer.position);
    const PixelSize cell = pointer.control ? PixelSize{1, 1} : bench.level().tileSize;
    const Point way = pointer.position - *start;
    return *start + Point{std::round(way.x / cell.width) * cell.width, std::round(way.y / cell.height) * cell.height};
}

/// A point for each click, until the first or the last one is clicked again. A drag gives a point at either end.
class Sketch : public Drag {
public:
    Sketch(Workbench& bench, const Pointer& pointer)
        : bench_(bench), isLine_(bench.kit().tool == ToolId::PlacePolyline),
          followers_(bench.awaitingPath), points_{
                                              startOfPath(bench).value_or(snapped(bench, pointer, pointer.position))} {}

    Hint move(const Pointer& pointer) override {
        Hint hint{.path = points_};
        hint.path.push_back(closes(pointer) ? points_.front() : nextPoint(pointer));
        if (closes(pointer))
            hint.text = QObject::tr("Close it");
        else if (isEnough() && repeats(pointer))
            hint.text = QObject::tr("Click again to finish");
        return hint;
    }

    bool goesOn(const Pointer& released) override {

        if (released.button == Button::Right)
            return false;
        if (closes(released)) {
            if (!followers_.empty())
                isLine_ = false;
            if (isLine_)
                points_.push_back(points_.front());
            return false;
        }
        if (repeats(released))
            return !isEnough();
        points_.push_back(nextPoint(released));
        return true;
    }

    bool stepBack() override {
        points_.pop_back();
        return !points_.empty();
    }

    void finish() override {
        if (!followers_.empty()) {
            if (isEnough())
                bench_.document().apply(QObject::tr("Draw Path"), [&](Level& level) {
                    addPath(level, followers_, pathObject({points_, isLine_}));
                });
            bench_.toolbox().setTool(ToolId::Select);
            return;
        }
        Key key = Key::None;
        if (isEnough() && bench_.document().apply(
                              isLine_ ? QObject::tr("Draw Polyline") : QObject::tr("Draw Polygon"), [&](Level& level) {
                                  key = addDrawnShape(level, bench_, pathObject({points_, isLine_}));
                              })) {
            bench_.selectCells({});
            bench_.selectObjects({key});
        }
    }

private:
    [[nodiscard]] bool isEnough() const { return points_.size() >= (isLine_ ? 2U : 3U); }
    [[nodiscard]] bool isOn(const Pointer& pointer, Point point) const {
        return nextPoint(pointer) == point || distanceBetween(pointer.position, point) <= pointer.grabRadius();
    }
    [[nodiscard]] bool repeats(const Pointer& pointer) const { return isOn(pointer, points_.back()); }
    [[nodiscard]] bool closes(const Pointer& pointer) const {
        return points_.size() >= 3 && isOn(pointer, points_.front());
    }

    /// With Shift, straight or diagonal from the last.
    [[nodiscard]] Point nextPoint(const Pointer& pointer) const {
        const Point at = pointFor(bench_, pointer);
        const Point way = at - points_.back();
        const double length = std::max(std::abs(way.x), std::abs(way.y));
        const auto along = [length](double part) {
            return std::abs(part) > length * (std::numbers::sqrt2 - 1) ? std::copysign(length, part) : 0;
        };
        return pointer.shift ? points_.back() + Point{along(way.x), along(way.y)} : at;
    }

    Workbench& bench_;
    bool isLine_;
    std::vector<Key> followers_;
    Polygon points_;
};

std::unique_ptr<Drag> pressPath(Workbench& bench, const Pointer& pointer) {
    if (pointer.button == Button::Left)
        return std::make_unique<Sketch>(bench, pointer);
    bench.toolbox().setTool(ToolId::Select);
    return nullptr;
}

Hint hoverPath(Workbench& bench, const Pointer& pointer) {
    Hint hint{.path = {pointFor(bench, pointer)}};
    if (const std::optional<Point> start = startOfPath(bench))
        hint.path.insert(hint.path.begin(), *start);
    return hint;
}

} // namespace

Tool pathTool() {
    return {pressPath, hoverPath};
}

} // namespace wallsnap
