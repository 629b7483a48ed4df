#pragma once

#include "plane.h"

#include <QRect>

namespace wallsnap {

[[nodiscard]] inline QPointF toQt(Point point) {
    return {point.x, point.y};
}
[[nodiscard]] inline QRectF toQt(const Rect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

/// Which part of the map a view shows. It scrolls by whole device pixels, so cached pages are copied, never resampled.
class Camera {
public:
    static constexpr double kSmallestZoom = 1.0 / 4096;
    static constexpr double kLargestZoom = 32;
    static constexpr double kLargestFit = 6;

    /// Keeps the centre where it is. `size` is in logical pixels, as are all view positions.
    void setViewport(QSize size, double devicePixelRatio);

    /// Logical pixels for each map pixel.
    [[nodiscard]] double zoom() const { return zoom_; }
    /// Device pixels for each map pixel.
    [[nodiscard]] double scale() const { return zoom_ * ratio_; }
    [[nodiscard]] double devicePixelRatio() const { return ratio_; }
    [[nodiscard]] QSize viewport() const { return viewport_; }
    /// The view, in device pixels from the map's origin.
    [[nodiscard]] QRect deviceArea() const;

    [[nodiscard]] Point toMap(QPointF view) const;
    [[nodiscard]] QPointF toView(Point map) const;
    [[nodiscard]] QRectF toView(const Rect& map) const { return {toView(map.topLeft()), toQt(map).size() * zoom_}; }
    [[nodiscard]] Rect visible() const;
    [[nodiscard]] Point centre() const { return centre_; }

    void centreOn(Point map);
    void panBy(QPointF view) { centreOn(centre_ - Point{view.x() / zoom_, view.y() / zoom_}); }
    /// Keeps the map point under `view` where it is.
    void zoomAbout(QPointF view, double zoom);
    /// The next of the usual zooms, up or down.
    [[nodiscard]] double nextZoom(int steps) const;
    void fit(const Rect& map, double largestZoom = kLargestFit);
    /// Moves as little as it takes to have `target` near the middle, and shows no more outside `bounds` than it must.
    void follow(Point target, const Rect& bounds);

private:
    QSize viewport_{1, 1};
    double ratio_ = 1;
    double zoom_ = 1;
    Point centre_;
};

} // namespace wallsnap
