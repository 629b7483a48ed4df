#pragma once

#include "art.h"

#include <QAbstractScrollArea>

namespace wallsnap {

/// The tiles of one tileset, to be zoomed and scrolled. A sheet keeps its columns, so that blocks stay together.
class TileGrid : public QAbstractScrollArea {
public:
    /// At first the tiles fill the width, within these sizes.
    TileGrid(Pictures pictures, int smallestPx, int largestPx);

    void showTileset(Shared<Tileset> tileset);
    void zoomBy(int steps);
    /// Buttons for that.
    [[nodiscard]] QWidget* zoomButtons();
    /// Where a tile is, in the viewport.
    [[nodiscard]] QRect rectOf(int tileId) const { return rectOf(placeOfTile(tileId)); }
    void reveal(int tileId);
    [[nodiscard]] Art& art() { return art_; }

protected:
    /// Over a tile's picture, which lies in `picture` and is of the size `natural`.
    virtual void paintOver(QPainter& painter, int tileId, const QRect& area, const QRectF& picture, QSize natural) = 0;

    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    [[nodiscard]] bool hasTiles() const { return !ids_.empty(); }
    [[nodiscard]] QRect rectOf(CellPos place) const;
    [[nodiscard]] CellPos placeOfTile(int tileId) const;
    /// The nearest.
    [[nodiscard]] CellPos placeAt(QPoint position) const;
    [[nodiscard]] std::optional<int> idAt(CellPos place) const;
    /// Nothing beside the tiles.
    [[nodiscard]] std::optional<int> idUnder(QPoint position) const;

private:
    void layOut();

    Art art_;
    Shared<Tileset> tileset_;
    std::vector<int> ids_;
    int smallestPx_;
    int largestPx_;
    int columns_ = 1;
    QSize cell_{1, 1};
    int zoomSteps_ = 0;
    std::optional<QPoint> pannedFrom_;
};

} // namespace wallsnap
