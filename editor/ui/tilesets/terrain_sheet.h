#pragma once

#include "tile_grid.h"
#include "wang_draft.h"

namespace wallsnap {

/// A tileset with the marks of a Wang set on its tiles. The left button marks, and the right one clears.
class TerrainSheet : public TileGrid {
    Q_OBJECT

public:
    TerrainSheet(Pictures pictures, WangDraft& draft);

    void setColour(std::uint8_t colour);
    /// What a click drops. With none, corners and edges are painted one by one.
    void setWangLayout(const WangLayout* layout);

signals:
    /// At the end of each stroke.
    void marked();

protected:
    void paintOver(QPainter& painter, int tileId, const QRect& area, const QRectF& picture, QSize natural) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// The corner or edge at a position in a tile. Nothing for its middle.
    [[nodiscard]] std::optional<std::size_t> markAt(int tileId, QPoint position) const;
    void apply(QPoint position, Qt::MouseButtons buttons, bool isPress);

    WangDraft& draft_;
    std::uint8_t colour_ = 1;
    const WangLayout* layout_ = nullptr;
    std::optional<QPoint> pointer_;
    QPoint pressedAt_;
};

/// A tile's marks, as the parts of it that they stand for.
void paintWangMarks(QPainter& painter, const QRectF& tile, const WangId& colours, WangType type,
                    const std::function<QColor(std::uint8_t)>& colourOf);

} // namespace wallsnap
