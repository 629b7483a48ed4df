#pragma once

#include "figures.h"
#include "object_looks.h"
#include "open_map.h"
#include "page_cache.h"
#include "tool.h"
#include "view_options.h"

namespace wallsnap {

/// Draws a canvas: the cached backdrop, and over it all that changes from frame to frame.
class CanvasPainter : public QObject {
public:
    CanvasPainter(OpenMap& map, const ViewOptions& options, const Camera& camera);

    /// Returns whether the backdrop is complete.
    bool paint(QPainter& painter, bool dark);
    void paintHint(QPainter& painter, const Hint& hint, QPointF pointer);
    /// Builds pages round the view. Returns whether there are no more.
    bool prepare(bool dark);
    /// Shows where these objects are on their paths after so many ticks.
    void showMotion(std::vector<Key> moving, std::optional<int> clock) {
        moving_ = std::move(moving);
        motionClock_ = clock;
    }
    [[nodiscard]] Art& art() { return pages_.levelPainter().art(); }

private:
    /// Null unless a run is in this map.
    [[nodiscard]] const PlaySession* shownPlay() const;
    [[nodiscard]] Backdrop backdrop(bool dark) const;
    [[nodiscard]] Point activeOffset() const;
    void paintEditing(QPainter& painter);
    void paintLastRun(QPainter& painter, const RunPath& path);

    void paintPlaying(QPainter& painter, const PlaySession& play, bool dark);

    OpenMap& map_;
    const ViewOptions& options_;
    const Camera& camera_;
    PageCache pages_;
    Shared<Reach> reach_; ///< That the pages show.
    Figures figures_;
    std::optional<ObjectLooks> looks_;
    std::vector<Key> moving_;
    std::optional<int> motionClock_;
    std::optional<sim::Stepper> stepper_; ///< Of the run that the pages show.
};

} // namespace wallsnap
