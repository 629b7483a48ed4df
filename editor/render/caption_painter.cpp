#include "caption_painter.h"

#include "art.h"
#include "disk.h"

#include <QFontMetrics>

namespace wallsnap {

namespace {

QFont fontOf(const Caption& caption) {
    constexpr double kLargestFontPx = 4096;
    QFont font(qs(caption.fontFamily));
    font.setPixelSize(floorToInt(std::clamp(caption.sizePx, 1.0, kLargestFontPx)));
    font.setBold(caption.bold);
    font.setItalic(caption.italic);
    font.setUnderline(caption.underline);
    font.setStrikeOut(caption.strikeOut);
    font.setKerning(caption.kerning);
    return font;
}

} // namespace

void paintCaption(QPainter& painter, const Caption& caption, const QRectF& frame) {
    const std::map<std::string, Qt::Alignment> across{
        {"center", Qt::AlignHCenter}, {"right", Qt::AlignRight}, {"justify", Qt::AlignJustify}};
    const std::map<std::string, Qt::Alignment> down{{"center", Qt::AlignVCenter}, {"bottom", Qt::AlignBottom}};
    const auto x = across.find(caption.across);
    const auto y = down.find(caption.down);
    QTextOption option((x != across.end() ? x->second : Qt::AlignLeft) | (y != down.end() ? y->second : Qt::AlignTop));
    option.setWrapMode(caption.wraps ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::ManualWrap);
    const QColor colour = colourFrom(caption.colour);
    painter.setPen(colour.isValid() ? colour : Qt::black);
    painter.setFont(fontOf(caption));
    painter.setClipRect(frame, Qt::IntersectClip);
    painter.drawText(frame, qs(caption.text), option);
}

Rect grownToHold(const Caption& caption, const Rect& frame) {
    const QRectF ink =
        QFontMetricsF(fontOf(caption))
            .boundingRect({0, 0, frame.width, 0}, caption.wraps ? Qt::TextWordWrap : 0, qs(caption.text));
    return {frame.x, frame.y, std::max(frame.width, std::ceil(ink.width())),
            std::max(frame.height, std::ceil(ink.height()))};
}

} // namespace wallsnap
