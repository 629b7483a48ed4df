#pragma once

#include "drawing.h"
#include "interpretation.h"

#include <set>

namespace wallsnap {

enum class FileFormat : std::uint8_t { Tmx, Json, Lua, Png, Sim };

/// What some loaders need and others do not. docs/exporting.md has the reasons.
enum class Need : std::uint8_t {
    FiniteMap,
    VisibleWalls,      ///< It skips a hidden layer, and takes `unity:ignore` instead.
    PointCharacters,   ///< It gives every shape a collider, and a point none.
    NamedCharacters,   ///< It drops an object's class.
    BottomLeftObjects, ///< It ignores `objectalignment`.
    PlainProperties,   ///< It throws on classes, lists and unset values.
    PhaserSheets,      ///< It loads no collection by itself. See also `fitSheetsToPhaser`.
    GaplessGids,       ///< It counts the tiles itself, whatever `firstgid` says.
    DottedGroups,      ///< It takes groups apart, as `group.layer`, and forgets which layers were hidden.
    MelonObjects       ///< See `fitObjectsToMelon`.
};

/// What one engine's loader needs.
struct Preset {
    enum class Walls : std::uint8_t {
        TileProperty,  ///< Tiles of one layer, which have `wallProperty`.
        LayerProperty, ///< Tiles of one layer, which has it.
        TileShape,     ///< Tiles with a collision shape.
        Rectangles
    };

    /// What it takes for walls that are not whole cells.
    enum class Shapes : std::uint8_t {
        Rectangles,
        Convex,  ///< Polygons of at most eight corners, and lines.
        Polygons ///< Any with no hole, and lines.
    };

    std::string name;
    std::string title;
    std::string suffix; ///< Of its usual format.
    std::vector<FileFormat> formats;
    std::vector<Encoding> encodings;
    std::vector<Encoding> encodingsOnRequest = {}; ///< Those that only some of its engines read.
    std::string effect;
    Walls walls = Walls::TileProperty;
    std::string wallProperty = {};
    Shapes shapes = Shapes::Polygons;
    std::set<Need> needs = {};
    std::string oneWayProperty = {}; ///< That its loader reads on a one-way object, besides `oneway`.
    std::string oneWayAdvice = {};
};

[[nodiscard]] const std::vector<Preset>& presets();
/// Null if there is none.
[[nodiscard]] const Preset* presetFromName(std::string_view name);

/// What an export had to change or leave out, as sentences for the user.
using Notes = std::vector<std::string>;

struct Baked {
    Level level;
    Drawings drawings; ///< The images that it names and that are yet to be made.
};

/// `level` as the engine's loader takes it, with its final walls in the one form that the engine reads, and in
/// no other. Throws `ContentError`.
[[nodiscard]] Baked baked(Level level, const Shared<Rules>& rules, const Preset& preset, Notes& notes,
                          Progress* progress = nullptr);

} // namespace wallsnap
