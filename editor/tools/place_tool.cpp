#include "captions.h"
#include "object_copies.h"
#include "object_edits.h"
#include "outline.h"
#include "selection_commands.h"
#include "shape_commands.h"
#include "shape_objects.h"
#include "templates.h"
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

/// The room that each tile of the stamp gets: that of the largest.
PixelSize cellOfStamp(const Level& level, const Stamp& stamp) {
    PixelSize cell{1, 1};
    for (const Gid gid : stamp.gids) {
        const PixelSize size = gid != 0 ? sizeOf(level, lookUp(stamp.tilesets, gid)) : cell;
        cell = {std::max(cell.width, size.width), std::max(cell.height, size.height)};
    }
    return cell;
}

/// An object for each tile. Together they fill `frame`.
std::vector<Key> addStampObjects(Level& level, Key layer, const Stamp& tiles, const Rect& frame) {
    const Stamp stamp = adoptStamp(level, tiles);
    const PixelSize cell = cellOfStamp(level, stamp);
    const Point scale{frame.width / stamp.cols / cell.width, frame.height / stamp.rows / cell.height};
    const Point corner = frame.topLeft() - level.placed(layer).value_or(PlacedLayer{}).offset;
    Objects objects;
    forEachCell({0, 0, stamp.cols, stamp.rows}, [&](CellPos at) {
        const Gid gid = stamp.at(at.col, at.row);
        if (gid == 0)
            return;
        const PixelSize size = sizeOf(level, level.tile(gid));
        const Rect own{corner.x + at.col * cell.width * scale.x,
                       corner.y + ((at.row + 1) * cell.height - size.height) * scale.y, size.width * scale.x,
                       size.height * scale.y};
        objects.push_back(share(tileObject(level, gid, own)));
    });
    return addObjects(level, layer, objects);
}

/// `frame` in the middle of the cells round `point` that it needs. A picture stands on their lowest side.
Rect inCellsAround(Point point, const Rect& frame, PixelSize cell, bool standsOnTheirFloor) {
    const auto along = [](double at, double length, int side, bool toTheEnd) {
        const double room = std::max(1.0, std::ceil(length / side)) * side;
        return std::floor((at - (room - side) / 2) / side) * side +
               (toTheEnd ? room - length : std::floor((room - length) / 2));
    };
    return {along(point.x, frame.width, cell.width, false),
            along(point.y, frame.height, cell.height, standsOnTheirFloor), frame.width, frame.height};
}

bool standsOnTheFloor(const Kind* kind) {
    return kind == &kindNamed("hero") || kind == &kindNamed("patrol") || kind == &kindNamed("spring");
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
        frame = pixelsOf({0, 0, kit.stamp.cols, kit.stamp.rows}, cellOfStamp(bench.level(), kit.stamp));
    else if (kit.tool == ToolId::PlaceText)
        frame = pixelsOf({0, 0, 4, 1}, bench.level().tileSize);
    else if (kit.tool == ToolId::PlaceTemplate && kit.pattern)
        frame = frameOf(bench.level(), instanceOf(bench.level(), kit.pattern));
    if (pointer.control) {
        const Point corner =
            roundedTo(pointer.position - Point{frame.width / 2, frame.height / 2}, kit.snap == Snap::Free ? 4 : 1);
        return {corner.x, corner.y, frame.width, frame.height};
    }
    return inCellsAround(pointer.position, frame, bench.level().tileSize,
                         kit.tool == ToolId::PlaceTile ||
                             (bench.document().cast().isPlatformer() && standsOnTheFloor(kindPlacedBy(kit))) ||
                             (kit.tool == ToolId::PlaceTemplate && kit.pattern && kit.pattern->object.gid != 0));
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
        const bool sized = kit_.tool != ToolId::PlacePoint && kit_.tool != ToolId::PlaceTemplate &&
                           (drawsShapes(kit_.tool) ? longer : shorter) >= std::max(1.0, pointer.grabRadius());
        drawn.width = drawn.width > 0 ? drawn.width : 1;
        drawn.height = drawn.height > 0 ? drawn.height : 1;
        const Rect frame = sized ? drawn : usual_;
        transaction_.preview([&](Level& level) { placed_ = place(level, frame); });
        return {.band = frame, .text = sized ? sizeText(frame.width, frame.height) + " px" : QString()};
    }

    void finish() override {
        transaction_.commit(QObject::tr("Place"));
        if (placed_.empty() || !findObject(bench_.level(), placed_.front()))
            return;
        bench_.selectCells({});
        bench_.selectObjects(placed_);
        if ((kindPlacedBy(kit_) != nullptr && kit_.placed != &kindNamed("coin")) ||
            kit_.tool == ToolId::PlaceText) // Coins come in numbers.

            bench_.toolbox().setTool(ToolId::Select);
        if (kit_.tool == ToolId::PlaceText)
            emit bench_.fieldWanted("text");
    }

private:
    [[nodiscard]] std::vector<Key> place(Level& level, const Rect& frame) const {
        if (moved_ != Key::None) {
            setBox(level, moved_, frame);
            return {moved_};
        }
        if (const Kind* kind = kindPlacedBy(kit_))
            return {addCharacter(level, *kind, frame)};
        if (drawsShapes(kit_.tool))
            return {addDrawnShape(
                level, bench_,
                shapeObject(kit_.tool == ToolId::PlaceEllipse ? Shape::Ellipse : Shape::Rectangle, frame))};
        const Key layer = layerForObjects(level, bench_);
        if (kit_.tool == ToolId::PlaceTile)
            return addStampObjects(level, layer, kit_.stamp, frame);
        if (kit_.tool == ToolId::PlaceTemplate)
            return {addInstance(level, layer, kit_.pattern, frame.topLeft())};
        return {kit_.tool == ToolId::PlaceText ? addCaption(level, layer, frame, "Text")
                                               : addObject(level, layer, frame)};
    }

    Workbench& bench_;
    Kit kit_;
    Transaction transaction_;
    Point from_;
    Rect usual_;
    Key moved_ = Key::None;
    std::vector<Key> placed_;
};

std::unique_ptr<Drag> pressPlace(Workbench& bench, const Pointer& pointer) {
    if (pointer.button == Button::Right) {
        bench.toolbox().setTool(ToolId::Select);
        return nullptr;
    }
    if (bench.kit().tool == ToolId::PlaceTile && bench.kit().stamp.empty()) {
        emit bench.told(QObject::tr("Choose a tile in the Tilesets panel first."));
        return nullptr;
    }
    if (const Kind* kind = kindPlacedBy(bench.kit());
        kind != nullptr && kind->isThing() && bench.meaning().edition() == Edition::One) {
        emit bench.told(
            QObject::tr("A %1 does nothing in a map of this older format. Choose Map > Upgrade to Exact Walls first.")
                .arg(qs(kind->name)));
        return nullptr;
    }
    if (const Shared<Template>& pattern = bench.kit().pattern; bench.kit().tool == ToolId::PlaceTemplate && !pattern)
        return nullptr;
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
