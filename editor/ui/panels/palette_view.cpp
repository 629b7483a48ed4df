#include "palette_view.h"

#include "exact_outline.h"
#include "marks.h"
#include "shape_dialog.h"
#include "tileset_edits.h"
#include "tileset_marks.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace wallsnap {

PaletteView::PaletteView(CurrentBench& current) : current_(current), art_(picturesOf(current.store())) {
    setObjectName("palette");
    setAccessibleName(tr("Tiles"));
    setMinimumHeight(60);
    connect(&current, &CurrentBench::stateChanged, viewport(), qOverload<>(&QWidget::update));
    for (const auto signal : {&CurrentBench::artChanged, &CurrentBench::switched})
        connect(&current, signal, this, [this] {
            art_.clear();
            viewport()->update();
        });
}

void PaletteView::setTileset(Key tileset) {
    if (std::exchange(tileset_, tileset) != tileset) {
        cursor_ = {};
        anchor_.reset();
    }
    ids_ = use() != nullptr ? use()->tileset->ids() : std::vector<int>();
    layOut();
}

void PaletteView::setMarking(bool marking) {
    marking_ = marking;
    viewport()->setCursor(marking ? Qt::CrossCursor : Qt::ArrowCursor);
}

void PaletteView::zoomBy(int steps) {
    zoomSteps_ = std::clamp(zoomSteps_ + steps, -4, 6);
    layOut();
}

void PaletteView::layOut() {
    constexpr double kUsualPx = 24;
    if (const TilesetUse* own = use()) {
        const Tileset& tileset = *own->tileset;
        const bool sheet = tileset.image.isSet();
        // A sheet keeps its columns, so that blocks stay together, and fills the panel if its tiles stay legible.
        const double room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width();
        const double usual =
            sheet ? std::clamp(std::floor(room / std::max(1, tileset.columns)) - 1, kUsualPx * 2 / 3, 2 * kUsualPx)
                  : 2 * kUsualPx;
        const double width = usual * std::exp2(zoomSteps_ / 2.0);
        const double aspect =
            sheet ? std::clamp(1.0 * tileset.tileSize.height / std::max(1, tileset.tileSize.width), 0.125, 8.0) : 1;
        cell_ = QSize(qRound(width) + 1, qRound(width * aspect) + 1).expandedTo({2, 2});
        columns_ = std::max(1, sheet ? tileset.columns : static_cast<int>(room) / cell_.width());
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

QRect PaletteView::rectOf(CellPos place) const {
    return {QPoint(place.col * cell_.width() - horizontalScrollBar()->value(),
                   place.row * cell_.height() - verticalScrollBar()->value()),
            cell_ - QSize(1, 1)};
}

QRect PaletteView::rectOf(int tileId) const {
    const auto index = static_cast<int>(std::ranges::lower_bound(ids_, tileId) - ids_.begin());
    return rectOf(CellPos{index % columns_, index / columns_});
}

CellPos PaletteView::placeAt(QPoint position) const {
    const int lastRow = std::max(0, static_cast<int>(ids_.size()) - 1) / columns_;
    return {std::clamp((position.x() + horizontalScrollBar()->value()) / cell_.width(), 0, columns_ - 1),
            std::clamp((position.y() + verticalScrollBar()->value()) / cell_.height(), 0, lastRow)};
}

std::optional<int> PaletteView::idAt(CellPos place) const {
    const std::size_t index = CellRect{0, 0, columns_, 1}.indexOf(place);
    return index < ids_.size() ? std::optional(ids_[index]) : std::nullopt;
}

Mark PaletteView::markOf(int tileId) const {
    const Tile* tile = use()->tileset->tile(tileId);
    return tile != nullptr ? current_.document().meaning().rules()->markOf(tile->properties) : Mark::None;
}

bool PaletteView::paintShapes(QPainter& painter, int tileId, QSize picture, const QRectF& target) const {
    const Tile* tile = use()->tileset->tile(tileId);
    if (tile == nullptr)
        return false;
    bool blocks = false;
    for (const Object& shape : tile->shapes) {
        const std::optional<Outline> outline = ownOutlineOf(shape);
        if (!outline)
            continue;
        QPolygonF line;
        for (const Point point : outline->points)
            line.append({std::clamp(target.x() + point.x * target.width() / picture.width(), target.left() + 0.5,
                                    target.right() - 0.5),
                         std::clamp(target.y() + point.y * target.height() / picture.height(), target.top() + 0.5,
                                    target.bottom() - 0.5)});
        const bool isWall = current_.document().meaning().rules()->blocks(shape);
        const QRgb colour = isWall ? colours::kBlocked : 0xffffffff;
        blocks = blocks || isWall;
        if (!outline->isLine) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(faded(colour, 0.25));
            painter.drawPolygon(line);
            line.append(line.first());
        }
        painter.setPen(QPen(QColor(colour), 1.2));
        painter.drawPolyline(line);
    }
    return blocks;
}

void PaletteView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const TilesetUse* own = use();
    if (own == nullptr || ids_.empty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(
            viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
            own != nullptr
                ? tr("This tileset's file or image is missing, or cannot be read.")
                : tr("To paint art, add a tileset with +, or drop a PNG sheet or a .tsx file on the window."));
        return;
    }
    const Stamp& stamp = current_.bench().kit().stamp;
    std::set<int> chosen;
    for (const Gid gid : stamp.gids)
        if (const TilesetUse* from = useOf(stamp.tilesets, gid);
            from != nullptr && from->key == own->key && from->tileset->name == own->tileset->name)
            chosen.insert(static_cast<int>(withoutFlags(gid) - from->firstGid));
    forEachCell(CellRect::spanning(placeAt({0, 0}), placeAt(viewport()->rect().bottomRight())), [&](CellPos place) {
        const std::optional<int> id = idAt(place);
        if (!id)
            return;
        const QRect area = rectOf(place);
        const QImage picture = art_.tile({own->tileset.get(), *id, 0}, {16, 16});
        QRect target({}, picture.size().scaled(area.size(), Qt::KeepAspectRatio));
        target.moveCenter(area.center());
        painter.fillRect(area, faded(0xff808a9c, 0.2));
        painter.setRenderHints(QPainter::Antialiasing, false);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() * devicePixelRatio() < picture.width());
        painter.drawImage(target, picture);
        if (chosen.contains(*id) && !marking_) {
            painter.fillRect(area, faded(colours::kAccent, 0.35));
            paintLine(painter, QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 0xffffffff, 1);
        }
        const Mark mark = marked_.contains(*id) ? mark_ : markOf(*id);
        const double radius = std::clamp(area.width() / 8.0, 2.0, 4.0);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool hasShapes = mark != Mark::Walkable && paintShapes(painter, *id, picture.size(), target);
        if (mark != Mark::None && !hasShapes)
            paintVerdict(painter, QRectF(area).topRight() + QPointF(-radius - 2, radius + 2), mark == Mark::Walkable,
                         radius);
    });
}

void PaletteView::resizeEvent(QResizeEvent* /*event*/) {
    if (current_.isSet())
        layOut();
}

void PaletteView::makeAddressable(int tileId) {
    if (useOf(current_.level().tilesets, use()->firstGid + static_cast<Gid>(tileId)) != use())
        current_.document().apply(tr("Make Room for New Tiles"), separateTilesets);
}

void PaletteView::pick(const CellRect& block) {
    forEachCell(block, [this](CellPos place) { makeAddressable(idAt(place).value_or(0)); });
    Stamp stamp{block.cols, block.rows, {}, current_.level().tilesets};
    forEachCell(block, [&](CellPos place) {
        const std::optional<int> id = idAt(place);
        stamp.gids.push_back(id ? use()->firstGid + static_cast<Gid>(*id) : 0);
    });
    current_.toolbox().setStamp(std::move(stamp));
}

void PaletteView::mousePressEvent(QMouseEvent* event) {
    if (use() == nullptr || ids_.empty())
        return;
    anchor_ = cursor_ = placeAt(event->pos());

    mark_ = event->button() == Qt::RightButton ? Mark::Walkable : Mark::Blocked;
    if (markOf(idAt(cursor_).value_or(-1)) == mark_) // Starting on a marked tile takes the marks off.
        mark_ = Mark::None;
    mouseMoveEvent(event);
}

void PaletteView::mouseMoveEvent(QMouseEvent* event) {
    if (!anchor_ || use() == nullptr)
        return;
    const CellPos before = std::exchange(cursor_, placeAt(event->pos()));
    if (!marking_)
        pick(CellRect::spanning(*anchor_, cursor_));
    for (const CellPos place : marking_ ? lineOfCells(before, cursor_) : std::vector<CellPos>())
        if (const std::optional<int> id = idAt(place))
            marked_.insert(*id);
    viewport()->update();
}

void PaletteView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    anchor_.reset();
    if (use() != nullptr && !marked_.empty())
        makeAddressable(*marked_.rbegin());
    Stamp tiles{static_cast<int>(marked_.size()), 1, {}, current_.level().tilesets};
    for (const int id : std::exchange(marked_, {}))
        tiles.gids.push_back(use() != nullptr ? use()->firstGid + static_cast<Gid>(id) : 0);
    if (!tiles.empty())
        markStampTiles(current_.bench(), tiles, mark_);
    viewport()->update();
}

void PaletteView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (marking_ || event->button() != Qt::LeftButton || use() == nullptr || !idAt(placeAt(event->pos())))
        mousePressEvent(event);
    else
        editTileShapes(this, current_.bench(), current_.bench().kit().stamp);
}

void PaletteView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(event->angleDelta().y() > 0 ? 1 : -1);
    else
        QAbstractScrollArea::wheelEvent(event);
}

void PaletteView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const CellPos next{cursor_.col + (key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
                       cursor_.row + (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
    if (next == cursor_ || next.col < 0 || next.col >= columns_ || next.row < 0 || !idAt(next) || use() == nullptr) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    cursor_ = next;
    pick(CellRect::spanning(next, next));
    const QRect area = rectOf(next);
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + std::min(0, area.left()) +
                                    std::max(0, area.right() - viewport()->width()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(0, area.top()) +
                                  std::max(0, area.bottom() - viewport()->height()));
}

} // namespace wallsnap
