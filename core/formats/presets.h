#pragma once

#include "level.h"
#include "progress.h"

namespace wallsnap {

enum class Preset : std::uint8_t { Phaser, Love, Libgdx, Godot, Unity, Rects };

enum class FileFormat : std::uint8_t { Tmx, Json, Lua, Png };

struct PresetInfo {
    std::string name;
    std::string title;
    std::string suffix; ///< Of its usual format.
    std::vector<FileFormat> formats;
    Encoding strongest; ///< The engine reads the encodings from csv up to this one.
    std::string effect;
};

/// In the order of `Preset`.
[[nodiscard]] const std::vector<PresetInfo>& presets();
[[nodiscard]] std::optional<Preset> presetFromName(std::string_view name);

/// `level` with its final blocked cells in the one form that the engine reads, and in no other. Adds to `notes` what
/// the engine will not get. Throws `ContentError`.
[[nodiscard]] Level baked(Level level, Preset preset, std::vector<std::string>& notes, Progress* progress = nullptr);

/// Rectangles that cover exactly the cells of one kind, and never overlap.
[[nodiscard]] std::vector<CellRect> mergedRectangles(const sim::Terrain& terrain, sim::Cell kind);

} // namespace wallsnap
