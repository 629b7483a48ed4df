#include "tile_grid.h"

#include "marks.h"
#include "prompts.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace wallsnap {

TileGrid::TileGrid(Pictures pictures, int smallestPx, int largestPx)
    : art_(std::move(pictures)), smallestPx_(smallestPx), largestPx_(largestPx) {
    setAccessibleName(tr("Tiles"));
    setMinimumHeight(60);
}

void TileGrid::showTileset(Shared<Tileset> tileset) {
    tileset_ = std::move(tileset);
    ids_ = tileset_ ? tileset_->ids() : std::vector<int>();
    layOut();
}

void TileGrid::zoomBy(int steps) {
    const QPointF middle = QRectF(viewport()->rect()).center();
    const QPointF place((horizontalScrollBar()->value() + middle.x()) / cell_.width(),
                        (verticalScrollBar()->value() + middle.y()) / cell_.height());
    zoomSteps_ = std::clamp(zoomSteps_ + steps, -6, 6);
    layOut();
    horizontalScrollBar()->setValue(qRound(place.x() * cell_.width() - middle.x()));
    verticalScrollBar()->setValue(qRound(place.y() * cell_.height() - middle.y()));
}

QWidget* TileGrid::zoomButtons() {
    QToolButton* smaller = iconButton("paletteOut", "zoom-out", tr("Smaller tiles (Ctrl+wheel)"));
    QToolButton* larger = iconButton("paletteIn", "zoom-in", tr("Larger tiles (Ctrl+wheel)"));
    connect(smaller, &QToolButton::clicked, this, [this] { zoomBy(-1); });
    connect(larger, &QToolButton::clicked, this, [this] { zoomBy(1); });
    QWidget* both = sideBySide({smaller, larger});
    both->layout()->setSpacing(0);
    both->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return both;
}

void TileGrid::layOut() {
    if (tileset_) {
        const bool sheet = tileset_->image.isSet();
        const double room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width();
        const double usual =
            sheet ? std::clamp<double>(std::floor(room / std::max(1, tileset_->columns)) - 1, smallestPx_, largestPx_)
                  : std::min(largestPx_, 2 * smallestPx_);
        const double width = usual * std::exp2(zoomSteps_ / 2.0);
        const double aspect =
            sheet ? std::clamp(1.0 * tileset_->tileSize.height / std::max(1, tileset_->tileSize.width), 0.125, 8.0) : 1;
        cell_ = QSize(qRound(width) + 1, qRound(width * aspect) + 1).expandedTo({2, 2});
        columns_ = std::max(1, sheet ? tileset_->columns : static_cast<int>(room) / cell_.width());
    }
    const int rows = (static_cast<int>(ids_.size()) + columns_ - 1) / columns_;
    for (const auto& [bar, length, seen] :
         {std::tuple{horizontalScrollBar(), columns_ * cell_.width(), viewport()->width()},
          {verticalScrollBar(), rows * cell_.height(), viewport()->height()}}) {
        bar->setRange(0, ids_.empty() ? 0 : std::max(0, length - seen));
        bar->setPageStep(seen);
        bar->setSingleStep(cell_.height());
    }
    viewport()->update();
}

QRect TileGrid::rectOf(CellPos place) const {
    return {QPoint(place.col * cell_.width() - horizontalScrollBar()->value(),
                   place.row * cell_.height() - verticalScrollBar()->value()),
            cell_ - QSize(1, 1)};
}

CellPos TileGrid::placeOfTile(int tileId) const {
    const auto index = static_cast<int>(std::ranges::lower_bound(ids_, tileId) - ids_.begin());
    return {index % columns_, index / columns_};
}

CellPos TileGrid::placeAt(QPoint position) const {
    const int lastRow = std::max(0, static_cast<int>(ids_.size()) - 1) / columns_;
    return {std::clamp((position.x() + horizontalScrollBar()->value()) / cell_.width(), 0, columns_ - 1),
            std::clamp((position.y() + verticalScrollBar()->value()) / cell_.height(), 0, lastRow)};
}

std::optional<int> TileGrid::idAt(CellPos place) const {
    if (place.col < 0 || place.col >= columns_ || place.row < 0)
        return std::nullopt;
    const std::size_t index = CellRect{0, 0, columns_, 1}.indexOf(place);
    return index < ids_.size() ? std::optional(ids_[index]) : std::nullopt;
}

std::optional<int> TileGrid::idUnder(QPoint position) const {
    return rectOf(placeAt(position)).adjusted(0, 0, 1, 1).contains(position) ? idAt(placeAt(position)) : std::nullopt;
}

void TileGrid::reveal(int tileId) {
    const QRect area = rectOf(tileId);
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + std::min(0, area.left()) +
                                    std::max(0, area.right() - viewport()->width()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(0, area.top()) +
                                  std::max(0, area.bottom() - viewport()->height()));
}

bool TileGrid::viewportEvent(QEvent* event) {
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (mouse == nullptr || (mouse->button() != Qt::MiddleButton && !mouse->buttons().testFlag(Qt::MiddleButton)))
        return QAbstractScrollArea::viewportEvent(event);
    const QPoint way = pannedFrom_.value_or(mouse->pos()) - mouse->pos();
    pannedFrom_ = mouse->buttons().testFlag(Qt::MiddleButton) ? std::optional(mouse->pos()) : std::nullopt;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + way.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + way.y());
    return true;
}

void TileGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    forEachCell(CellRect::spanning(placeAt({0, 0}), placeAt(viewport()->rect().bottomRight())), [&](CellPos place) {
        const std::optional<int> id = idAt(place);
        if (!id)
            return;
        const QRect area = rectOf(place);
        const QImage picture = art_.tile({tileset_.get(), *id, 0}, {16, 16});
        QRect target({}, picture.size().scaled(area.size(), Qt::KeepAspectRatio));
        target.moveCenter(area.center());
        painter.fillRect(area, faded(0xff808a9c, 0.2));
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() * devicePixelRatio() < picture.width());
        painter.drawImage(target, picture);
        painter.setRenderHint(QPainter::Antialiasing);
        paintOver(painter, *id, area, target, picture.size());
    });
}

void TileGrid::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void TileGrid::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(event->angleDelta().y() > 0 ? 1 : -1);
    else
        QAbstractScrollArea::wheelEvent(event);
}

} // namespace wallsnap
