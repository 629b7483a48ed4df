#pragma once

#include "art.h"
#include "current_bench.h"

#include <QAbstractScrollArea>

#include <set>

namespace wallsnap {

/// The tiles of one tileset. Dragging picks a block as the stamp or, while marking, marks each tile it passes.
class PaletteView : public QAbstractScrollArea {
public:
    explicit PaletteView(CurrentBench& current);

    void setTileset(Key tileset);
    void setMarking(bool marking);
    void zoomBy(int steps);
    /// Where a tile is, in the viewport.
    [[nodiscard]] QRect rectOf(int tileId) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const TilesetUse* use() const { return current_.level().tileset(tileset_); }
    void layOut();
    [[nodiscard]] QRect rectOf(CellPos place) const;
    [[nodiscard]] CellPos placeAt(QPoint position) const;
    [[nodiscard]] std::optional<int> idAt(CellPos place) const;
    [[nodiscard]] Mark markOf(int tileId) const;
    /// Returns whether any of them blocks.
    bool paintShapes(QPainter& painter, int tileId, QSize picture, const QRectF& target) const;
    /// A sheet that grew has tiles whose gids still belong to the next tileset.
    void makeAddressable(int tileId);
    void pick(const CellRect& block);

    CurrentBench& current_;
    Art art_;
    Key tileset_ = Key::None;
    std::vector<int> ids_;
    int columns_ = 1;
    QSize cell_{1, 1};
    int zoomSteps_ = 0;
    bool marking_ = false;
    std::optional<CellPos> anchor_; ///< While a button is down.
    CellPos cursor_;
    std::set<int> marked_;
    Mark mark_ = Mark::None;
};

} // namespace wallsnap
