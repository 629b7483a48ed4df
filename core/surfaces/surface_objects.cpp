#include "surface_objects.h"

#include "forms.h"
#include "ids.h"
#include "object_copies.h"
#include "object_edits.h"
#include "shape_objects.h"
#include "tileset_parts.h"

#include <algorithm>
#include <utility>

namespace wallsnap {

namespace {

bool isUprightRectangle(const Object& object) {
    return object.gid == 0 && object.shape == Shape::Rectangle && object.rotationDegrees == 0 && object.width > 0 &&
           object.height > 0;
}

Object withFrame(const Object& object, const Rect& frame) {
    Node xml = object.xml;
    for (const auto& [name, px] :
         {std::pair{"x", frame.x}, {"y", frame.y}, {"width", frame.width}, {"height", frame.height}})
        xml.setNumber(name, tidy(px));
    return objectFrom(std::move(xml), object.key, object.pattern);
}

Node withoutPlace(Node xml) {
    for (const char* attribute : {"id", "x", "y", "width", "height"})
        xml.remove(attribute);
    return xml;
}

/// Nothing unless the two together are a rectangle.
std::optional<Rect> joined(const Rect& a, const Rect& b) {
    if (!a.touches(b) || ((a.x != b.x || a.width != b.width) && (a.y != b.y || a.height != b.height)))
        return std::nullopt;
    return Rect::spanning({std::min(a.x, b.x), std::min(a.y, b.y)},
                          {std::max(a.right(), b.right()), std::max(a.bottom(), b.bottom())});
}

bool overlap(const Rect& a, const Rect& b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

/// The two ends of `whole` beside a hole, and then what lies across the hole from end to end.
std::array<Rect, 4> partsRound(const Rect& whole, const Rect& hole) {
    const Point low{std::max(whole.x, hole.x), std::max(whole.y, hole.y)};
    const Point high{std::min(whole.right(), hole.right()), std::min(whole.bottom(), hole.bottom())};
    if (whole.width >= whole.height)
        return {Rect::spanning(whole.topLeft(), {low.x, whole.bottom()}),
                Rect::spanning({high.x, whole.y}, whole.bottomRight()),
                Rect::spanning({low.x, whole.y}, {high.x, low.y}),
                Rect::spanning({low.x, high.y}, {high.x, whole.bottom()})};
    return {Rect::spanning(whole.topLeft(), {whole.right(), low.y}),
            Rect::spanning({whole.x, high.y}, whole.bottomRight()), Rect::spanning({whole.x, low.y}, {low.x, high.y}),
            Rect::spanning({high.x, low.y}, {whole.right(), high.y})};
}

std::vector<Object> piecesRound(const Object& object, const Rect& hole, PixelSize cell) {
    const std::optional<Outline> outline = ownOutlineOf(object);
    if (outline && outline->isLine)
        return linesOutside(object, hole);
    const sim::Box box{toSubpixels(hole.x), toSubpixels(hole.y), toSubpixels(hole.width), toSubpixels(hole.height)};
    if (!outline || !formOf(*outline)->overlaps(box))
        return {object};
    const std::array<Rect, 4> parts = partsRound(boundsOf(outline->points), hole);
    std::vector<Object> pieces;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        // A wall that is a little off the grid would leave a sliver across the door.
        const double thinnest = i < 2 ? 0 : std::min(cell.width, cell.height) / 4.0;
        if (std::min(parts[i].width, parts[i].height) <= 0 || std::min(parts[i].width, parts[i].height) < thinnest)
            continue;
        if (isUprightRectangle(object))
            pieces.push_back(withFrame(object, parts[i]));
        else
            std::ranges::copy(piecesIn(object, parts[i]), std::back_inserter(pieces));
    }
    return pieces;
}

/// In its layer's pixels, as are the holes.
std::vector<Object> piecesOf(const Level& level, const WallObject& wall, const std::vector<Rect>& holes, Point offset) {
    std::vector<Object> pieces{*wall.object};
    for (const Rect& hole : holes) {
        if (wall.object->gid != 0 && hole.moved(offset).contains(wall.bounds.centre()) &&
            overlap(hole.moved(offset), wall.bounds))
            return {};
        if (wall.object->gid != 0)
            continue;
        for (const Object& piece : std::exchange(pieces, {}))
            std::ranges::move(piecesRound(piece, hole, level.tileSize), std::back_inserter(pieces));
    }
    return pieces;
}

} // namespace

Region cellsWithinRectangles(const Level& level, const Meanings& meanings, Surface surface, const CellRect& within) {
    Region cells;
    const PixelSize cell = level.tileSize;
    for (const std::vector<WallObject>* list : {&meanings.walls, &meanings.otherSurfaces}) {
        for (const WallObject& each : *list) {
            const CellPos first{-floorToInt(-each.bounds.x / cell.width), -floorToInt(-each.bounds.y / cell.height)};
            const CellPos end = cellAt(each.bounds.bottomRight(), cell);
            if (const CellRect own =
                    CellRect{first.col, first.row, end.col - first.col, end.row - first.row}.intersected(within);
                !own.empty() && each.surface == surface && isUprightRectangle(*each.object))
                cells.push_back(own);
        }
    }
    return cells;
}

void addRectangles(Level& level, Key layer, const Object& model, const Region& rectangles, double thickness) {
    const std::optional<PlacedLayer> placed = level.placed(layer);
    if (!placed)
        return;
    const std::set<std::int64_t> referred = idsReferredTo(level);
    const Node plain = withoutPlace(model.xml);
    std::map<Key, Rect> alike;
    for (const Shared<Object>& object : placed->layer->objects)
        if (isUprightRectangle(*object) && isSame(withoutPlace(object->xml), plain) && !referred.contains(object->id))
            alike[object->key] = frameOf(level, *object);

    std::set<Key> absorbed;
    Objects added;
    for (const CellRect& cells : rectangles) {
        Rect frame = pixelsOf(cells, level.tileSize).moved(Point{} - placed->offset);
        frame.height = std::ceil(frame.height * thickness);
        std::optional<Key> holder;
        for (auto other = alike.begin(); other != alike.end();) {
            const std::optional<Rect> both = other->first != holder ? joined(frame, other->second) : std::nullopt;
            if (!both) {
                ++other;
                continue;
            }
            // The older of two stays, so a door that is closed again leaves the wall that there was.
            const Key stays = std::min(other->first, holder.value_or(other->first));
            if (holder)
                alike.erase(*absorbed.insert(std::max(other->first, *holder)).first);
            alike[*(holder = stays)] = frame = *both;
            other = alike.begin();
        }
        if (!holder)
            added.push_back(share(withFrame(model, frame)));
    }
    const Level before = level;
    changeObjects(level, [&](const PlacedLayer&, const Shared<Object>& object) -> Shared<Object> {
        if (const auto own = alike.find(object->key); own != alike.end() && own->second != frameOf(before, *object))
            return share(withFrame(*object, own->second));
        return absorbed.contains(object->key) ? nullptr : object;
    });
    if (!added.empty())
        addObjects(level, layer, added);
}

void cutSurfaceObjects(Level& level, const Meanings& meanings, const SurfaceTest& goes, const Region& holes) {
    std::map<Key, Shared<Object>> replaced;
    std::map<Key, Objects> added;
    for (const std::vector<WallObject>* list : {&meanings.walls, &meanings.otherSurfaces}) {
        for (const WallObject& wall : *list) {
            std::vector<Rect> near;
            for (const CellRect& hole : holes)
                if (goes(wall.surface) && pixelsOf(hole, level.tileSize).touches(wall.bounds))
                    near.push_back(pixelsOf(hole, level.tileSize));
            const std::optional<PlacedLayer> placed = near.empty() ? std::nullopt : level.placed(wall.layer);
            if (!placed || placed->locked)
                continue;
            for (Rect& hole : near)
                hole = hole.moved(Point{} - placed->offset);
            std::vector<Object> pieces = piecesOf(level, wall, near, placed->offset);
            if (pieces.size() == 1 && pieces.front().xml == wall.object->xml)
                continue;
            Shared<Object>& first = replaced[wall.object->key];
            for (Object& piece : pieces) {
                if (wall.object->xml.has("id"))
                    piece.xml.set("id", wall.object->xml.get("id"));
                Shared<Object> own = share(objectFrom(std::move(piece.xml), wall.object->key, piece.pattern));
                (first ? added[wall.layer].emplace_back() : first) = std::move(own);
            }
        }
    }
    changeObjects(level, [&replaced](const PlacedLayer&, const Shared<Object>& object) {
        return replaced.contains(object->key) ? replaced[object->key] : object;
    });
    for (const auto& [layer, objects] : added)
        addObjects(level, layer, objects);
}

} // namespace wallsnap
