#include "object_edits.h"
#include "outline.h"
#include "selection_commands.h"
#include "shape_commands.h"
#include "shape_objects.h"
#include "tool.h"

namespace wallsnap {
namespace {

const Kind* kindPlacedBy(const Kit& kit) {
    return kit.tool == ToolId::PlaceKind ? kit.placed : nullptr;
}

/// Placing the hero moves the one that there is. Duplicate makes a second.
std::optional<PlacedObject> heroToMove(const Workbench& bench) {
    const Cast& cast = bench.document().cast();
    const std::optional<std::size_t> hero = cast.first(sim::Role::Hero);
    if (kindPlacedBy(bench.kit()) != &kindNamed("hero") || !hero || cast.guessedHero != Key::None)
        return std::nullopt;
    return findObject(bench.level(), cast.keys[*hero]);
}

Gid tileToPlace(const Kit& kit) {
    const auto found = std::ranges::find_if(kit.stamp.gids, [](Gid gid) { return gid != 0; });
    return found != kit.stamp.gids.end() ? *found : 0;
}

/// What a click at the pointer would place.
Rect usualFrame(const Workbench& bench, const Pointer& pointer) {
    const Kit& kit = bench.kit();
    if (const CellPos cell = cellAt(pointer.position, bench.level().tileSize); drawsShapes(kit.tool))
        return pixelsOf(CellRect::spanning(cell, cell), bench.level().tileSize);
    Rect frame;
    if (const std::optional<PlacedObject> hero = heroToMove(bench))
        frame = toRect(boxOf(bench.level(), *hero));
    else if (const Kind* kind = kindPlacedBy(kit))
        frame = newCharacterBox(bench.level(), *kind, {});

    else if (kit.tool == ToolId::PlaceTile)
        frame = pixelsOf({0, 0, 1, 1}, sizeOf(bench.level(), lookUp(kit.stamp.tilesets, tileToPlace(kit))));
    const Point corner = snapped(bench, pointer, pointer.position - Point{frame.width / 2, frame.height / 2});
    return {corner.x, corner.y, frame.width, frame.height};
}

/// A click places the usual size; a drag draws the rectangle.
class Placement : public Drag {
public:
    Placement(Workbench& bench, const Pointer& pointer)
        : bench_(bench), kit_(bench.kit()), transaction_(bench.document()), from_(pointer.position),
          usual_(usualFrame(bench, pointer)) {
        if (const std::optional<PlacedObject> hero = heroToMove(bench))
            moved_ = hero->object->key;
    }

    Hint move(const Pointer& pointer) override {
        const Point from = snapped(bench_, pointer, from_);
        Point way = snapped(bench_, pointer, pointer.position) - from;
        if (const double side = std::max(std::abs(way.x), std::abs(way.y)); pointer.shift)
            way = {std::copysign(side, way.x), std::copysign(side, way.y)};
        Rect drawn = Rect::spanning(from, from + way);
        // A wall may be as thin as a pixel.
        const auto [shorter, longer] = std::minmax(drawn.width, drawn.height);
        const bool sized = kit_.tool != ToolId::PlacePoint &&
                           (drawsShapes(kit_.tool) ? longer : shorter) >= std::max(1.0, pointer.grabRadius());
        drawn.width = drawn.width > 0 ? drawn.width : 1;
        drawn.height = drawn.height > 0 ? drawn.height : 1;
        const Rect frame = sized ? drawn : usual_;
        transaction_.preview([&](Level& level) { placed_ = place(level, frame); });
        return {.band = frame, .text = sized ? sizeText(frame.width, frame.height) + " px" : QString()};
    }

    void finish() override {
        transaction_.commit(QObject::tr("Place"));
        if (!findObject(bench_.level(), placed_))
            return;
        bench_.selectCells({});
        bench_.selectObjects({placed_});
        if (kindPlacedBy(kit_) != nullptr)
            bench_.toolbox().setTool(ToolId::Select);
    }

private:
    [[nodiscard]] Key place(Level& level, const Rect& frame) const {
        if (moved_ != Key::None) {
            setBox(level, moved_, frame);
            return moved_;
        }
        if (const Kind* kind = kindPlacedBy(kit_))
            return addCharacter(level, *kind, frame);
        if (drawsShapes(kit_.tool))
            return addDrawnShape(
                level, bench_,
                shapeObject(kit_.tool == ToolId::PlaceEllipse ? Shape::Ellipse : Shape::Rectangle, frame));
        const Gid gid = kit_.tool == ToolId::PlaceTile ? adoptGid(level, kit_.stamp.tilesets, tileToPlace(kit_)) : 0;
        return addObject(level, layerForObjects(level, bench_), frame, {}, gid);
    }

    Workbench& bench_;
    Kit kit_;
    Transaction transaction_;
    Point from_;
    Rect usual_;
    Key moved_ = Key::None;
    Key placed_ = Key::None;
};

std::unique_ptr<Drag> pressPlace(Workbench& bench, const Pointer& pointer) {
    if (pointer.button == Button::Right) {
        bench.toolbox().setTool(ToolId::Select);
        return nullptr;
    }
    if (bench.kit().tool == ToolId::PlaceTile && tileToPlace(bench.kit()) == 0) {
        emit bench.told(QObject::tr("Choose a tile in the Tilesets panel first."));
        return nullptr;
    }
    return std::make_unique<Placement>(bench, pointer);
}

Hint hoverPlace(Workbench& bench, const Pointer& pointer) {
    if (drawsShapes(bench.kit().tool))
        return pathTool().hover(bench, pointer);
    return {.band = usualFrame(bench, pointer)};
}

} // namespace

Tool placeTool() {
    return {pressPlace, hoverPlace};
}

} // namespace wallsnap
