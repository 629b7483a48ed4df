#pragma once

#include "interpretation.h"

namespace wallsnap {

enum class FileFormat : std::uint8_t { Tmx, Json, Lua, Png };

/// What one engine's loader needs.
struct Preset {
    enum class Walls : std::uint8_t {
        TileProperty,  ///< Tiles of one layer, which have `wallProperty`.
        LayerProperty, ///< Tiles of one layer, which has it.
        TileShape,     ///< Tiles with a collision shape.
        Rectangles
    };

    std::string name;
    std::string title;
    std::string suffix; ///< Of its usual format.
    std::vector<FileFormat> formats;
    std::vector<Encoding> encodings;
    std::string effect;
    Walls walls = Walls::TileProperty;
    std::string wallProperty = {};
    bool needsFiniteMap = false;
    bool needsPointCharacters = false; ///< Its importer gives every shape a collider, and a point none.
    bool needsSheets = false;          ///< It does not load a collection of images by itself.
};

[[nodiscard]] const std::vector<Preset>& presets();
/// Null if there is none.
[[nodiscard]] const Preset* presetFromName(std::string_view name);

/// `level` with its final blocked cells in the one form that the engine reads, and in no other. Adds to `notes` what
/// the engine will not get. Throws `ContentError`.
[[nodiscard]] Level baked(Level level, const Shared<Rules>& rules, const Preset& preset,
                          std::vector<std::string>& notes, Progress* progress = nullptr);

/// Rectangles that cover exactly the cells of one kind, and never overlap.
[[nodiscard]] std::vector<CellRect> mergedRectangles(const sim::Space& terrain, sim::Cell kind);

} // namespace wallsnap
