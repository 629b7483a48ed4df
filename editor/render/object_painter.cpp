#include "level_painter.h"

#include "camera.h"
#include "caption.h"
#include "caption_painter.h"
#include "disk.h"
#include "outline.h"

#include <QTextOption>

namespace wallsnap {

bool LevelPainter::paintObject(QPainter& painter, const Level& level, const Object& object, const QColor& tint,
                               std::optional<std::int64_t> timeMs) {
    const TileRef tile = level.tileOf(object);
    QRectF frame = toQt(frameOf(level, object));
    painter.save();
    painter.setOpacity(painter.opacity() * std::clamp(object.opacity, 0.0, 1.0));
    painter.translate(toQt(object.position));
    painter.rotate(object.rotationDegrees);
    frame.translate(-toQt(object.position));
    if (object.gid != 0) {
        const TileRef shown = frameAt(tile, timeMs.value_or(0));
        const PixelSize natural = sizeOf(level, shown);
        frame = toQt(pictureFrameOf(level, object, shown)).translated(-toQt(object.position));
        const TilesetUse* use =
            object.gidFromTemplate ? useOf(object.pattern->tilesets, object.gid) : useOf(level.tilesets, object.gid);
        QImage& picture =
            objectPictures_[{use != nullptr ? use->tileset : nullptr, shown.id, shown.flags, tint.rgba()}];
        if (picture.isNull())
            picture = tinted(art_.tile(shown, natural), tint);
        // Upright, its sides go onto whole pixels as those of cells do, so that neighbours meet without a seam.
        if (const QTransform device = painter.deviceTransform();
            device.type() <= QTransform::TxScale && device.isInvertible()) {
            const QRectF exact = device.mapRect(frame);
            const auto whole = [](QPointF at) {
                return QPointF(std::floor(at.x() + 0.5001), std::floor(at.y() + 0.5001));
            };
            frame = device.inverted().mapRect(QRectF(whole(exact.topLeft()), whole(exact.bottomRight())));
        }
        painter.drawImage(frame, picture);
    } else if (const std::optional<Caption> caption = captionOf(object)) {
        paintCaption(painter, *caption, frame);
    }
    painter.restore();
    return object.gid != 0 && tile.tile() != nullptr && !tile.tile()->animation.empty();
}

bool LevelPainter::paintObjects(QPainter& painter, const LayerPass& job) {
    const Pass& pass = job.pass;
    const Rect seen = toMap(pass.area, pass.scale).moved(Point{} - job.offset);
    std::vector<const Object*> shown;
    for (const Shared<Object>& object : job.layer.objects)
        if (object->visible && (object->gid != 0 || object->shape == Shape::Text) &&
            spanOf(job.level, *object).touches(seen) && (!pass.covers || pass.covers(job.layer, object.get())) &&
            (pass.hiddenObjects == nullptr || std::ranges::count(*pass.hiddenObjects, object->key) == 0))
            shown.push_back(object.get());
    if (!job.layer.drawsByIndex)
        std::ranges::stable_sort(shown, {}, [](const Object* object) { return object->position.y; });
    painter.scale(pass.scale, pass.scale);
    painter.translate(toQt(job.offset));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, pass.scale < 1);
    bool animated = false;
    for (const Object* object : shown)
        animated = paintObject(painter, job.level, *object, job.tint, pass.timeMs) || animated;
    return animated;
}

} // namespace wallsnap
