#include "tool.h"

#include "picking.h"

namespace wallsnap {

namespace {

std::optional<PlacedObject> pickedAt(const Workbench& bench, const Pointer& pointer) {
    return findObject(bench.level(), objectAt(bench.document(), pointer.position, pointer.grabRadius()));
}

std::unique_ptr<Drag> pressPick(Workbench& bench, const Pointer& pointer) {
    const std::optional<PlacedObject> placed = pickedAt(bench, pointer);
    if (const std::function<void(Point, Key)> picked = std::exchange(bench.whenPlacePicked, {})) {
        bench.toolbox().setTool(ToolId::Select);
        if (pointer.button == Button::Left)
            picked(pointer.position, placed ? placed->object->key : Key::None);
        return nullptr;
    }
    if (pointer.button == Button::Left && !placed && bench.whenPicked)
        return nullptr;
    const std::function<void(const Object&)> picked = std::exchange(bench.whenPicked, {});
    bench.toolbox().setTool(ToolId::Select);
    if (pointer.button == Button::Left && placed && picked)
        picked(Object(*placed->object)); // It edits the level that holds the object.
    return nullptr;
}

Hint hoverPick(Workbench& bench, const Pointer& pointer) {
    const auto frameOfObject = [&bench](const PlacedObject& placed) {
        return gripOf(bench.level(), bench.document().cast(), placed);
    };
    if (const CellPos cell = cellAt(pointer.position, bench.level().tileSize); bench.whenPlacePicked)
        return {.band = pixelsOf(CellRect::spanning(cell, cell), bench.level().tileSize),
                .cursor = Qt::PointingHandCursor,
                .text = bench.pickPrompt};
    Hint hint{.cursor = Qt::PointingHandCursor, .text = QObject::tr("Click an object. Escape cancels.")};
    if (const std::optional<PlacedObject> owner =
            bench.selectedObjects().empty() ? std::nullopt : findObject(bench.level(), bench.selectedObjects().front()))
        hint.path = {frameOfObject(*owner).handle({0, 0}), pointer.position};
    if (const std::optional<PlacedObject> placed = pickedAt(bench, pointer)) {
        hint.band = frameOfObject(*placed).rect.grown(2 * pointer.screenPx);
        hint.text = qs(describe(*placed->object));
    }
    return hint;
}

} // namespace

Tool pickTool() {
    return {pressPick, hoverPick};
}

} // namespace wallsnap
