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
        moving_ = moving_ || std::hypot(travel.x, travel.y) > pointer.grabRadius() / 2;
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

std::unique_ptr<Drag> pressObject(Workbench& bench, const Pointer& pointer) {
    const bool left = pointer.button == Button::Left;
    if (const std::optional<Handle> handle = handleAt(bench, pointer.position, pointer.screenPx))
        return pullHandle(bench, pointer, *handle);
    const Key key = objectAt(bench.document(), pointer.position, pointer.grabRadius());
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
    if (const std::optional<Handle> handle = handleAt(bench, pointer.position, pointer.screenPx))
        return hintFor(bench, *handle);
    return {.cursor = objectAt(bench.document(), pointer.position, pointer.grabRadius()) != Key::None
                          ? Qt::SizeAllCursor
                          : Qt::ArrowCursor};
}

} // namespace

Tool objectTool() {
    return {pressObject, hoverObject};
}

} // namespace wallsnap
