#include "map_edits.h"

#include "object_edits.h"
#include "outline.h"
#include "paths.h"
#include "references.h"
#include <set>

namespace wallsnap {
namespace {

void copyArea(const Cells& from, const CellRect& area, int cols, int rows, CellWriter& to) {
    std::array<Gid, Cells::kChunkSide> gids{};
    for (const CellRect& chunk : from.chunks()) {
        const CellRect part = chunk.intersected(area);
        const std::span line(gids.data(), static_cast<std::size_t>(part.cols));
        for (int row = part.row; row < part.bottom(); ++row) {
            from.readRow({part.col, row}, line);
            to.writeRow({part.col + cols, row + rows}, line);
        }
    }
}

/// Moves the objects and image layers. With `wrapWithin`, an object that leaves it comes in at the other side.
void shiftFreeParts(Level& level, Point by, std::optional<Rect> wrapWithin) {
    const Level before = level;
    std::vector<Key> keys;
    for (const PlacedObject& placed : allObjects(before))
        keys.push_back(placed.object->key);
    editObjects(level, keys, [&](const PlacedObject& placed, Node& xml) {
        Point shift = by;
        if (wrapWithin) {
            const Point centre = frameOf(before, *placed.object).centre() + placed.offset + by;
            shift = shift - Point{std::floor(centre.x / wrapWithin->width) * wrapWithin->width,
                                  std::floor(centre.y / wrapWithin->height) * wrapWithin->height};
        }
        xml.setNumber("x", tidy(placed.object->position.x + shift.x));
        xml.setNumber("y", tidy(placed.object->position.y + shift.y));
    });
    editLayers(level, [by](const PlacedLayer& placed, Node& xml) {
        if (placed.layer->kind == LayerKind::Image) {
            xml.setNumber("offsetx", tidy(placed.layer->offset.x + by.x));
            xml.setNumber("offsety", tidy(placed.layer->offset.y + by.y));
        }
    });
}

} // namespace

void cropMap(Level& level, const CellRect& area) {
    const Level before = level;
    const CellPos shift = level.infinite ? CellPos{} : CellPos{-area.col, -area.row};
    if (area == level.extent)
        return;
    if (!level.infinite)
        editMap(level, [&](Node& map) {
            map.setNumber("width", area.cols);
            map.setNumber("height", area.rows);
        });
    replaceAllCells(level, [&](const Layer& layer) {
        CellWriter writer;
        copyArea(layer.cells, area.intersected(before.extent), shift.col, shift.row, writer);
        return writer.result();
    });
    if (shift != CellPos{})
        shiftFreeParts(level, pixelsOf({shift.col, shift.row, 0, 0}, level.tileSize).topLeft(), std::nullopt);
}

void offsetMap(Level& level, int cols, int rows, bool wrap) {
    if (cols == 0 && rows == 0)
        return;
    const Level before = level;
    const CellRect& map = before.extent;
    wrap = wrap && !level.infinite;
    const auto shifted = [&](const Layer& layer) {
        CellWriter writer;
        forEachCell(wrap ? CellRect{-1, -1, 3, 3} : CellRect{0, 0, 1, 1}, [&](CellPos lap) {
            const int dx = wrap ? cols % map.cols + lap.col * map.cols : cols;
            const int dy = wrap ? rows % map.rows + lap.row * map.rows : rows;
            const CellRect landing{map.col - dx, map.row - dy, map.cols, map.rows};
            copyArea(layer.cells, before.infinite ? map : map.intersected(landing), dx, dy, writer);
        });
        return writer.result();
    };
    std::set<Key> kept; // Those whose layout in the file still serves.
    replaceAllCells(level, [&](const Layer& layer) -> std::optional<Cells> {
        if (!hasRoomForAllCells(before, layer))
            return shifted(layer);
        kept.insert(layer.key);
        return std::nullopt;
    });
    changeLayers(level, [&](const PlacedLayer& placed) -> std::optional<Layer> {
        if (!kept.contains(placed.layer->key))
            return std::nullopt;
        Layer layer = *placed.layer;
        layer.cells = shifted(layer);
        return layer;
    });
    shiftFreeParts(level, pixelsOf({cols, rows, 0, 0}, level.tileSize).topLeft(),
                   wrap ? std::optional(before.pixelBounds()) : std::nullopt);
}

void moveTiles(Level& level, Key layer, const CellSelection& selection, int cols, int rows, bool copy) {
    if (level.layer(layer) == nullptr)
        return;
    const Cells old = level.layer(layer)->cells;
    const Region region = selection.region();
    const CellRect paintable = paintableArea(level);
    CellWriter writer(old);
    if (!copy)
        fillRegion(writer, region, 0);
    for (const CellRect& area : region)
        forEachCell(area, [&](CellPos cell) {
            if (const CellPos to{cell.col + cols, cell.row + rows}; old.at(cell) != 0 && paintable.contains(to))
                writer.set(to, old.at(cell));
        });
    setCells(level, layer, writer.result());
}

void eraseTiles(Level& level, Key layer, const Region& region) {
    if (level.layer(layer) == nullptr)
        return;
    CellWriter writer(level.layer(layer)->cells);
    fillRegion(writer, region, 0);
    setCells(level, layer, writer.result());
}

bool repointFile(Level& level, const std::string& from, const std::string& to, const ImageMeasure& measure,
                 const std::function<Shared<Tileset>()>& readTileset,
                 const std::function<Shared<Template>()>& readTemplate) {
    bool found = false;
    const auto repointed = [&](Node xml, const std::string& folder) {
        rewritePaths(xml, [&](const std::string& reference, const Node&) {
            const bool matches = resolvePath(folder, reference) == from;
            found = found || matches;
            return matches ? relativePath(folder, to) : reference;
        });
        return xml;
    };
    for (TilesetUse& use : level.tilesets) {
        if (use.reference && use.tileset->path == from) {
            use.reference = share(repointed(*use.reference, level.folder));
            use.tileset = readTileset();
        } else if (Node xml = repointed(use.tileset->xml, use.tileset->folder); xml != use.tileset->xml) {
            use.tileset = editedTileset(use.tileset, std::move(xml), measure);
        }
    }
    changeLayers(level, [&](const PlacedLayer& placed) -> std::optional<Layer> {
        if (placed.layer->image.path != from)
            return std::nullopt;
        Layer layer = *placed.layer;
        layer.assign(repointed(*layer.xml, level.folder));
        layer.image = imageFrom(layer.xml->child("image"), level.folder, measure);
        return layer;
    });
    changeObjects(level, [&](const PlacedLayer&, const Shared<Object>& object) {
        return object->pattern && object->pattern->path == from
                   ? share(objectFrom(repointed(object->xml, level.folder), object->key, readTemplate()))
                   : object;
    });
    return found;
}

} // namespace wallsnap
