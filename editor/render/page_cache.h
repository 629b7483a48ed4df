#pragma once

#include "backdrop.h"
#include "camera.h"
#include "interpretation.h"

#include <chrono>

namespace wallsnap {

/// A backdrop as square pages at the present zoom, so that a frame costs one copy of the window whatever the map.
class PageCache {
public:
    static constexpr int kPagePx = 128;

    explicit PageCache(Pictures pictures = {}) : painter_(std::move(pictures)) {}

    /// Draws the view. Pages that do not fit into `budget` show what was there before. Returns whether all is up to
    /// date; if not, call it again soon.
    bool draw(QPainter& painter, const Backdrop& backdrop, const Camera& camera, std::chrono::microseconds budget);
    /// Builds pages just outside the view, so that panning finds them ready. Returns whether there are no more.
    bool prepare(const Backdrop& backdrop, const Camera& camera, std::chrono::microseconds budget);

    void invalidate(const Change& change, PixelSize cell);
    void invalidate(const Rect& map);
    void invalidateAll();
    [[nodiscard]] LevelPainter& levelPainter() { return painter_; }

private:
    struct Page {
        QImage image;
        QRect stale; ///< In device pixels from the map's origin.
        bool animated = false;
    };
    using Pages = std::map<std::pair<int, int>, Page>; ///< By row, then column.

    void noticeChanges(const Backdrop& backdrop, const Camera& camera);
    void refresh(CellPos place, const Backdrop& backdrop);
    void drawFormerZoom(QPainter& painter, const QRect& area, const Backdrop& backdrop) const;

    LevelPainter painter_;
    Pages pages_;
    double scale_ = 0;
    Pages former_; ///< The last complete view, stretched to stand in while a new zoom is built.
    double formerScale_ = 0;
    std::vector<QImage> spare_;
    std::tuple<bool, bool, bool, Key, bool, std::vector<Key>> look_;
    std::vector<int> frames_;
};

} // namespace wallsnap
