#include "object_edits.h"
#include "outline.h"
#include "picking.h"
#include "tool.h"

namespace wallsnap {
namespace {

class ObjectMove : public Drag {
public:
    ObjectMove(Workbench& bench, Point from, Point corner)
        : bench_(bench), transaction_(bench.document()), from_(from), corner_(corner) {}

    Hint move(const Pointer& pointer) override {
        const Point travel = pointer.position - from_;
        // A click that wobbles must not move anything.
        moving_ = moving_ || std::hypot(travel.x, travel.y) > pointer.grabRadius / 2;
        if (moving_)
            transaction_.preview([&](Level& level) {
                moveObjects(level, bench_.selectedObjects(), snapped(bench_, pointer, corner_ + travel) - corner_);
            });
        return {.cursor = Qt::SizeAllCursor};
    }
    void finish() override { transaction_.commit(QObject::tr("Move")); }

private:
    Workbench& bench_;
    Transaction transaction_;
    Point from_;
    Point corner_;
    bool moving_ = false;
};

Qt::CursorShape cursorFor(CellPos side) {
    if (side.col == 0 || side.row == 0)
        return side.col == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    return side.col == side.row ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

struct Handle {
    Key object = Key::None;
    Grip grip;
    CellPos side;
};

class ObjectResize : public Drag {
public:
    ObjectResize(Workbench& bench, const Handle& handle, Point from)
        : bench_(bench), transaction_(bench.document()), handle_(handle),
          slip_(handle.grip.handle(handle.side) - from) {}

    Hint move(const Pointer& pointer) override {
        const Grip& grip = handle_.grip;
        const Point at = snapped(bench_, pointer, rotated(pointer.position + slip_, grip.pivot, -grip.rotationDegrees));
        Rect rect = grip.rect;
        const auto stretch = [](double& low, double& length, int side, double to) {
            const double high = low + length;
            if (side != 0)
                length = std::max(1.0, std::round(side > 0 ? to - low : high - to));
            if (side < 0)
                low = high - length;
        };
        stretch(rect.x, rect.width, handle_.side.col, at.x);
        stretch(rect.y, rect.height, handle_.side.row, at.y);
        transaction_.preview([&](Level& level) {
            if (grip.isCharacter)
                setBox(level, handle_.object, rect);
            else if (const std::optional<PlacedObject> placed = findObject(level, handle_.object))
                setFrame(level, handle_.object, rect.moved(Point{} - placed->offset));
        });
        return {.cursor = cursorFor(handle_.side), .text = sizeText(rect.width, rect.height) + " px"};
    }
    void finish() override { transaction_.commit(QObject::tr("Resize")); }

private:
    Workbench& bench_;
    Transaction transaction_;
    Handle handle_;
    Point slip_;
};

class RubberBand : public Drag {
public:
    RubberBand(Workbench& bench, Point from, bool adds) : bench_(bench), from_(from), adds_(adds) {}

    Hint move(const Pointer& pointer) override {
        area_ = Rect::spanning(from_, pointer.position);
        return {.band = area_, .cursor = Qt::ArrowCursor};
    }
    void finish() override {
        std::vector<Key> keys = adds_ ? bench_.selectedObjects() : std::vector<Key>();
        if (area_.width > 0 || area_.height > 0)
            for (const Key key : objectsTouching(bench_.document(), area_))
                if (std::ranges::count(keys, key) == 0)
                    keys.push_back(key);
        bench_.selectObjects(std::move(keys));
    }

private:
    Workbench& bench_;
    Point from_;
    bool adds_;
    Rect area_;
};

std::optional<Handle> handleAt(const Workbench& bench, const Pointer& pointer) {
    const std::vector<Key>& keys = bench.selectedObjects();
    const std::optional<PlacedObject> placed =
        keys.size() == 1 ? findObject(bench.level(), keys.front()) : std::nullopt;
    if (!placed || placed->locked)
        return std::nullopt;
    const Grip grip = gripOf(bench.level(), bench.document().cast(), *placed);
    const auto distanceTo = [&](CellPos side) {
        const Point gap = grip.handle(side) - pointer.position;
        return std::max(std::abs(gap.x), std::abs(gap.y));
    };
    const CellPos nearest = std::ranges::min(kHandleSides, {}, distanceTo);
    // However small the object is on screen, its middle moves it.
    if (!grip.isSizeable() || distanceTo(nearest) > pointer.grabRadius || distanceTo(nearest) >= distanceTo({0, 0}))
        return std::nullopt;
    return Handle{keys.front(), grip, nearest};
}

std::unique_ptr<Drag> pressObject(Workbench& bench, const Pointer& pointer) {
    const bool left = pointer.button == Button::Left;
    if (const std::optional<Handle> handle = handleAt(bench, pointer); handle && left)
        return std::make_unique<ObjectResize>(bench, *handle, pointer.position);
    const Key key = objectAt(bench.document(), pointer.position, pointer.grabRadius);
    const std::optional<PlacedObject> placed = findObject(bench.level(), key);
    if (!placed)
        return left ? std::make_unique<RubberBand>(bench, pointer.position, pointer.shift) : nullptr;
    std::vector<Key> keys = bench.selectedObjects();
    if (pointer.shift && std::erase(keys, key) == 0)
        keys.push_back(key);
    else if (!pointer.shift && std::ranges::count(keys, key) == 0)
        keys = {key};
    bench.selectObjects(std::move(keys));
    if (pointer.shift || !left)
        return nullptr;
    return std::make_unique<ObjectMove>(bench, pointer.position,
                                        gripOf(bench.level(), bench.document().cast(), *placed).rect.topLeft());
}

Hint hoverObject(Workbench& bench, const Pointer& pointer) {
    if (const std::optional<Handle> handle = handleAt(bench, pointer))
        return {.cursor = cursorFor(handle->side)};
    return {.cursor = objectAt(bench.document(), pointer.position, pointer.grabRadius) != Key::None ? Qt::SizeAllCursor
                                                                                                    : Qt::ArrowCursor};
}

} // namespace

Tool objectTool() {
    return {pressObject, hoverObject};
}

} // namespace wallsnap
