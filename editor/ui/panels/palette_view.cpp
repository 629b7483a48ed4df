#include "palette_view.h"

#include "exact_outline.h"
#include "keyboard_pointer.h"
#include "marks.h"
#include "paths.h"
#include "prompts.h"
#include "shape_dialog.h"
#include "tileset_edits.h"
#include "tileset_marks.h"

#include <QMouseEvent>
#include <QToolTip>

namespace wallsnap {

PaletteView::PaletteView(CurrentBench& current) : TileGrid(picturesOf(current.store()), 22, 48), current_(current) {
    setObjectName("palette");
    connect(&current, &CurrentBench::stateChanged, this, &PaletteView::follow);
    connect(&current, &CurrentBench::levelChanged, this, &PaletteView::follow);
    for (const auto signal : {&CurrentBench::artChanged, &CurrentBench::switched})
        connect(&current, signal, this, [this] {
            art().clear();
            follow();
        });
}

void PaletteView::follow() {
    const TilesetUse now = use() != nullptr ? *use() : TilesetUse{};
    if (now.key != shown_.key) {
        cursor_ = {};
        anchor_.reset();
    }
    if (std::exchange(shown_, now).tileset != now.tileset)
        showTileset(now.tileset);
    viewport()->update();
}

void PaletteView::setMarking(bool marking) {
    marking_ = marking;
    viewport()->setCursor(marking ? Qt::CrossCursor : Qt::ArrowCursor);
}

std::set<int> PaletteView::chosenIds() const {
    const Stamp& stamp = current_.bench().kit().stamp;
    std::set<int> ids;
    for (const Gid gid : stamp.gids)
        if (const TilesetUse* from = useOf(stamp.tilesets, gid);
            from != nullptr && from->key == shown_.key && from->tileset->name == shown_.tileset->name)
            ids.insert(static_cast<int>(withoutFlags(gid) - from->firstGid));
    return ids;
}

Mark PaletteView::markOf(int tileId) const {
    const Tile* tile = use()->tileset->tile(tileId);
    return tile != nullptr ? current_.document().meaning().rules()->markOf(tile->properties) : Mark::None;
}

QString PaletteView::tipFor(int tileId) const {
    QStringList parts{tr("Tile %1").arg(tileId)};
    if (const Tile* tile = use()->tileset->tile(tileId)) {
        parts << qs(fileNameOf(tile->image.path)) << qs(tile->type);
        if (markOf(tileId) != Mark::None)
            parts << (markOf(tileId) == Mark::Blocked ? tr("solid") : tr("walkable"));
        if (!tile->animation.empty())
            parts << tr("%1 frames").arg(tile->animation.size());
        if (tile->probability != 1)
            parts << tr("probability %1").arg(tile->probability);
    }
    parts.removeAll(QString());
    return parts.join(", ");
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

bool PaletteView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return TileGrid::viewportEvent(event);
    const auto* help = static_cast<const QHelpEvent*>(event);
    if (const std::optional<int> id = idUnder(help->pos()))
        QToolTip::showText(help->globalPos(), asToolTip(tipFor(*id)), viewport(), rectOf(*id));
    return true;
}

void PaletteView::paintEvent(QPaintEvent* event) {
    if (hasTiles()) {
        chosen_ = marking_ ? std::set<int>() : chosenIds();
        TileGrid::paintEvent(event);
        return;
    }
    QString text = tr("To paint art, add a tileset with +, or drop a PNG sheet or a .tsx file on the window.");
    if (const TilesetUse* own = use())
        text = own->tileset->missing || own->tileset->image.isSet()
                   ? tr("This tileset's file or image is missing, or cannot be read.")
                   : tr("This collection has no images.");
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void PaletteView::paintOver(QPainter& painter, int tileId, const QRect& area, const QRectF& picture, QSize natural) {
    const bool isDragged = marking_ && anchor_ && CellRect::spanning(*anchor_, cursor_).contains(placeOfTile(tileId));
    const Mark mark = isDragged ? mark_ : markOf(tileId);
    const double corner = std::clamp(area.width() * 0.4, 5.0, 12.0);
    const QRectF box = area;
    // A corner each, with a dark edge: it shows on any art, and leaves most of the tile to be seen.
    const auto paintCorner = [&](QPointF at, QPointF inwards, QRgb colour) {
        painter.setPen(QPen(QColor(colours::kInk), 1));
        painter.setBrush(QColor(colour));
        painter.drawPolygon(
            QPolygonF({at, at + QPointF(inwards.x() * corner, 0), at + QPointF(0, inwards.y() * corner)}));
    };
    const bool hasShapes = mark != Mark::Walkable && paintShapes(painter, tileId, natural, picture);
    if (mark == Mark::Blocked && !hasShapes)
        paintCorner(box.topRight(), {-1, 1}, colours::kBlocked);
    else if (mark == Mark::Walkable)
        paintVerdict(painter, box.topRight() + QPointF(-corner / 2, corner / 2), true, corner / 2 - 1);
    if (const Tile* tile = use()->tileset->tile(tileId); tile != nullptr && !tile->animation.empty()) {
        painter.setPen(QPen(QColor(colours::kInk), 1));
        painter.setBrush(Qt::white);
        const QPointF foot = box.bottomLeft() + QPointF(2, -2);
        painter.drawPolygon(QPolygonF({foot, foot + QPointF(0, -corner), foot + QPointF(corner * 0.8, -corner / 2)}));
    }
    if (chosen_.contains(tileId) || isDragged) {
        painter.fillRect(area, faded(colours::kAccent, 0.3));
        paintLine(painter, box.adjusted(0.5, 0.5, -0.5, -0.5), 0xffffffff, 1);
    }
}

void PaletteView::makeAddressable(int tileId) {
    if (useOf(current_.level().tilesets, use()->firstGid + static_cast<Gid>(tileId)) != use())
        current_.document().apply(tr("Make Room for New Tiles"), separateTilesets);
}

Stamp PaletteView::stampOf(const CellRect& block) {
    forEachCell(block, [this](CellPos place) {
        if (const std::optional<int> id = idAt(place))
            makeAddressable(*id);
    });
    Stamp stamp{block.cols, block.rows, {}, current_.level().tilesets};
    forEachCell(block, [&](CellPos place) {
        const std::optional<int> id = idAt(place);
        stamp.gids.push_back(id ? use()->firstGid + static_cast<Gid>(*id) : 0);
    });
    return stamp;
}

void PaletteView::mousePressEvent(QMouseEvent* event) {
    if (!hasTiles())
        return;
    cursor_ = placeAt(event->pos());
    if (event->button() == Qt::RightButton && !marking_) {
        if (!chosenIds().contains(idAt(cursor_).value_or(-1)))
            current_.toolbox().setStamp(stampOf(CellRect::spanning(cursor_, cursor_)));
        emit menuWanted(event->globalPosition().toPoint());
        return;
    }
    anchor_ = cursor_;
    mark_ = event->button() == Qt::RightButton ? Mark::Walkable : Mark::Blocked;
    if (markOf(idAt(cursor_).value_or(-1)) == mark_) // Starting on a marked tile takes the marks off.
        mark_ = Mark::None;
    mouseMoveEvent(event);
}

void PaletteView::mouseMoveEvent(QMouseEvent* event) {
    if (!anchor_)
        return;
    cursor_ = placeAt(event->pos());
    if (!marking_)
        current_.toolbox().setStamp(stampOf(CellRect::spanning(*anchor_, cursor_)));
    viewport()->update();
}

void PaletteView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<CellPos> anchor = std::exchange(anchor_, std::nullopt); anchor && marking_)
        markStampTiles(current_.bench(), stampOf(CellRect::spanning(*anchor, cursor_)), mark_);
    viewport()->update();
}

void PaletteView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (marking_ || event->button() != Qt::LeftButton || use() == nullptr || !idAt(placeAt(event->pos())))
        mousePressEvent(event);
    else
        editTileShapes(this, current_.bench(), current_.bench().kit().stamp);
}

void PaletteView::keyPressEvent(QKeyEvent* event) {
    const CellPos step = arrowOf(event->key());
    const CellPos next{cursor_.col + step.col, cursor_.row + step.row};
    const std::optional<int> id = idAt(next);
    if (event->key() == Qt::Key_Menu) {
        emit menuWanted(viewport()->mapToGlobal(rectOf(cursor_).center()));
    } else if (id && next != cursor_) {
        cursor_ = next;
        current_.toolbox().setStamp(stampOf(CellRect::spanning(next, next)));
        reveal(*id);
    } else {
        TileGrid::keyPressEvent(event);
    }
}

} // namespace wallsnap
