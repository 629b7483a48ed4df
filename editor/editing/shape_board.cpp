#include "shape_board.h"

#include "collision_layer.h"
#include "layer_edits.h"
#include "object_copies.h"
#include "object_edits.h"
#include "shape_objects.h"
#include "tile_shapes.h"
#include "tileset_edits.h"

namespace wallsnap {
ShapeBoard::ShapeBoard(const Level& map, const Stamp& stamp, Shared<Rules> rules) : rules_(std::move(rules)) {
    layOut(map, stamp);
    const Key art = addLayer(start_, LayerKind::Objects, "Art");
    layer_ = addLayer(start_, LayerKind::Objects, "Shapes");
    setCollisionChoices(start_, {{art, CollisionChoice::None}, {layer_, CollisionChoice::Solid}});
    setLayerLocked(start_, art, true);
    editLayer(start_, layer_, [](Node& xml) { xml.set("color", "#ff4058"); });

    Objects pictures;
    Objects shapes;
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        Slot& tile = tiles_[i];
        const Gid gid = adoptTileset(start_, tile.tileset).firstGid + static_cast<Gid>(tile.id);
        const Object picture = objectFrom(Node::element("object", {{"type", "art"}, {"gid", std::to_string(gid)}}));
        pictures.push_back(share(
            movedObject(picture, tile.picture.topLeft() - pictureFrameOf(start_, picture, tile.tile()).topLeft())));
        tile.shapes = rebased(editableShapesOf(start_, tile.tile(), *rules_), tile.tileset->folder, start_.folder);
        const bool hasOwn =
            hasShapes(tile.tile().tile(), [this](const Object& shape) { return rules_->blocks(shape); });
        for (const Object& shape : tile.shapes) {
            Object placed = movedObject(shape, tile.picture.topLeft());
            placed.key = start_.newKey();
            origins_[placed.key] = {i, shape, placed.xml, !hasOwn && isWallShape(shape, *rules_)};
            shapes.push_back(share(std::move(placed)));
        }
    }
    for (const Slot& tile : tiles_)
        pictures.push_back(share(shapeObject(Shape::Rectangle, tile.picture)));
    addObjects(start_, art, pictures);
    updateLayer(start_, layer_, [&shapes](Layer& layer) { layer.objects = shapes; });
}

void ShapeBoard::layOut(const Level& map, const Stamp& stamp) {
    std::set<Gid> seen;
    bool liesAsItIs = true;
    PixelSize cell{1, 1};
    forEachCell({0, 0, stamp.cols, stamp.rows}, [&](CellPos place) {
        const Gid gid = stamp.at(place.col, place.row);
        const TileRef tile = lookUp(stamp.tilesets, gid);
        if (!tile.exists() || tile.tileset->missing || isCollisionTileset(*tile.tileset))
            return;
        const bool isNew = seen.insert(withoutFlags(gid)).second;
        liesAsItIs = liesAsItIs && isNew && tile.flags == 0;
        if (!isNew)
            return;
        const PixelSize size = sizeOf(map, tile);
        cell = {std::max(cell.width, size.width), std::max(cell.height, size.height)};
        tiles_.push_back({useOf(stamp.tilesets, gid)->tileset, tile.id, place, pixelsOf({0, 0, 1, 1}, size), {}});
    });

    const int across = static_cast<int>(std::ceil(std::sqrt(tiles_.size())));
    for (int i = 0; Slot & tile : tiles_) {
        tile.cell = liesAsItIs ? tile.cell : CellPos{i % across, i / across};
        block_ = block_.united(CellRect::spanning(tile.cell, tile.cell));
        ++i;
    }
    const CellPos shift{-block_.col, -block_.row};
    block_ = {0, 0, std::max(block_.cols, 1), std::max(block_.rows, 1)}; // A level cannot be empty.
    tileAt_.resize(block_.count());
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        Slot& tile = tiles_[i];
        tile.cell = {tile.cell.col + shift.col, tile.cell.row + shift.row};
        tile.picture = tile.picture.moved(pixelsOf(CellRect::spanning(tile.cell, tile.cell), cell).topLeft());
        tileAt_[block_.indexOf(tile.cell)] = i;
    }
    start_ = emptyLevel(block_.cols, block_.rows, cell, map.folder);
}

Rect ShapeBoard::shareOf(const Slot& tile) const {
    const Rect own = pixelsOf(CellRect::spanning(tile.cell, tile.cell), start_.tileSize);
    const Rect all = start_.pixelBounds();
    const Rect far = all.grown(limits::kPixelsPerSide / 2.0);
    return Rect::spanning({own.x == all.x ? far.x : own.x, own.y == all.y ? far.y : own.y},
                          {own.right() == all.right() ? far.right() : own.right(),
                           own.bottom() == all.bottom() ? far.bottom() : own.bottom()});
}

ShapeBoard::ShapesByTile ShapeBoard::partsOf(const Object& object) const {
    const auto origin = origins_.find(object.key);
    if (origin != origins_.end() && origin->second.onBoard == object.xml)
        return {{origin->second.tile, {origin->second.shape}}};

    const auto nearestCell = [this](Point point) {
        const CellPos cell = cellAt(point, start_.tileSize);
        return CellPos{std::clamp(cell.col, block_.col, block_.right() - 1),
                       std::clamp(cell.row, block_.row, block_.bottom() - 1)};
    };
    ShapesByTile parts;
    const Rect span = spanOf(start_, object);
    forEachCell(CellRect::spanning(nearestCell(span.topLeft()), nearestCell(span.bottomRight())), [&](CellPos cell) {
        const std::optional<std::size_t> index = tileAt_[block_.indexOf(cell)];
        if (!index)
            return;
        for (const Object& piece : piecesIn(object, shareOf(tiles_[*index]))) {
            Object& own = parts[*index].emplace_back(movedObject(piece, Point{} - tiles_[*index].picture.topLeft()));
            if (origin == origins_.end() || origin->second.tile != *index) {
                own.id = 0; // The tile gives it one.
                own.xml.forgetLayout();
            }
        }
    });
    return parts;
}

void ShapeBoard::give(Level& board, const ShapesByTile& shapes, Others others) {
    Objects added;
    std::vector<Origin> origins;
    const auto add = [&](std::size_t index, const Object& shape) {
        added.push_back(share(movedObject(shape, tiles_[index].picture.topLeft())));
        Object& own = origins.emplace_back(Origin{index, shape, {}}).shape;
        own.id = 0;
        own.xml.forgetLayout();
    };
    std::vector<Key> gone;
    for (const Shared<Object>& object : others == Others::Go ? board.layer(layer_)->objects : Objects()) {
        const ShapesByTile parts = partsOf(*object);
        if (!isWallShape(*object, *rules_) ||
            std::ranges::none_of(parts, [&](const auto& part) { return shapes.contains(part.first); }))
            continue;
        gone.push_back(object->key);
        for (const auto& [index, pieces] : parts)
            for (const Object& piece : shapes.contains(index) ? std::vector<Object>() : pieces)
                add(index, piece);
    }
    for (const auto& [index, own] : shapes)
        for (const Object& shape : own)
            if (others == Others::Stay || isWallShape(shape, *rules_))
                add(index, shape);
    removeObjects(board, gone);
    addObjects(board, layer_, added);
    const Objects& all = board.layer(layer_)->objects;
    for (auto object = all.end() - std::ssize(added); Origin & origin : origins) {
        origin.onBoard = (*object)->xml;
        origins_[(*object++)->key] = std::move(origin);
    }
    dropSquaresOfMarks(board);
}

void ShapeBoard::dropSquaresOfMarks(Level& board) const {
    std::map<std::size_t, Key> squares;
    std::set<std::size_t> shaped;
    for (const Shared<Object>& object : board.layer(layer_)->objects) {
        const auto origin = origins_.find(object->key);
        if (origin != origins_.end() && origin->second.standsForMark && origin->second.onBoard == object->xml)
            squares[origin->second.tile] = object->key;
        else if (isWallShape(*object, *rules_))
            for (const auto& part : partsOf(*object))
                shaped.insert(part.first);
    }
    std::vector<Key> gone;
    for (const auto& [tile, key] : squares)
        if (shaped.contains(tile))
            gone.push_back(key);
    removeObjects(board, gone);
}

bool ShapeBoard::hasOnlySquaresOfMarks() const {
    return std::ranges::all_of(origins_, [](const auto& entry) { return entry.second.standsForMark; });
}

std::set<std::string> ShapeBoard::writeBack(const Level& board, Level& map) const {
    std::vector<std::vector<Object>> shapes(tiles_.size());
    for (const Shared<Object>& object : board.layer(layer_)->objects)
        for (const auto& [index, pieces] : partsOf(*object))
            shapes[index].insert(shapes[index].end(), pieces.begin(), pieces.end());
    std::map<Key, std::map<int, std::vector<Object>>> changed;
    std::set<std::string> files;
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        const Slot& tile = tiles_[i];
        if (std::ranges::equal(shapes[i], tile.shapes, {}, &Object::xml, &Object::xml))
            continue;
        const TilesetUse use = adoptTileset(map, tile.tileset);
        changed[use.key][tile.id] = rebased(shapes[i], start_.folder, use.tileset->folder);
        if (!use.tileset->path.empty())
            files.insert(use.tileset->path);
    }
    for (const auto& [tileset, byId] : changed)
        reshapeTiles(map, tileset, byId, *rules_);
    return files;
}

} // namespace wallsnap
