#pragma once

#include "brush.h"
#include "tool.h"

namespace wallsnap {

/// Turns regions into edits, with the brush, layer and selection of the moment it was made. It shares nothing with the
/// workbench, so it may run on another thread.
class Inker {
public:
    /// Nothing, after telling the user why, if painting would have no effect.
    [[nodiscard]] static std::optional<Inker> start(Workbench& bench, const Pointer& pointer);
    /// Whether this press picks up tiles instead of painting.
    [[nodiscard]] static bool captures(const Kit& kit, const Pointer& pointer);
    [[nodiscard]] static Hint::Tone toneOf(const Kit& kit, const Pointer& pointer);

    /// A stamp repeats from `anchor`.
    void paint(Level& level, const Region& region, CellPos anchor = {});
    /// Paints the brush, or the whole stamp, at each of `cells`.
    void dab(Level& level, std::span<const CellPos> cells);
    /// After the edit is committed: makes a layer that it added the current one.
    void finish(Workbench& bench) const;
    [[nodiscard]] const QString& undoText() const { return undoText_; }

private:
    [[nodiscard]] Region allowed(const Level& level, const Region& region) const;

    Brush brush_;
    QString undoText_;
    CellRect footprint_; ///< At cell 0, 0.
    bool dabsWholeStamp_ = false;
    Key artLayer_ = Key::None;
    CellSelection selection_;
    std::uint32_t seed_ = 0;
};

/// The cells that the brush covers at `cell`: its square, or a stamp of several tiles.
[[nodiscard]] CellRect footprint(const Kit& kit, CellPos cell);

} // namespace wallsnap
