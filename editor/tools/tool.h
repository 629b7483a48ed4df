#pragma once

#include "workbench.h"

namespace wallsnap {

enum class Button : std::uint8_t { None, Left, Right };

/// The mouse as tools see it, so that they can be tested without a window.
struct Pointer {
    Point position; ///< In map pixels.
    Button button = Button::None;
    bool shift = false;
    bool control = false;
    double grabRadius = 1; ///< How near, in map pixels, counts as on a handle.
};

/// What the canvas shows for a tool, over the level.
struct Hint {
    enum class Tone : std::uint8_t { Neutral, Blocked, Walkable };
    Region cells = {};
    Tone tone = Tone::Neutral;
    std::optional<CellPos> stampAt = std::nullopt; ///< The top-left cell of the stamp's ghost.
    std::optional<Rect> band = std::nullopt;
    Qt::CursorShape cursor = Qt::CrossCursor;
    QString text = {}; ///< Beside the pointer.
};

/// From a press to its release. Destroying it before `finish` cancels it.
class Drag {
public:
    Drag() = default;
    Drag(const Drag&) = delete;
    Drag& operator=(const Drag&) = delete;
    virtual ~Drag() = default;

    /// Also called for the press itself.
    virtual Hint move(const Pointer& pointer) = 0;
    virtual void finish() = 0;
};

struct Tool {
    /// Null if the press starts no drag.
    std::unique_ptr<Drag> (*press)(Workbench&, const Pointer&);
    Hint (*hover)(Workbench&, const Pointer&);
};

[[nodiscard]] Tool toolFor(ToolId id);

[[nodiscard]] Tool brushTool(); ///< Also the eraser, the line and the terrain brush.
[[nodiscard]] Tool shapeTool(); ///< The rectangle and the ellipse.
[[nodiscard]] Tool fillTool();
[[nodiscard]] Tool cellSelectTool(); ///< By rectangle, wand or same tile.
[[nodiscard]] Tool objectTool();
[[nodiscard]] Tool placeTool();

/// Picks up tiles from the map as the stamp.
[[nodiscard]] std::unique_ptr<Drag> startCapture(Workbench& bench, const Pointer& pointer);

/// The cell of the active tile layer that is drawn under the pointer.
[[nodiscard]] CellPos cellUnder(const Workbench& bench, const Pointer& pointer);
/// `point` on whole pixels or on the grid, as the user chose. Ctrl switches between the two.
[[nodiscard]] Point snapped(const Workbench& bench, const Pointer& pointer, Point point);
[[nodiscard]] QString sizeText(double width, double height);

} // namespace wallsnap
