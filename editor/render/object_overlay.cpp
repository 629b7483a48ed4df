#include "object_overlay.h"

#include "art.h"
#include "disk.h"
#include "marks.h"
#include "outline.h"

#include <unordered_map>

namespace wallsnap {
namespace {

void paintAim(QPainter& painter, const QRectF& box, QPointF towards) {
    QLineF aim(box.center(), box.center() + towards);
    aim.setLength(std::max(box.width(), box.height()) / 2 + 3);
    const QPointF from = aim.p2();
    aim.setLength(aim.length() + 16);
    paintArrow(painter, from, aim.p2(), 0xffffffff);
}

void paintStartMarks(QPainter& painter, const Camera& camera, const sim::Character& character, const sim::Box& own) {
    constexpr std::array<QPointF, 4> kTowards{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    constexpr double kSmallestMarkedPx = 8;
    const QRectF view = camera.toView(toRect(own));
    if (view.width() < kSmallestMarkedPx)
        return;
    for (const sim::Size size : character.gait.sizes)
        if (const sim::Box box = sim::Box::around(character.start.centreX(), character.start.centreY(), size);
            box != own)
            paintLine(painter, camera.toView(toRect(box)), colours::kAccent, 1, Qt::DashLine);
    if (character.role == sim::Role::Patrol && character.gait.speed > 0)
        paintAim(painter, view, kTowards[static_cast<std::size_t>(character.direction)]);
    else if (character.role == sim::Role::Ball && character.launch != sim::Velocity{})
        paintAim(painter, view, QPoint(character.launch.x, character.launch.y));
}

} // namespace

void paintOutlines(QPainter& painter, const Camera& camera, const Interpretation& meaning, bool wallsAreShown) {
    const Level& level = meaning.level();
    const Rect seen = camera.visible();
    std::vector<Key> characters = meaning.cast().keys;
    std::ranges::sort(characters);
    const Rect map = level.pixelBounds();
    std::vector<Key> shownAsWalls;
    if (wallsAreShown && !meaning.roundsWalls())
        for (const WallObject& wall : meaning.wallObjects())
            if (map.contains(wall.bounds.topLeft()) && map.contains(wall.bounds.bottomRight()))
                shownAsWalls.push_back(wall.object->key);
    for (const WallObject& each : meaning.meanings().otherSurfaces)
        if (wallsAreShown && map.contains(each.bounds.topLeft()) && map.contains(each.bounds.bottomRight()))
            shownAsWalls.push_back(each.object->key);
    for (const Thing& thing : meaning.cast().things)
        shownAsWalls.push_back(thing.key);
    std::ranges::sort(shownAsWalls);
    for (const PlacedObject& placed : allObjects(level)) {
        const Object& object = *placed.object;
        if (!placed.visible || object.gid != 0 || object.shape == Shape::Text ||
            std::ranges::binary_search(characters, object.key) ||
            !spanOf(level, object).moved(placed.offset).touches(seen))
            continue;
        const CustomType* type = customTypeOf(level, object);
        const QColor own =
            colourFrom(type != nullptr && !type->colour.empty() ? type->colour : placed.layer->outlineColour);
        const QRgb colour = own.isValid() ? own.rgb() : 0xffdfe4ee;
        QPolygonF outline;
        for (const Point point : outlineOf(level, object))
            outline.append(camera.toView(point + placed.offset));
        if (outline.isEmpty())
            continue;
        if (object.isPoint()) {
            const QPointF at = outline.first();
            outline = QPolygonF({at, at + QPointF(-5, -10), at + QPointF(0, -14), at + QPointF(5, -10)});
        }
        if (object.shape != Shape::Polyline)
            outline.append(outline.first());
        if (!std::ranges::binary_search(shownAsWalls, object.key))
            paintLine(painter, outline, colour, 1);
        const QRectF bounds = outline.boundingRect();
        const QString name = qs(object.name);
        if (!name.isEmpty() && !isAmong(object.name, meaning.rules()->wallObjects) &&
            (object.isPoint() ? camera.zoom() >= 1 : painter.fontMetrics().horizontalAdvance(name) < bounds.width()))
            paintLabel(painter, {bounds.center().x(), bounds.top() - 2}, name, Qt::AlignTop);
    }
}

void paintThings(QPainter& painter, const Camera& camera, const Cast& cast) {
    const Rect seen = camera.visible();
    for (const Thing& thing : cast.things) {
        if (!toRect(thing.box).touches(seen))
            continue;
        const QRectF box = camera.toView(toRect(thing.box));
        painter.fillRect(box, faded(thing.kind->argb, 0.3));
        paintLine(painter, box, thing.kind->argb, 1.5);
        if (const QString name = qs(thing.kind->name); painter.fontMetrics().horizontalAdvance(name) < box.width() + 8)
            paintLabel(painter, {box.center().x(), box.bottom() + 2}, name, Qt::AlignBottom, thing.kind->argb);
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
        const bool inWall = character.role != sim::Role::Goal &&
                            !walls.isClear(index->first == cast.guessedHero ? own : character.start);
        if (placed.object->gid != 0 && placed.visible)
            paintLine(painter, camera.toView(toRect(own)), inWall ? colours::kBlocked : colours::kAccent, 2);
        else
            figures.paint(painter, camera, *cast.kinds[index->second], toRect(own),
                          character.role == sim::Role::Patrol ? character.direction : sim::Direction::Down, inWall);
        paintStartMarks(painter, camera, character, own);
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
