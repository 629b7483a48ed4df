#include "outline.h"

#include <numbers>

namespace wallsnap {
namespace {

/// Where in its rectangle a tile object's position lies, from (0, 0) at the top left to (1, 1).
Point anchorOf(const Tileset* tileset) {
    const std::string_view name = tileset != nullptr ? std::string_view(tileset->objectAlignment) : "";
    if (name.empty() || name == "unspecified")
        return {0, 1};
    const auto along = [](bool low, bool high) { return low ? 0 : (high ? 1 : 0.5); };
    return {along(name.ends_with("left"), name.ends_with("right")),
            along(name.starts_with("top"), name.starts_with("bottom"))};
}

/// A rectangle whose corners are quarter ellipses.
Polygon rounded(const Rect& frame, double radiusX, double radiusY) {
    constexpr int kSidesPerCorner = 16;
    Polygon polygon;
    for (int corner = 0; corner < 4; ++corner) {
        const Point centre{corner == 0 || corner == 3 ? frame.right() - radiusX : frame.x + radiusX,
                           corner < 2 ? frame.bottom() - radiusY : frame.y + radiusY};
        for (int i = 0; i <= kSidesPerCorner; ++i) {
            const double angle = (corner + static_cast<double>(i) / kSidesPerCorner) * std::numbers::pi / 2;
            polygon.push_back(centre + Point{radiusX * std::cos(angle), radiusY * std::sin(angle)});
        }
    }
    return polygon;
}

} // namespace

Point rotated(Point point, Point pivot, double degrees) {
    if (degrees == 0)
        return point;
    const double radians = std::fmod(degrees, 360) * std::numbers::pi / 180;
    // Quarter turns stay exact, or a wall turned by 90 degrees would leak into its neighbours.
    const bool quarter = std::fmod(degrees, 90) == 0;
    const double cosine = quarter ? std::round(std::cos(radians)) : std::cos(radians);
    const double sine = quarter ? std::round(std::sin(radians)) : std::sin(radians);
    const Point arm = point - pivot;
    return pivot + Point{arm.x * cosine - arm.y * sine, arm.x * sine + arm.y * cosine};
}

PixelSize sizeOf(const Level& level, const TileRef& tile) {
    const ImageRect part = tile.exists() ? tile.tileset->partOf(tile.id) : ImageRect{};
    return part.width > 0 && part.height > 0 ? PixelSize{part.width, part.height} : level.tileSize;
}

Rect frameOf(const Level& level, const Object& object) {
    if (object.gid == 0) {
        if (!object.points.empty())
            return boundsOf(object.points).moved(object.position);
        if (object.shape == Shape::Point)
            return {object.position.x, object.position.y, 0, 0};
        return {object.position.x, object.position.y, object.width, object.height};
    }
    const TileRef tile = level.tileOf(object);
    const PixelSize natural = sizeOf(level, tile);
    const double width = object.width != 0 ? object.width : natural.width;
    const double height = object.height != 0 ? object.height : natural.height;
    const Point anchor = anchorOf(tile.tileset);
    return {object.position.x - anchor.x * width, object.position.y - anchor.y * height, width, height};
}

Rect pictureFrameOf(const Level& level, const Object& object, const TileRef& tile) {
    Rect frame = frameOf(level, object);
    const PixelSize natural = sizeOf(level, tile);
    if (tile.exists() && tile.tileset->keepsAspect) {
        const double scale = std::min(frame.width / natural.width, frame.height / natural.height);
        const Point size{natural.width * scale, natural.height * scale};
        frame = {frame.centre().x - size.x / 2, frame.centre().y - size.y / 2, size.x, size.y};
    }
    if (tile.exists())
        frame = frame.moved({tile.tileset->offset.x * frame.width / natural.width,
                             tile.tileset->offset.y * frame.height / natural.height});
    return (tile.flags & kFlipDiagonal) != 0 ? Rect{frame.x, frame.bottom() - frame.width, frame.height, frame.width}
                                             : frame;
}

Polygon outlineOf(const Level& level, const Object& object) {
    const Rect frame = frameOf(level, object);
    const Shape shape = object.gid != 0 ? Shape::Rectangle : object.shape;
    Polygon polygon;
    if (shape == Shape::Polygon || shape == Shape::Polyline) {
        polygon = moved(object.points, object.position);
    } else if (shape == Shape::Ellipse) {
        polygon = rounded(frame, frame.width / 2, frame.height / 2);
    } else if (shape == Shape::Capsule) {
        const double radius = std::min(frame.width, frame.height) / 2;
        polygon = rounded(frame, radius, radius);
    } else {
        polygon = {
            frame.topLeft(), {frame.right(), frame.y}, {frame.right(), frame.bottom()}, {frame.x, frame.bottom()}};
    }
    for (Point& point : polygon)
        point = rotated(point, object.position, object.rotationDegrees);
    return polygon;
}

Rect spanOf(const Level& level, const Object& object) {
    const Rect frame = frameOf(level, object);
    const bool upright = object.rotationDegrees == 0 && frame.width >= 0 && frame.height >= 0;
    const Rect bounds = (upright ? frame : boundsOf(outlineOf(level, object))).grown(1);
    const TileRef tile = object.gid != 0 ? level.tileOf(object) : TileRef{};
    if (tile.tileset == nullptr)
        return bounds;
    const PixelSize natural = sizeOf(level, tile);
    return bounds.grown(std::abs(tile.tileset->offset.x * frame.width / natural.width) +
                        std::abs(tile.tileset->offset.y * frame.height / natural.height) +
                        ((tile.flags & kFlipDiagonal) != 0 ? std::abs(frame.width - frame.height) : 0));
}

bool hasArea(const Object& object) {
    if (object.gid != 0)
        return true;
    if (object.shape == Shape::Polygon)
        return object.points.size() >= 3;
    return object.shape != Shape::Polyline && !object.isPoint();
}

Rect boundsOf(const Polygon& polygon) {
    if (polygon.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(polygon, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(polygon, {}, &Point::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

Polygon moved(Polygon polygon, Point by) {
    for (Point& point : polygon)
        point = point + by;
    return polygon;
}

Rect placeOf(const Level& level, const TileRef& tile) {
    const PixelSize natural = sizeOf(level, tile);
    const Tileset* tileset = tile.exists() ? tile.tileset : nullptr;
    Rect place{0, 0, static_cast<double>(natural.width), static_cast<double>(natural.height)};
    Point scale{1, 1};
    if (tileset != nullptr && tileset->fitsGrid) {
        scale = {level.tileSize.width / place.width, level.tileSize.height / place.height};
        if (tileset->keepsAspect)
            scale.x = scale.y = std::min(scale.x, scale.y);
        place.width *= scale.x;
        place.height *= scale.y;
        place.x = (level.tileSize.width - place.width) / 2;
        place.y = (place.height - level.tileSize.height) / 2;
    }
    if ((tile.flags & kFlipDiagonal) != 0)
        std::swap(place.width, place.height);
    place.y += level.tileSize.height - place.height; // Tiles stand on the bottom-left corner of their cell.
    return tileset != nullptr ? place.moved({tileset->offset.x * scale.x, tileset->offset.y * scale.y}) : place;
}

Point placedWithTile(Point point, PixelSize picture, Gid flags, const Rect& place) {
    Point unit{point.x / picture.width, point.y / picture.height};
    if ((flags & kFlipDiagonal) != 0)
        std::swap(unit.x, unit.y);
    if ((flags & kFlipHorizontal) != 0)
        unit.x = 1 - unit.x;
    if ((flags & kFlipVertical) != 0)
        unit.y = 1 - unit.y;
    return {place.x + unit.x * place.width, place.y + unit.y * place.height};
}

std::vector<Polygon> shapesOf(const Level& level, const TileRef& tile) {
    std::vector<Polygon> polygons;
    if (tile.tile() == nullptr)
        return polygons;
    const PixelSize natural = sizeOf(level, tile);
    const Rect place = placeOf(level, tile);
    for (const Object& given : tile.tile()->shapes) {
        const Object shape = given.pattern ? objectFrom(given.xml) : given; // They read no template here.
        if (!hasArea(shape))
            continue;
        Polygon& polygon = polygons.emplace_back(outlineOf(level, shape));
        for (Point& point : polygon)
            point = placedWithTile(point, natural, tile.flags, place);
    }
    return polygons;
}

} // namespace wallsnap
