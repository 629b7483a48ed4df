#include "object_overlay.h"

#include "art.h"
#include "disk.h"
#include "marks.h"
#include "outline.h"
#include "painted_surfaces.h"

#include <unordered_map>

namespace wallsnap {
namespace {

/// Which parts of a view have a marker already, so that markers thin out where they crowd.
class Crowding {
public:
    explicit Crowding(QSize view)
        : spots_{0, 0, view.width() / kSpotPx + 1, view.height() / kSpotPx + 1}, taken_(spots_.count()) {}

    /// Returns whether all of `area` was free.
    bool take(const QRectF& area) {
        const CellRect spots =
            cellsAround({area.x(), area.y(), area.width(), area.height()}, {kSpotPx, kSpotPx}).intersected(spots_);
        bool isFree = true;
        forEachCell(spots, [&](CellPos spot) { isFree = isFree && !taken_[spots_.indexOf(spot)]; });
        forEachCell(isFree ? spots : CellRect{}, [&](CellPos spot) { taken_[spots_.indexOf(spot)] = true; });
        return isFree;
    }

private:
    static constexpr int kSpotPx = 6;
    CellRect spots_;
    std::vector<bool> taken_;
};

/// Above `anchor`, in smaller letters than a message has.
void paintTag(QPainter& painter, QPointF anchor, const QString& name, QRgb colour, Crowding& crowding) {
    constexpr int kWidestPx = 120;
    const QFontMetrics metrics = painter.fontMetrics();
    const QString text = metrics.elidedText(name.simplified(), Qt::ElideRight, kWidestPx);
    QRectF plate(0, 0, metrics.horizontalAdvance(text) + 6, metrics.height());
    plate.moveBottomLeft(anchor - QPointF(plate.width() / 2, 0));
    if (!crowding.take(plate))
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours::kInk, 0.78));
    painter.drawRoundedRect(plate, 3, 3);
    painter.setPen(QColor(colour));
    painter.drawText(plate, Qt::AlignCenter, text);
}

void paintAim(QPainter& painter, const QRectF& box, QPointF towards) {
    QLineF aim(box.center(), box.center() + towards);
    aim.setLength(std::max(box.width(), box.height()) / 2 + 3);
    const QPointF from = aim.p2();
    aim.setLength(aim.length() + 16);
    paintArrow(painter, from, aim.p2(), 0xffffffff);
}

void paintStartMarks(QPainter& painter, const Camera& camera, const sim::Character& character, const sim::Box& own,
                     bool followsRail) {
    constexpr std::array<QPointF, 4> kTowards{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    constexpr double kSmallestMarkedPx = 8;
    const QRectF view = camera.toView(toRect(own));
    if (view.width() < kSmallestMarkedPx)
        return;
    for (const sim::Size size : character.gait.sizes)
        if (const sim::Box box = sim::Box::around(character.start.centreX(), character.start.centreY(), size);
            box != own)
            paintLine(painter, camera.toView(toRect(box)), colours::kAccent, 1, Qt::DashLine);
    if (followsRail)
        return;
    if (character.role == sim::Role::Patrol && character.gait.speed > 0)
        paintAim(painter, view, kTowards[static_cast<std::size_t>(character.direction)]);
    else if (character.role == sim::Role::Ball && character.launch != sim::Velocity{})
        paintAim(painter, view, QPoint(character.launch.x, character.launch.y));
}

} // namespace

void paintOutlines(QPainter& painter, const Camera& camera, const Interpretation& meaning, const ObjectLooks& looks,
                   bool wallsAreShown) {
    constexpr double kSmallestOutlinePx = 6;
    constexpr double kSmallestLabelledCellPx = 12;
    const Level& level = meaning.level();
    const bool isNear = level.tileSize.width * camera.zoom() >= kSmallestLabelledCellPx;
    const Rect seen = camera.visible();
    std::vector<Key> characters = meaning.cast().keys;
    std::ranges::sort(characters);
    const Rect map = level.pixelBounds();
    std::vector<Key> shownAsWalls;
    const Key painted = findSurfacesLayer(level);
    for (const WallObject& wall : meaning.wallObjects())
        if (((wallsAreShown && !meaning.roundsWalls()) || (wall.layer == painted && meaning.cast().isPlatformer())) &&
            map.contains(wall.bounds.topLeft()) && map.contains(wall.bounds.bottomRight()))
            shownAsWalls.push_back(wall.object->key);
    for (const WallObject& each : meaning.meanings().otherSurfaces)
        if ((wallsAreShown || each.layer == painted) && map.contains(each.bounds.topLeft()) &&
            map.contains(each.bounds.bottomRight()))
            shownAsWalls.push_back(each.object->key);
    for (const Thing& thing : meaning.cast().things)
        shownAsWalls.push_back(thing.key);
    for (const Mover& mover : meaning.cast().movers)
        shownAsWalls.push_back(mover.key);
    std::ranges::sort(shownAsWalls);
    Crowding dots(camera.viewport());
    std::vector<std::tuple<QPointF, QString, QRgb>> tags;
    for (const PlacedObject& placed : allObjects(level)) {
        const Object& object = *placed.object;
        if (!placed.visible || object.gid != 0 || object.shape == Shape::Text ||
            std::ranges::binary_search(characters, object.key) ||
            !spanOf(level, object).moved(placed.offset).touches(seen))
            continue;
        const QRgb colour = looks.colourOf(placed);
        QPolygonF outline;
        for (const Point point : outlineOf(level, object))
            outline.append(camera.toView(point + placed.offset));
        if (outline.isEmpty())
            continue;
        const bool isDrawnAsWall = std::ranges::binary_search(shownAsWalls, object.key);
        const QSizeF size = outline.boundingRect().size();
        if (object.isPoint() ? !isNear : std::max(size.width(), size.height()) < kSmallestOutlinePx) {
            if (const QRectF dot(outline.boundingRect().center() - QPointF(2, 2), QSizeF(4, 4));
                !isDrawnAsWall && dots.take(dot.adjusted(-1, -1, 2, 2))) {
                painter.fillRect(dot.adjusted(-1, -1, 1, 1), faded(colours::kInk, 0.7));
                painter.fillRect(dot, QColor(colour));
            }
            continue;
        }
        if (object.isPoint()) {
            const QPointF at = outline.first();
            outline = QPolygonF({at, at + QPointF(-5, -10), at + QPointF(0, -14), at + QPointF(5, -10)});
        }
        if (object.shape != Shape::Polyline)
            outline.append(outline.first());
        const QRectF bounds = outline.boundingRect();
        if (constexpr double kLargestFilledPx = 120; !isDrawnAsWall && object.shape != Shape::Polyline &&
                                                     std::max(bounds.width(), bounds.height()) <= kLargestFilledPx) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(faded(colour, object.isPoint() ? 0.9 : 0.22));
            painter.drawPolygon(outline);
        }
        if (!isDrawnAsWall)
            paintLine(painter, outline, colour, 1.2);
        const std::string label = looks.labelOf(object);
        if (const QString text = qs(label); !label.empty() && !isAmong(label, meaning.rules()->wallObjects) &&
                                            (!isDrawnAsWall || !object.name.empty()) &&
                                            (isNear || painter.fontMetrics().horizontalAdvance(text) < bounds.width()))
            tags.emplace_back(QPointF(bounds.center().x(), bounds.top() - 2), text, colour);
    }
    Crowding labels(camera.viewport());
    QFont small = painter.font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.save();
    painter.setFont(small);
    for (const auto& [anchor, text, colour] : tags)
        paintTag(painter, anchor, text, colour, labels);
    painter.restore();
}

void paintLinks(QPainter& painter, const Camera& camera, const Level& level, const ObjectLooks& looks,
                const std::vector<Key>& selected) {
    constexpr double kShortestPx = 12;
    const auto boundsOfObject = [&](const PlacedObject& placed) {
        return boundsOf(outlineOf(level, *placed.object)).moved(placed.offset);
    };
    for (const Link& link : looks.links()) {
        const Rect target = boundsOfObject(link.to);
        const Point start = boundsOfObject(link.from).centre();
        QLineF line(camera.toView(start), camera.toView(target.centre()));
        if (!link.from.visible || equalsIgnoringCase(link.property, "path") || line.length() < kShortestPx ||
            !Rect::spanning(start, target.centre()).touches(camera.visible()))
            continue;
        const double radius = std::min(target.width, target.height) * camera.zoom() / 2;
        line.setLength(std::max(line.length() / 2, line.length() - radius));
        paintArrow(painter, line.p1(), line.p2(), looks.colourOf(link.from));
        if (selected.size() == 1 && selected.front() == link.from.object->key)
            paintLabel(painter, line.center(), qs(link.property), {}, looks.colourOf(link.from));
    }
}

void paintStarts(QPainter& painter, const Camera& camera, const Interpretation& meaning, Figures& figures) {
    const Cast& cast = meaning.cast();
    const sim::Walls walls = meaning.terrain().walls();
    const Rect seen = camera.visible();
    std::unordered_map<Key, std::size_t> indexes;
    for (std::size_t i = 0; i < cast.keys.size(); ++i)
        if (toRect(cast.scene.characters[i].start).touches(seen) || cast.keys[i] == cast.guessedHero)
            indexes[cast.keys[i]] = i;
    for (const auto& [key, index] : indexes)
        if (const sim::Character& character = cast.scene.characters[index]; isKeyOfCell(key))
            paintLine(painter, camera.toView(toRect(character.start)), cast.kinds[index]->argb, 2);
    for (const PlacedObject& placed : allObjects(meaning.level())) {
        const auto index = indexes.find(placed.object->key);
        if (index == indexes.end())
            continue;
        const sim::Character& character = cast.scene.characters[index->second];
        const sim::Box own = boxOf(meaning.level(), placed);
        const bool inWall = character.role != sim::Role::Goal && !cast.followsRail(index->second) &&
                            !walls.isClear(index->first == cast.guessedHero ? own : character.start);
        if (placed.object->gid != 0 && placed.visible)
            paintLine(painter, camera.toView(toRect(own)), inWall ? colours::kBlocked : colours::kAccent, 2);
        else
            figures.paint(painter, camera, *cast.kinds[index->second], toRect(own),
                          character.role == sim::Role::Patrol ? character.direction : sim::Direction::Down, inWall);
        paintStartMarks(painter, camera, character, own, cast.followsRail(index->second));
    }
}

void paintRegion(QPainter& painter, const Camera& camera, PixelSize cell, Point offset, const Region& region,
                 QRgb colour) {
    // Parts of a region overlap, so they are drawn into a mask first, whose edge is then the outline.
    const QRect view(QPoint(), camera.viewport());
    std::vector<QRect> parts;
    QRect bounds;
    for (const CellRect& area : region) {
        const QRectF exact = camera.toView(pixelsOf(area, cell).moved(offset)) & QRectF(view.adjusted(-4, -4, 4, 4));
        if (area.empty() || exact.isEmpty())
            continue;
        const QRect part(exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1));
        bounds |= parts.emplace_back(part.topLeft(), part.size().expandedTo({1, 1}));
    }
    if (parts.empty())
        return;
    bounds.adjust(-1, -1, 1, 1);
    const auto stride = static_cast<std::size_t>(bounds.width());
    std::vector<std::uint8_t> mask(stride * static_cast<std::size_t>(bounds.height()));
    for (const QRect& part : parts)
        for (int y = part.top(); y <= part.bottom(); ++y)
            std::fill_n(&mask[static_cast<std::size_t>(y - bounds.y()) * stride +
                              static_cast<std::size_t>(part.x() - bounds.x())],
                        part.width(), 1);
    QImage image(bounds.size(), QImage::Format_ARGB32_Premultiplied);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const QRgb inside = qPremultiply(faded(colour, 0.28).rgba());
    for (std::size_t i = 0; i < mask.size(); ++i)
        pixels[i] = mask[i] == 0
                        ? 0
                        : ((mask[i - 1] & mask[i + 1] & mask[i - stride] & mask[i + stride]) != 0 ? inside : colour);
    painter.drawImage(bounds.topLeft(), image);
}

void paintPath(QPainter& painter, const Camera& camera, std::span<const Point> points, QRgb colour,
               Qt::PenStyle style) {
    // Only what is in view, and no more points than the view can show: a path may have a hundred thousand.
    const Rect seen = camera.visible().grown(camera.visible().width / 4);
    QPolygonF line;
    const auto flush = [&] {
        if (line.size() > 1)
            paintLine(painter, line, colour, 1.5, style);
        line.clear();
    };
    for (const Point point : points) {
        const QPointF at = camera.toView(point);
        const qsizetype count = line.size();
        if (!seen.contains(point))
            flush();
        else if (count > 1 &&
                 std::abs(std::remainder(QLineF(line[count - 2], line.last()).angleTo({line.last(), at}), 360)) < 1)
            line.last() = at;
        else if (count == 0 || (at - line.last()).manhattanLength() >= 1)
            line.append(at);
    }
    flush();
}

} // namespace wallsnap
