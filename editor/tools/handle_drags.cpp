#include "object_edits.h"
#include "tool.h"

#include <numbers>

namespace wallsnap {
namespace {

Qt::CursorShape cursorFor(CellPos side) {
    if (side.col == 0 || side.row == 0)
        return side.col == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    return side.col == side.row ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

/// Edits one object for as long as a handle is held. A click that wobbles changes nothing.
class HandleDrag : public Drag {
public:
    HandleDrag(Workbench& bench, const PlacedObject& placed, const Handle& handle, Point from)
        : bench_(bench), transaction_(bench.document()), object_(*placed.object), offset_(placed.offset),
          grip_(gripOf(bench.level(), bench.document().cast(), placed)), handle_(handle), from_(from) {}

    Hint move(const Pointer& pointer) override {
        Hint hint = hintFor(bench_, handle_);
        isMoving_ = isMoving_ || handle_.role == Handle::Role::NewPoint ||
                    distanceBetween(pointer.position, from_) > pointer.screenPx;
        if (isMoving_)
            transaction_.preview([&](Level& level) { hint.text = edit(level, pointer); });
        return hint;
    }

    void finish() override { transaction_.commit(undoText_); }

private:
    /// These return what to show beside the pointer.
    QString edit(Level& level, const Pointer& pointer) {
        switch (handle_.role) {
        case Handle::Role::Side: return resize(level, pointer);
        case Handle::Role::Turn: return turn(level, pointer);
        case Handle::Role::Box: return moveBox(level, pointer);
        case Handle::Role::Point:
        case Handle::Role::NewPoint: break;
        }
        return movePoint(level, pointer);
    }

    QString resize(Level& level, const Pointer& pointer) {
        undoText_ = QObject::tr("Resize");
        const Point pulled = grip_.handle(handle_.side) + pointer.position - from_;
        const Point at = snapped(bench_, pointer, rotated(pulled, grip_.pivot, -grip_.rotationDegrees));
        Rect rect = grip_.rect;
        const auto stretch = [](double& low, double& length, int side, double to) {
            const double high = low + length;
            if (side != 0)
                length = std::max(1.0, std::round(side > 0 ? to - low : high - to));
            if (side < 0)
                low = high - length;
        };
        stretch(rect.x, rect.width, handle_.side.col, at.x);
        stretch(rect.y, rect.height, handle_.side.row, at.y);
        if (grip_.isCharacter)
            (grip_.liesInSprite ? setBoxInSprite : setBox)(level, object_.key, rect);
        else
            setFrame(level, object_.key, rect.moved(Point{} - offset_));
        return sizeText(rect.width, rect.height) + " px";
    }

    QString turn(Level& level, const Pointer& pointer) {
        undoText_ = QObject::tr("Rotate");
        const double step = pointer.shift || pointer.control ? 15 : 1;
        const Point arm = pointer.position - grip_.handle({0, 0});
        const double degrees = std::round(std::atan2(arm.x, -arm.y) * 180 / std::numbers::pi / step) * step + 0.0;
        setRotation(level, object_.key, degrees);
        return QString("%1°").arg(degrees);
    }

    /// It stops at the sprite's edges, unless it lay beyond them already.
    QString moveBox(Level& level, const Pointer& pointer) {
        undoText_ = QObject::tr("Move Box");
        const Rect sprite = boundsOf(outlineOf(level, object_)).moved(offset_);
        const Rect& was = grip_.rect;
        const Point to = snapped(bench_, pointer, was.topLeft() + pointer.position - from_);
        const auto within = [](double at, double first, double last, double start) {
            return std::clamp(at, std::min({first, last, start}), std::max({first, last, start}));
        };
        const Rect box{within(to.x, sprite.x, sprite.right() - was.width, was.x),
                       within(to.y, sprite.y, sprite.bottom() - was.height, was.y), was.width, was.height};
        if (box != was)
            setBoxInSprite(level, object_.key, box);
        return QString("%1, %2").arg(box.x - sprite.x).arg(box.y - sprite.y);
    }

    QString movePoint(Level& level, const Pointer& pointer) {
        const bool adds = handle_.role == Handle::Role::NewPoint;
        undoText_ = adds ? QObject::tr("Add Point") : QObject::tr("Move Point");
        const Point at = snapped(bench_, pointer, handle_.at + pointer.position - from_);
        Polygon points = object_.points;
        if (adds)
            points.emplace(points.begin() + static_cast<std::ptrdiff_t>(handle_.index));
        points[handle_.index] = roundedTo(rotated(at, grip_.pivot, -grip_.rotationDegrees) - grip_.pivot, 1000);
        if (points != object_.points)
            setPoints(level, object_.key, points);
        return {};
    }

    Workbench& bench_;
    Transaction transaction_;
    Object object_;
    Point offset_;
    Grip grip_;
    Handle handle_;
    Point from_;
    bool isMoving_ = false;
    QString undoText_;
};

bool canSpareAPoint(const Object& object) {
    return object.points.size() > (object.shape == Shape::Polygon ? 3U : 2U);
}

void removePoint(Workbench& bench, const Object& object, std::size_t index) {
    if (!canSpareAPoint(object)) {
        emit bench.told(QObject::tr("It needs all of its points. Delete removes the whole shape."));
        return;
    }
    Polygon points = object.points;
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
    bench.document().apply(QObject::tr("Remove Point"),
                           [&points, key = object.key](Level& level) { setPoints(level, key, points); });
}

} // namespace

std::unique_ptr<Drag> pullHandle(Workbench& bench, const Pointer& pointer, const Handle& handle) {
    const std::optional<PlacedObject> placed = handledObject(bench);
    if (placed && pointer.button == Button::Left)
        return std::make_unique<HandleDrag>(bench, *placed, handle, pointer.position);
    if (placed && handle.role == Handle::Role::Point)
        removePoint(bench, *placed->object, handle.index);
    return nullptr;
}

Hint hintFor(const Workbench& bench, const Handle& handle) {
    const std::optional<PlacedObject> placed = handledObject(bench);
    switch (handle.role) {
    case Handle::Role::Point:
        return {.text = placed && canSpareAPoint(*placed->object) ? QObject::tr("Right-click removes it") : QString()};
    case Handle::Role::NewPoint: return {.text = QObject::tr("Add a point")};
    case Handle::Role::Turn:
        return {.cursor = Qt::PointingHandCursor, .text = QObject::tr("Rotate; with Shift by 15°")};
    case Handle::Role::Box:
        return {.cursor = Qt::PointingHandCursor, .text = QObject::tr("Move the box within its sprite")};
    case Handle::Role::Side: break;
    }
    return {.cursor = cursorFor(handle.side)};
}

} // namespace wallsnap
