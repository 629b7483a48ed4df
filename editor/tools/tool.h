#pragma once

#include "handles.h"
#include "outline.h"
#include "workbench.h"

namespace wallsnap {

enum class Button : std::uint8_t { None, Left, Right };

/// The mouse as tools see it, so that they can be tested without a window.
struct Pointer {
    Point position; ///< In map pixels.
    Button button = Button::None;
    bool shift = false;
    bool control = false;
    double screenPx = 1; ///< How many map pixels a pixel of the screen spans.

    [[nodiscard]] double grabRadius() const { return kGrabPx * screenPx; }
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
    Polygon path = {}; ///< A line through these, with a dot at each.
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
    /// After a release: whether it waits for another click. Until then it also hears of moves with no button.
    [[nodiscard]] virtual bool goesOn(const Pointer& /*released*/) { return false; }
    /// Takes back the last of those clicks. Returns whether any is left.
    [[nodiscard]] virtual bool stepBack() { return false; }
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
[[nodiscard]] Tool slopeTool();
[[nodiscard]] Tool cellSelectTool(); ///< By rectangle, wand or same tile.
[[nodiscard]] Tool objectTool();
[[nodiscard]] Tool placeTool();
[[nodiscard]] Tool pickTool(); ///< For a property that names an object.
[[nodiscard]] Tool pathTool(); ///< The polygon and the polyline.
/// Null if the press is all that there is to it.
[[nodiscard]] std::unique_ptr<Drag> pullHandle(Workbench& bench, const Pointer& pointer, const Handle& handle);
[[nodiscard]] Hint hintFor(const Workbench& bench, const Handle& handle);

/// Moves the top of a hero's jump, which is drawn from `feet`.
[[nodiscard]] std::unique_ptr<Drag> pullJump(Workbench& bench, Key hero, Point feet, const Pointer& pointer);

/// Picks up tiles from the map as the stamp.
[[nodiscard]] std::unique_ptr<Drag> startCapture(Workbench& bench, const Pointer& pointer);

/// The cell of the active tile layer that is drawn under the pointer.
[[nodiscard]] CellPos cellUnder(const Workbench& bench, const Pointer& pointer);
/// `point` on whole pixels or on the grid, as the user chose. Ctrl switches between the two.
[[nodiscard]] Point snapped(const Workbench& bench, const Pointer& pointer, Point point);
[[nodiscard]] QString sizeText(double width, double height);

} // namespace wallsnap
