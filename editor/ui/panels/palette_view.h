#pragma once

#include "current_bench.h"
#include "tile_grid.h"

#include <set>

namespace wallsnap {

/// The tiles of the current tileset. Dragging picks a block as the stamp or, while marking, marks it.
class PaletteView : public TileGrid {
    Q_OBJECT

public:
    explicit PaletteView(CurrentBench& current);

    void setMarking(bool marking);

signals:
    /// For the chosen tiles.
    void menuWanted(QPoint onScreen);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void paintOver(QPainter& painter, int tileId, const QRect& area, const QRectF& picture, QSize natural) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const TilesetUse* use() const { return current_.bench().currentTileset(); }
    void follow();
    [[nodiscard]] std::set<int> chosenIds() const;
    [[nodiscard]] Mark markOf(int tileId) const;
    [[nodiscard]] QString tipFor(int tileId) const;
    /// Returns whether any of them blocks.
    bool paintShapes(QPainter& painter, int tileId, QSize picture, const QRectF& target) const;
    /// A sheet that grew has tiles whose gids still belong to the next tileset.
    void makeAddressable(int tileId);
    [[nodiscard]] Stamp stampOf(const CellRect& block);

    CurrentBench& current_;
    TilesetUse shown_;
    std::set<int> chosen_; ///< While it is being painted.
    bool marking_ = false;
    std::optional<CellPos> anchor_; ///< While a button is down.
    CellPos cursor_;
    Mark mark_ = Mark::None;
};

} // namespace wallsnap
