#include "handles.h"

#include "outline.h"

namespace wallsnap {
namespace {

bool hasPoints(const Object& object) {
    return object.gid == 0 && !object.points.empty();
}

/// Where points crowd on the screen, only some get a handle, and only long edges offer a new one.
void addPointHandles(const PlacedObject& placed, double screenPx, std::vector<Handle>& handles) {
    constexpr double kClosestPx = 5;
    constexpr double kShortestEdgePx = 28;
    const Object& object = *placed.object;
    const auto placeOfPoint = [&](std::size_t index) {
        return placed.offset + rotated(object.position + object.points[index % object.points.size()], object.position,
                                       object.rotationDegrees);
    };
    std::optional<Point> shown;
    for (std::size_t i = 0; i < object.points.size(); ++i) {
        const Point at = placeOfPoint(i);
        if (!shown || distanceBetween(*shown, at) >= kClosestPx * screenPx)
            handles.push_back({Handle::Role::Point, shown.emplace(at), {}, i});
        if ((i + 1 < object.points.size() || object.shape == Shape::Polygon) &&
            distanceBetween(at, placeOfPoint(i + 1)) >= kShortestEdgePx * screenPx)
            handles.push_back({Handle::Role::NewPoint, Rect::spanning(at, placeOfPoint(i + 1)).centre(), {}, i + 1});
    }
}

} // namespace

Grip frameAround(Grip grip, const Object& object, double screenPx) {
    constexpr double kStandOffPx = 13;
    if (hasPoints(object) && !grip.isCharacter)
        grip.rect = grip.rect.grown(kStandOffPx * screenPx);
    return grip;
}

std::optional<PlacedObject> handledObject(const Workbench& bench) {
    const std::vector<Key>& keys = bench.selectedObjects();
    const std::optional<PlacedObject> placed =
        keys.size() == 1 ? findObject(bench.level(), keys.front()) : std::nullopt;
    return placed && !placed->locked ? placed : std::nullopt;
}

std::vector<Handle> handlesOf(const Workbench& bench, double screenPx) {
    constexpr double kStalkPx = 20;
    constexpr double kSmallestWithPointsPx = 18;
    constexpr std::array<CellPos, 8> kSides{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    std::vector<Handle> handles;
    const std::optional<PlacedObject> placed = handledObject(bench);
    const Grip grip = placed ? gripOf(bench.level(), bench.document().cast(), *placed) : Grip{};
    if (!placed || !grip.isSizeable())
        return handles;

    const Grip frame = frameAround(grip, *placed->object, screenPx);
    const bool showsPoints = hasPoints(*placed->object) && !grip.isCharacter;
    for (const CellPos side : kSides)
        if (!showsPoints || ((side.col == 0 || grip.rect.width > 0) && (side.row == 0 || grip.rect.height > 0)))
            handles.push_back({Handle::Role::Side, frame.handle(side), side});
    Grip beyond = frame;
    beyond.rect = frame.rect.grown(kStalkPx * screenPx);
    if (!grip.isCharacter)
        handles.push_back({Handle::Role::Turn, beyond.handle({0, -1}), {0, -1}});
    else if (grip.liesInSprite)
        handles.push_back({Handle::Role::Box, beyond.handle({0, 1}), {0, 1}});
    if (showsPoints && std::max(grip.rect.width, grip.rect.height) >= kSmallestWithPointsPx * screenPx)
        addPointHandles(*placed, screenPx, handles);
    return handles;
}

std::optional<Handle> handleAt(const Workbench& bench, Point point, double screenPx) {
    const std::optional<PlacedObject> placed = handledObject(bench);
    const std::vector<Handle> handles = handlesOf(bench, screenPx);
    if (!placed || handles.empty())
        return std::nullopt;
    const auto gapTo = [point](Point at) { return std::max(std::abs(at.x - point.x), std::abs(at.y - point.y)); };
    const Handle nearest = std::ranges::min(handles, {}, [&](const Handle& each) { return gapTo(each.at); });
    // However small the object is on screen, its middle moves it.
    const bool middleIsNearer =
        nearest.role == Handle::Role::Side &&
        gapTo(nearest.at) >= gapTo(gripOf(bench.level(), bench.document().cast(), *placed).handle({0, 0}));
    return gapTo(nearest.at) > kGrabPx * screenPx || middleIsNearer ? std::nullopt : std::optional(nearest);
}

} // namespace wallsnap
