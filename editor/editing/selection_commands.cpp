#include "selection_commands.h"

#include "background.h"
#include "collision_layer.h"
#include "map_edits.h"
#include "object_copies.h"
#include "object_edits.h"
#include "outline.h"
#include "picking.h"
#include "self_contained.h"

namespace wallsnap {
namespace {

/// Whether the selected cells may be changed. If not, says why.
bool mayEditCells(Workbench& bench) {
    const QString refusal = bench.whyNotEditable(bench.activeTileLayer(), bench.kit().ink != kArt);
    if (!refusal.isEmpty())
        emit bench.told(refusal);
    return refusal.isEmpty();
}

/// Nudges in a row move the same tiles from where they first lay, so that what they pass over comes back.
void nudgeTiles(Workbench& bench, CellPos direction) {
    const Key key = bench.activeTileLayer();
    const Layer* layer = bench.level().layer(key);
    if (layer == nullptr)
        return;
    std::optional<Workbench::Nudge> nudge = bench.nudge;
    if (!nudge || nudge->layer != key || !nudge->result.differences(layer->cells).empty())
        nudge = {key, layer->cells, bench.selectedCells(), {}, {}, bench.nextSeed()};
    const CellPos by = nudge->by = {nudge->by.col + direction.col, nudge->by.row + direction.row};
    bench.document().apply(
        QObject::tr("Move Tiles"),
        [&](Level& level) {
            setCells(level, key, nudge->start);
            moveTiles(level, key, nudge->selection, by.col, by.row, false);
        },
        QString("tiles %1").arg(nudge->serial));
    nudge->result = bench.level().layer(key)->cells;
    bench.selectCells(nudge->selection.moved(by.col, by.row)
                          .combined({paintableArea(bench.level())}, CellSelection::Mode::Intersect));
    bench.nudge = std::move(nudge);
}

void pasteClipObjects(Workbench& bench, const Clip& clip, std::optional<Point> at) {
    Document& document = bench.document();
    const bool sameMap = clip.author == document.author() || (!clip.file.isEmpty() && clip.file == document.path());
    const Point centre = frameOf(clip.source, *clip.objects.front()).centre();
    Pasted pasted;
    if (!document.apply(QObject::tr("Paste"), [&](Level& level) {
            pasted = pasteObjects(level, layerForObjects(level, bench), clip.source, clip.objects,
                                  sameMap ? Copier::Ids::KeptWhereFree : Copier::Ids::OfAnotherMap);
            if (at)
                moveObjects(level, pasted.keys, {std::round(at->x - centre.x), std::round(at->y - centre.y)});
        }))
        return;
    if (pasted.clearedReferences > 0)
        emit bench.told(QObject::tr("References to objects that stayed in the other map were cleared (%1).")
                            .arg(pasted.clearedReferences));
    bench.toolbox().setTool(ToolId::Select);
    bench.selectCells({});
    bench.selectObjects(pasted.keys);
}

void pasteTilesInPlace(Workbench& bench, const Clip& clip) {
    if (!mayEditCells(bench))
        return;
    const std::optional<Material> material = clip.tiles.isWalls ? bench.materialFor(clip.tiles) : std::nullopt;
    if (clip.tiles.isWalls && !material) {
        emit bench.told(QObject::tr("Some of these walls are breakable, which this map's game has no form for."));
        return;
    }
    bench.document().apply(QObject::tr("Paste"), [&](Level& level) {
        const CellRect area =
            paintableArea(level).intersected({clip.origin.col, clip.origin.row, clip.tiles.cols, clip.tiles.rows});
        if (material && !takesStampAsItIs(*material, level, clip.tiles)) {
            paintSurface(level, *bench.meaning().rules(), *material, wallsOfStamp(clip.tiles, clip.origin, {area}));
            return;
        }
        Key layer = material && material->isBuiltIn() ? ensureCollisionLayer(level).key : bench.activeTileLayer();
        if (layer == Key::None)
            layer = addLayer(level, LayerKind::Tiles, freeLayerName(level, "Tiles"));
        const Stamp stamp = adoptStamp(level, clip.tiles);
        CellWriter writer(level.layer(layer)->cells);
        forEachCell(area, [&](CellPos cell) {
            if (const Gid gid = stamp.at(cell.col - clip.origin.col, cell.row - clip.origin.row); gid != 0)
                writer.set(cell, gid);
        });
        setCells(level, layer, writer.result());
    });
}

} // namespace

bool mayEditObjects(Workbench& bench) {
    for (const PlacedObject& placed : allObjects(bench.level())) {
        if (placed.locked && std::ranges::count(bench.selectedObjects(), placed.object->key) > 0) {
            emit bench.told(bench.whyNotEditable(placed.layer->key));
            return false;
        }
    }
    return !bench.selectedObjects().empty();
}

Key layerForObjects(Level& level, const Workbench& bench) {
    const Key current = bench.currentLayer();
    Key found = Key::None;
    for (const PlacedLayer& placed : flatten(level.layers)) {
        if (placed.layer->kind != LayerKind::Objects || placed.locked || !placed.visible)
            continue;
        if (placed.layer->key == current)
            return current;
        if (!bench.meaning().isSolid(placed.layer->key))
            found = placed.layer->key;
    }
    return found != Key::None ? found : addLayer(level, LayerKind::Objects, freeLayerName(level, "Objects"));
}

void copySelection(Workbench& bench) {
    const Level& level = bench.level();
    const CellSelection& cells = bench.selectedCells();
    Clip clip{
        {}, {cells.bounds().col, cells.bounds().row}, level, {}, bench.document().author(), bench.document().path()};
    if (const Layer* layer = level.layer(bench.activeTileLayer()); layer != nullptr && !cells.empty())
        clip.tiles = capture(level, layer->cells, cells.region());
    const std::optional<Material> walls = bench.materialFor(kindNamed("wall"));
    clip.tiles.isWalls = walls && walls->form != Material::Form::Art &&
                         bench.activeTileLayer() == (walls->isBuiltIn() ? findCollisionLayer(level) : walls->layer);
    for (const PlacedObject& placed : cells.empty() ? allObjects(level) : std::vector<PlacedObject>())
        if (std::ranges::count(bench.selectedObjects(), placed.object->key) > 0)
            clip.objects.push_back(share(*placed.object));
    if (clip.tiles.empty() && clip.objects.empty())
        emit bench.told(QObject::tr("There is nothing to copy in the selection on this layer."));
    else
        offerToClipboard(bench.toolbox().clip.emplace(std::move(clip)));
}

void deleteSelection(Workbench& bench) {
    if (!bench.selectedCells().empty()) {
        if (mayEditCells(bench))
            bench.document().apply(QObject::tr("Delete Tiles"), [&](Level& level) {
                eraseTiles(level, bench.activeTileLayer(), bench.selectedCells().region());
            });
    } else if (mayEditObjects(bench)) {
        bench.document().apply(QObject::tr("Delete"),
                               [&](Level& level) { removeObjects(level, bench.selectedObjects()); });
    }
}

void paste(Workbench& bench, std::optional<Point> at) {
    std::optional<Clip> clip;
    if (const QString why = failureOf([&clip] { clip = clipOnClipboard(); });
        !clip || (clip->objects.empty() && clip->tiles.empty())) {
        emit bench.told(why.isEmpty() ? QObject::tr("The clipboard has no tiles or objects.") : why);
        return;
    }
    bench.toolbox().clip = clip;
    if (!clip->objects.empty()) {
        pasteClipObjects(bench, *clip, at);
        return;
    }
    bench.toolbox().change([&](Kit& kit) { kit.ink = clip->tiles.isWalls ? &kindNamed("wall") : kArt; });
    if (!at) {
        pasteTilesInPlace(bench, *clip);
        return;
    }

    bench.selectCells({});
    bench.toolbox().change([](Kit& kit) { kit.random = false; });
    bench.toolbox().setTool(ToolId::Brush);
    bench.toolbox().setStamp(clip->tiles);
    emit bench.told(QObject::tr("The tiles are on the brush. Click to place them."));
}

void duplicateSelection(Workbench& bench) {
    std::vector<Key> copies;
    if (mayEditObjects(bench) && bench.document().apply(QObject::tr("Duplicate"), [&](Level& level) {
            copies = duplicateObjects(level, bench.selectedObjects(), pixelsOf({1, 1, 0, 0}, level.tileSize).topLeft());
        }))
        bench.selectObjects(copies);
}

void detachSelection(Workbench& bench) {
    const std::set<Key> keys(bench.selectedObjects().begin(), bench.selectedObjects().end());
    if (mayEditObjects(bench))
        bench.document().apply(QObject::tr("Detach from Template"), [&keys](Level& level) {
            changeObjects(level, [&](const PlacedLayer&, const Shared<Object>& object) {
                return object->pattern && keys.contains(object->key) ? share(detached(level, *object)) : object;
            });
        });
}

void nudgeSelection(Workbench& bench, CellPos direction, bool far) {
    if (!bench.selectedCells().empty()) {
        if (mayEditCells(bench))
            nudgeTiles(bench, direction);
    } else if (mayEditObjects(bench)) {
        const Point by =
            pixelsOf({direction.col, direction.row, 0, 0}, far ? bench.level().tileSize : PixelSize{1, 1}).topLeft();
        bench.document().apply(
            QObject::tr("Nudge"), [&](Level& level) { moveObjects(level, bench.selectedObjects(), by); },
            QString("nudge %1").arg(static_cast<uint>(bench.selectedObjects().front())));
    }
}

void selectAll(Workbench& bench) {
    constexpr double kEverywhere = 1e12;
    if (bench.kit().tool == ToolId::Select)
        bench.selectObjects(objectsTouching(bench.document(), Rect{}.grown(kEverywhere)));
    else
        bench.selectCells(CellSelection().combined({bench.level().extent}, CellSelection::Mode::Replace));
}

void selectNone(Workbench& bench) {
    if (bench.selectedCells().empty())
        bench.selectObjects({});
    bench.selectCells({});
}

void invertSelection(Workbench& bench) {
    bench.selectCells(CellSelection()
                          .combined({bench.level().extent}, CellSelection::Mode::Replace)
                          .combined(bench.selectedCells().region(), CellSelection::Mode::Subtract));
}

} // namespace wallsnap
