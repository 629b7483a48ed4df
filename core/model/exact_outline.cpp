#include "exact_outline.h"

#include <wallsnap/sim/form.h>

namespace wallsnap {
namespace {

Polygon cornersOf(const Rect& frame) {
    return {frame.topLeft(), {frame.right(), frame.y}, {frame.right(), frame.bottom()}, {frame.x, frame.bottom()}};
}

/// Of an object that wears no tile, with curves fine enough to be magnified.
Outline magnifiableOutlineOf(const Object& object, double magnification) {
    const Rect frame = Rect::spanning(object.position, object.position + Point{object.width, object.height});
    Outline outline{cornersOf(frame)};
    if (object.shape == Shape::Polygon || object.shape == Shape::Polyline) {
        outline = {moved(object.points, object.position), object.shape == Shape::Polyline || object.points.size() < 3};
    } else if (frame.width == 0 || frame.height == 0) {
        outline = {{frame.topLeft(), {frame.right(), frame.bottom()}}, true};
    } else if (object.shape == Shape::Ellipse || object.shape == Shape::Capsule) {
        const sim::Box box{0, 0, std::max(1, toSubpixels(frame.width * magnification)),
                           std::max(1, toSubpixels(frame.height * magnification))};
        outline.points.clear();
        for (const sim::Vertex corner : object.shape == Shape::Ellipse ? sim::ellipseIn(box) : sim::capsuleIn(box))
            outline.points.push_back(
                {frame.x + frame.width * corner.x / box.width, frame.y + frame.height * corner.y / box.height});
    }
    for (Point& point : outline.points)
        point = rotated(point, object.position, object.rotationDegrees);
    return outline;
}

/// A tile's shapes, where its flipped picture fills `place`.
Outlines shapesIn(const Rect& place, const Level& level, const TileRef& tile, const ShapeTest& counts,
                  const Polygon& instead) {
    Outlines outlines;
    if (tile.tile() == nullptr && instead.empty())
        return outlines;
    const PixelSize natural = sizeOf(level, tile);
    if (!instead.empty()) {
        for (Point& point : outlines.emplace_back(Outline{instead, instead.size() < 3}).points)
            point = placedWithTile(point, natural, tile.flags, place);
        return outlines;
    }
    const bool swaps = (tile.flags & kFlipDiagonal) != 0;
    const double magnification = std::max(std::abs(place.width) / (swaps ? natural.height : natural.width),
                                          std::abs(place.height) / (swaps ? natural.width : natural.height));
    for (const Object& shape : tile.tile()->shapes)
        if (takesUpSpace(shape) && counts(shape))
            for (Point& point : outlines.emplace_back(magnifiableOutlineOf(shape, magnification)).points)
                point = placedWithTile(point, natural, tile.flags, place);
    return outlines;
}

} // namespace

bool takesUpSpace(const Object& object) {
    if (object.shape == Shape::Polygon || object.shape == Shape::Polyline)
        return std::ranges::adjacent_find(object.points, std::not_equal_to()) != object.points.end();
    return object.shape != Shape::Point && object.shape != Shape::Text && (object.width != 0 || object.height != 0);
}

std::optional<Outline> ownOutlineOf(const Object& object) {
    return takesUpSpace(object) ? std::optional(magnifiableOutlineOf(object, 1)) : std::nullopt;
}

Outlines outlinesOf(const Level& level, const Object& object, const ShapeTest& counts, const Polygon& instead) {
    if (object.gid == 0)
        return takesUpSpace(object) ? Outlines{magnifiableOutlineOf(object, 1)} : Outlines();
    const Rect place = pictureFrameOf(level, object, level.tileOf(object));
    Outlines outlines = shapesIn(place, level, level.tileOf(object), counts, instead);
    if (outlines.empty())
        outlines.push_back({cornersOf(place)});
    for (Outline& outline : outlines)
        for (Point& point : outline.points)
            point = rotated(point, object.position, object.rotationDegrees);
    return outlines;
}

Outlines outlinesOf(const Level& level, const TileRef& tile, const ShapeTest& counts, const Polygon& instead) {
    return shapesIn(placeOf(level, tile), level, tile, counts, instead);
}

Outline cellOutlineOf(const Level& level, const TileRef& tile) {
    Point by;
    if (tile.exists()) {
        const Rect place = placeOf(level, {tile.tileset, tile.id});
        const PixelSize natural = sizeOf(level, tile);
        by = {tile.tileset->offset.x * place.width / natural.width,
              tile.tileset->offset.y * place.height / natural.height};
    }
    return {cornersOf(pixelsOf({0, 0, 1, 1}, level.tileSize).moved(by))};
}

bool hasShapes(const Tile* tile, const ShapeTest& counts) {
    return tile != nullptr && std::ranges::any_of(tile->shapes, [&counts](const Object& shape) {
               return takesUpSpace(shape) && counts(shape);
           });
}

Rect boundsOf(const Outlines& outlines) {
    Polygon all;
    for (const Outline& outline : outlines)
        all.insert(all.end(), outline.points.begin(), outline.points.end());
    return boundsOf(all);
}

} // namespace wallsnap
