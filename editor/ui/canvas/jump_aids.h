#pragma once

#include "camera.h"
#include "open_map.h"
#include "tool.h"
#include "view_options.h"

#include <QPainter>

#include <memory>
#include <optional>

namespace wallsnap {

/// What a canvas shows of a platformer's jump: the arc whose top is dragged to tune it, and the jumps from the pointer.
class JumpAids : public QObject {
public:
    JumpAids(OpenMap& map, const ViewOptions& options);

    bool isKeyHeld = false;

    /// `pointer` is in map pixels. In play, the arc shows only while the mouse `isInUse`.
    void paint(QPainter& painter, const Camera& camera, std::optional<Point> pointer, bool isInUse);
    [[nodiscard]] bool hasKnobAt(const Pointer& pointer) const;
    /// Null unless it has.
    [[nodiscard]] std::unique_ptr<Drag> pullKnob(const Pointer& pointer) const;

private:
    struct Tuned {
        Key hero = Key::None;
        Point feet;
        sim::Feel feel;
    };

    /// The hero that is selected, or in play watched.
    [[nodiscard]] std::optional<Tuned> tuned() const;

    OpenMap& map_;
    const ViewOptions& options_;
    std::optional<sim::Venue> venue_; ///< Made when the jumps from the pointer are next shown.
};

} // namespace wallsnap
