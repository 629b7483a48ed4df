#include "terrain_sheet.h"

#include "marks.h"

#include <QMouseEvent>
#include <QPainterPath>

namespace wallsnap {

void paintWangMarks(QPainter& painter, const QRectF& tile, const WangId& colours, WangType type,
                    const std::function<QColor(std::uint8_t)>& colourOf) {
    const double rim = type == WangType::Corner ? 0.5 : 0.3;
    const auto partOf = [&](CellPos step) {
        const auto from = [rim](int side) { return side < 0 ? 0 : (side == 0 ? rim : 1 - rim); };
        const auto length = [rim](int side) { return side == 0 ? 1 - 2 * rim : rim; };
        return QRectF(tile.x() + from(step.col) * tile.width(), tile.y() + from(step.row) * tile.height(),
                      length(step.col) * tile.width(), length(step.row) * tile.height());
    };
    for (std::size_t i = 0; i < colours.size(); ++i)
        if (colours[i] != 0)
            painter.fillRect(partOf(kWangSteps[i]), colourOf(colours[i]));
    if (const std::uint8_t most = std::ranges::max(
            colours, {}, [&](std::uint8_t own) { return own == 0 ? 0 : std::ranges::count(colours, own); });
        most != 0)
        painter.fillRect(partOf({}), colourOf(most));
}

TerrainSheet::TerrainSheet(Pictures pictures, WangDraft& draft) : TileGrid(std::move(pictures), 30, 72), draft_(draft) {
    setObjectName("sheet");
    viewport()->setMouseTracking(true);
}

void TerrainSheet::setColour(std::uint8_t colour) {
    colour_ = colour;
    viewport()->update();
}

void TerrainSheet::setWangLayout(const WangLayout* layout) {
    layout_ = layout;
    viewport()->update();
}

std::optional<std::size_t> TerrainSheet::markAt(int tileId, QPoint position) const {
    const QRectF area = rectOf(tileId);
    const Point at{2 * (position.x() + 0.5 - area.center().x()) / area.width(),
                   2 * (position.y() + 0.5 - area.center().y()) / area.height()};
    const auto side = [](double part, double middle) { return std::abs(part) < middle ? 0 : (part < 0 ? -1 : 1); };
    CellPos step{side(at.x, draft_.type == WangType::Corner ? 0 : 0.4),
                 side(at.y, draft_.type == WangType::Corner ? 0 : 0.4)};
    if (draft_.type == WangType::Edge)
        (std::abs(at.x) > std::abs(at.y) ? step.row : step.col) = 0;
    const auto place = static_cast<std::size_t>(std::ranges::find(kWangSteps, step) - kWangSteps.begin());
    return place < kWangSteps.size() ? std::optional(place) : std::nullopt;
}

void TerrainSheet::paintOver(QPainter& painter, int tileId, const QRect& area, const QRectF& /*picture*/,
                             QSize /*natural*/) {
    const auto tint = [this](double opacity) {
        return [this, opacity](std::uint8_t colour) {
            return faded(colourFrom(draft_.colours[colour - 1U].rgb).rgb(), opacity);
        };
    };
    const auto ring = [&](const QColor& colour) {
        painter.setPen(QPen(colour, area.width() / 8.0));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QRectF(area).center(), area.width() / 5.0, area.width() / 5.0);
    };
    paintWangMarks(painter, area, draft_.coloursOf(tileId), draft_.type, tint(0.5));
    for (std::size_t i = 0; i < draft_.colours.size(); ++i)
        if (const auto colour = static_cast<std::uint8_t>(i + 1); draft_.isLoneTile(tileId, colour))
            ring(tint(0.8)(colour));
    if (!pointer_ || !idUnder(*pointer_))
        return;
    const auto white = [](std::uint8_t) { return faded(0xffffffff, 0.5); };
    const CellPos place{placeOfTile(tileId).col - placeAt(*pointer_).col,
                        placeOfTile(tileId).row - placeAt(*pointer_).row};
    if (layout_ != nullptr && CellRect{0, 0, layout_->cols, layout_->rows()}.contains(place)) {
        paintWangMarks(painter, area, coloursOfMask(layout_->maskAt(place), 1), layout_->type, white);
        if (layout_->maskAt(place) == 0)
            ring(white(0));
        paintLine(painter, QRectF(area), colours::kAccent, 1);
    } else if (layout_ == nullptr && place == CellPos{}) {
        if (const std::optional<std::size_t> mark = markAt(tileId, *pointer_))
            paintWangMarks(painter, area, coloursOfMask(1 << *mark, 1), draft_.type, white);
        else
            ring(white(0));
    }
}

void TerrainSheet::apply(QPoint position, Qt::MouseButtons buttons, bool isPress) {
    const std::optional<int> id = idUnder(position);
    if (!id)
        return;
    const bool clears = buttons.testFlag(Qt::RightButton);
    const std::optional<std::size_t> mark = markAt(*id, position);
    if (layout_ == nullptr && mark)
        draft_.mark(*id, *mark, clears ? 0 : colour_);
    else if (clears && (layout_ != nullptr || isPress))
        draft_.clear(*id);
    else if (layout_ != nullptr && isPress)
        draft_.drop(
            *layout_,
            [&, corner = placeAt(position)](CellPos place) {
                return idAt({corner.col + place.col, corner.row + place.row});
            },
            colour_);
}

void TerrainSheet::mouseMoveEvent(QMouseEvent* event) {
    const QPoint from = std::exchange(pointer_, event->pos()).value_or(event->pos());
    const bool isPress = event->type() != QEvent::MouseMove;
    if (isPress)
        pressedAt_ = event->pos();
    const int steps = isPress ? 0 : (event->pos() - from).manhattanLength() / 3;
    for (int step = 0; step <= steps && event->buttons().testAnyFlags(Qt::LeftButton | Qt::RightButton); ++step)
        apply(steps == 0 ? event->pos() : from + (event->pos() - from) * step / steps, event->buttons(), isPress);
    viewport()->update();
}

void TerrainSheet::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<int> id = idUnder(pressedAt_);
    if (id && layout_ == nullptr && event->button() == Qt::LeftButton && !draft_.tiles.contains(*id) &&
        !markAt(*id, pressedAt_))
        draft_.setLoneTile(*id, colour_);
    viewport()->update();
    emit marked();
}

void TerrainSheet::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    viewport()->update();
}

} // namespace wallsnap
