#include "presets.h"

#include "text.h"

namespace wallsnap {

const std::vector<Preset>& presets() {
    static const std::vector<Encoding> kUpToGzip{Encoding::Csv, Encoding::Base64, Encoding::Zlib, Encoding::Gzip};
    static const std::vector<Preset> kPresets{
        {.name = "phaser",
         .title = "Phaser",
         .suffix = "json",
         .formats = {FileFormat::Json},
         .encodings = {Encoding::Csv, Encoding::Base64},
         .effect = "The walls become a layer \"Collision\" whose tiles have collides = true.",
         .wallProperty = "collides",
         .shapes = Preset::Shapes::Rectangles,
         .needs = {Need::FiniteMap, Need::BottomLeftObjects, Need::PhaserSheets},
         .oneWayAdvice = "Their bodies must collide only from above."},
        {.name = "love",
         .title = "LÖVE (Simple Tiled Implementation)",
         .suffix = "lua",
         .formats = {FileFormat::Lua},
         .encodings = kUpToGzip,
         .effect = "The walls become a layer \"Collision\" with collidable = true.",
         .walls = Preset::Walls::LayerProperty,
         .wallProperty = "collidable",
         .shapes = Preset::Shapes::Convex,
         .needs = {Need::FiniteMap, Need::BottomLeftObjects, Need::GaplessGids, Need::DottedGroups},
         .oneWayProperty = "collidable",
         .oneWayAdvice = "The game must skip a contact with one from below."},
        {.name = "libgdx",
         .title = "libGDX",
         .suffix = "tmx",
         .formats = {FileFormat::Tmx},
         .encodings = kUpToGzip,
         .effect = "The walls become a layer \"Collision\" whose tiles have the property blocked.",
         .wallProperty = "blocked",
         .needs = {Need::FiniteMap, Need::BottomLeftObjects, Need::PlainProperties},
         .oneWayAdvice = "The game must let them hold only a fall."},
        {.name = "godot",
         .title = "Godot (YATI)",
         .suffix = "tmx",
         .formats = {FileFormat::Tmx, FileFormat::Json},
         .encodings = {Encoding::Csv, Encoding::Base64, Encoding::Zlib, Encoding::Gzip, Encoding::Zstd},
         .effect = "The walls become tiles with a full-cell shape, and characters become points.",
         .walls = Preset::Walls::TileShape,
         .needs = {Need::PointCharacters, Need::NamedCharacters},
         .oneWayProperty = "one_way_collision",
         .oneWayAdvice = "The importer makes one-way bodies of them."},
        {.name = "unity",
         .title = "Unity (SuperTiled2Unity)",
         .suffix = "tmx",
         .formats = {FileFormat::Tmx},
         .encodings = kUpToGzip,
         .effect = "The walls become tiles with a full-cell shape, and characters become points.",
         .walls = Preset::Walls::TileShape,
         .needs = {Need::PointCharacters, Need::VisibleWalls},
         .oneWayAdvice = "Each needs a PlatformEffector2D."},
        {.name = "rects",
         .title = "Rectangles (melonJS, Flame, Box2D)",
         .suffix = "tmx",
         .formats = {FileFormat::Tmx, FileFormat::Json, FileFormat::Lua},
         .encodings = {Encoding::Csv, Encoding::Base64},
         .encodingsOnRequest = {Encoding::Zlib, Encoding::Gzip, Encoding::Zstd},
         .effect = "The walls become rectangles, polygons and lines in an object layer \"collision\".",
         .walls = Preset::Walls::Rectangles,
         .shapes = Preset::Shapes::Convex,
         .needs = {Need::NamedCharacters, Need::BottomLeftObjects, Need::MelonObjects},
         .oneWayAdvice = "They have the type \"platform\", and the game must let them hold only a fall."}};
    return kPresets;
}

const Preset* presetFromName(std::string_view name) {
    const auto found = std::ranges::find(presets(), lowerCase(name), &Preset::name);
    return found == presets().end() ? nullptr : &*found;
}

} // namespace wallsnap
