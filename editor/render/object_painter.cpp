#include "level_painter.h"

#include "camera.h"
#include "disk.h"
#include "outline.h"
#include "text.h"

#include <QTextOption>

namespace wallsnap {
namespace {

void paintText(QPainter& painter, const Node& element, const QRectF& frame) {
    constexpr double kLargestFontPx = 4096;
    const auto isOn = [&](const char* name, bool fallback) { return parseBool(element.get(name)).value_or(fallback); };
    QFont font(qs(element.get("fontfamily", "sans-serif")));
    font.setPixelSize(floorToInt(std::clamp(parseNumber(element.get("pixelsize")).value_or(16), 1.0, kLargestFontPx)));
    font.setBold(isOn("bold", false));
    font.setItalic(isOn("italic", false));
    font.setUnderline(isOn("underline", false));
    font.setStrikeOut(isOn("strikeout", false));
    font.setKerning(isOn("kerning", true));
    const std::map<std::string, Qt::Alignment> across{
        {"center", Qt::AlignHCenter}, {"right", Qt::AlignRight}, {"justify", Qt::AlignJustify}};
    const std::map<std::string, Qt::Alignment> down{{"center", Qt::AlignVCenter}, {"bottom", Qt::AlignBottom}};
    const auto x = across.find(element.get("halign"));
    const auto y = down.find(element.get("valign"));
    QTextOption option((x != across.end() ? x->second : Qt::AlignLeft) | (y != down.end() ? y->second : Qt::AlignTop));
    option.setWrapMode(isOn("wrap", false) ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::ManualWrap);
    const QColor colour = colourFrom(element.get("color"));
    painter.setPen(colour.isValid() ? colour : Qt::black);
    painter.setFont(font);
    painter.setClipRect(frame, Qt::IntersectClip);
    painter.drawText(frame, qs(element.text()), option);
}

} // namespace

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
        if (tile.exists() && tile.tileset->keepsAspect) {
            const QPointF centre = frame.center();
            frame.setSize(QSizeF(natural.width, natural.height).scaled(frame.size(), Qt::KeepAspectRatio));
            frame.moveCenter(centre);
        }
        if (tile.exists())
            frame.translate(tile.tileset->offset.x * frame.width() / natural.width,
                            tile.tileset->offset.y * frame.height() / natural.height);
        if ((tile.flags & kFlipDiagonal) != 0)
            frame = {frame.x(), frame.bottom() - frame.width(), frame.height(), frame.width()};
        const TilesetUse* use =
            object.gidFromTemplate ? useOf(object.pattern->tilesets, object.gid) : useOf(level.tilesets, object.gid);
        QImage& picture =
            objectPictures_[{use != nullptr ? use->tileset : nullptr, shown.id, shown.flags, tint.rgba()}];
        if (picture.isNull())
            picture = tinted(art_.tile(shown, natural), tint);
        painter.drawImage(frame, picture);
    } else if (const Node* text = object.shape == Shape::Text ? object.shapeElement() : nullptr) {
        paintText(painter, *text, frame);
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
            spanOf(job.level, *object).touches(seen) &&
            (pass.hiddenObjects == nullptr || std::ranges::count(*pass.hiddenObjects, object->key) == 0))
            shown.push_back(object.get());
    if (job.layer.xml->get("draworder") != "index")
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
