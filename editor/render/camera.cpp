#include "camera.h"

#include <QtMath>

namespace wallsnap {

void Camera::setViewport(QSize size, double devicePixelRatio) {
    viewport_ = size.expandedTo({1, 1});
    ratio_ = devicePixelRatio;
}

QRect Camera::deviceArea() const {
    const QSize size(qCeil(viewport_.width() * ratio_), qCeil(viewport_.height() * ratio_));
    return {QPoint(floorToInt(centre_.x * scale() + 0.5) - size.width() / 2,
                   floorToInt(centre_.y * scale() + 0.5) - size.height() / 2),
            size};
}

Point Camera::toMap(QPointF view) const {
    const QPointF map = (view * ratio_ + deviceArea().topLeft()) / scale();
    return {map.x(), map.y()};
}

QPointF Camera::toView(Point map) const {
    return (toQt(map) * scale() - deviceArea().topLeft()) / ratio_;
}

Rect Camera::visible() const {
    return Rect::spanning(toMap({0, 0}), toMap(QPoint(viewport_.width(), viewport_.height())));
}

void Camera::centreOn(Point map) {
    constexpr double kFarthestPx = 4'100'000;
    centre_ = {std::clamp(map.x, -kFarthestPx, kFarthestPx), std::clamp(map.y, -kFarthestPx, kFarthestPx)};
}

void Camera::zoomAbout(QPointF view, double zoom) {
    const Point anchor = toMap(view);
    zoom_ = std::clamp(zoom, kSmallestZoom, kLargestZoom);
    centreOn(anchor -
             Point{(view.x() - viewport_.width() / 2.0) / zoom_, (view.y() - viewport_.height() / 2.0) / zoom_});
}

double Camera::nextZoom(int steps) const {
    // Powers of two, and half as much again between them: 1, 1.5, 2, 3, 4, 6.
    const auto zoomAt = [](int rung) { return std::ldexp(rung % 2 != 0 ? 1.5 : 1.0, floorDiv(rung, 2)); };
    int rung = floorToInt(2 * std::log2(kSmallestZoom));
    while (zoomAt(rung + 1) <= zoom_ * 1.001)
        ++rung;
    const bool between = zoom_ > zoomAt(rung) * 1.001;
    return zoomAt(rung + steps + (between && steps < 0 ? 1 : 0));
}

void Camera::fit(const Rect& map, double largestZoom) {
    constexpr int kMargin = 24;

    const double fitting = std::min(std::max(viewport_.width() - kMargin, 1) / map.width,
                                    std::max(viewport_.height() - kMargin, 1) / map.height);
    // Pixel art is even only at whole device pixels, which is worth some margin but not half the view.
    const double whole = std::floor(fitting * ratio_) / ratio_;
    zoom_ = std::clamp(whole >= fitting * 0.75 ? whole : fitting, kSmallestZoom, largestZoom);
    centreOn(map.centre());
}

void Camera::follow(Point target, const Rect& bounds) {
    const auto along = [](double centre, double at, double seen, double low, double length) {
        if (length <= seen)
            return low + length / 2;
        return std::clamp(std::clamp(centre, at - seen / 6, at + seen / 6), low + seen / 2, low + length - seen / 2);
    };
    centreOn({along(centre_.x, target.x, viewport_.width() / zoom_, bounds.x, bounds.width),
              along(centre_.y, target.y, viewport_.height() / zoom_, bounds.y, bounds.height)});
}

} // namespace wallsnap
