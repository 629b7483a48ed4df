#include "presets.h"

#include "class_defaults.h"
#include "engine_art.h"
#include "engine_layers.h"
#include "engine_objects.h"
#include "one_way_forms.h"
#include "self_contained.h"
#include "stated_facts.h"
#include "strip_walls.h"
#include "text.h"
#include "tileset_edits.h"
#include "wall_forms.h"

namespace wallsnap {
namespace {

void takeInFiles(Level& level, Notes& notes) {
    detachTemplates(level);
    for (const TilesetUse& use : std::vector(level.tilesets)) {
        if (isAutomapTileset(use.tileset->path)) {
            removeTileset(level, use.key);
            notes.emplace_back("Tiled's automapping tiles are left out.");
        }
    }
    embedTilesets(level); // Their marks must change, and their files must not.
}

void noteShapesThatAreNoWalls(const Level& stripped, const Interpretation& meaning, const Preset& preset,
                              Notes& notes) {
    const auto anyShapesIn = [](const Level& level) {
        return std::ranges::any_of(level.tilesets, [](const TilesetUse& use) {
            return std::ranges::any_of(use.tileset->tiles,
                                       [](const auto& entry) { return !entry.second.shapes.empty(); });
        });
    };
    if (preset.walls == Preset::Walls::TileShape && anyShapesIn(stripped))
        notes.emplace_back("Sensors, hazards, ladders and one-way tiles keep their shapes. The importer makes "
                           "colliders of them, though they are no walls here.");
    if (!meaning.meanings().layerSurfaces.empty() && anyShapesIn(meaning.level()))
        notes.emplace_back(
            "A tile that only its layer makes a hazard, a ladder or one-way goes out without its shapes.");
}

void noteWhatIsLost(const Interpretation& meaning, const Preset& preset, Notes& notes) {
    if (meaning.terrain().wallCount() == 0 && meaning.terrain().shapes().empty())
        notes.emplace_back("No walls were recognised in this map, so nothing in the export blocks.");
    if (meaning.terrain().breakableCount() > 0)
        notes.emplace_back("Breakable cells go out as walls with breakable = true. Breaking them is up to the game.");
    if (meaning.level().infinite && preset.needs.contains(Need::MelonObjects))
        notes.emplace_back("The map is infinite, which melonJS does not read.");
    const bool scalesNoTiles = preset.needs.contains(Need::PhaserSheets) || preset.needs.contains(Need::GaplessGids);
    for (const TilesetUse& use : meaning.level().tilesets)
        if (scalesNoTiles && use.tileset->fitsGrid && use.tileset->largestTile != meaning.level().tileSize)
            notes.push_back("The tiles of " + inQuotes(use.tileset->name) +
                            " will have their own size: the engine does not fit them to the grid.");
}

} // namespace

Baked baked(Level level, const Shared<Rules>& rules, const Preset& preset, Notes& notes, Progress* progress) {
    const auto needs = [&preset](Need need) { return preset.needs.contains(need); };
    takeInFiles(level, notes);
    if (level.infinite && needs(Need::FiniteMap))
        makeFinite(level, notes);
    const bool readsDefaults = editionOf(level, *rules) != Edition::One;
    if (readsDefaults)
        stateClassDefaults(level);
    const Interpretation meaning = interpret(level, rules, progress);
    if (!readsDefaults)
        stateClassDefaults(level);
    const Key shown = preset.walls == Preset::Walls::Rectangles ? Key::None : layerThatShowsTheWalls(meaning);
    stripWalls(level, meaning, shown, notes);
    if (meaning.cast().isPlatformer())
        stripOneWays(level, meaning, notes);
    noteShapesThatAreNoWalls(level, meaning, preset, notes);
    dropFaults(level, notes);

    if (needs(Need::PointCharacters))
        turnCharactersIntoPoints(level, meaning.cast(), notes);
    if (needs(Need::NamedCharacters))
        nameCharacters(level, meaning.cast());
    if (needs(Need::BottomLeftObjects))
        hangFromBottomLeft(level);
    if (needs(Need::DottedGroups))
        dissolveGroups(level, '.');
    if (needs(Need::MelonObjects)) {
        dissolveGroups(level, std::nullopt);
        fitObjectsToMelon(level, notes);
    }
    if (needs(Need::PlainProperties))
        makePropertiesPlain(level, notes);
    addWalls(level, meaning.terrain(), preset, shown, notes);
    if (meaning.cast().isPlatformer())
        addOneWays(level, meaning, preset, notes);

    Drawings drawings;
    stateFacts(level, notes); // It knows a resized sheet only by the size that it stated.
    if (needs(Need::GaplessGids))
        closeGidGaps(level, drawings);
    if (needs(Need::MelonObjects)) // It lifts all the tiles of a collection by the height of the tallest.
        packCollections(level, Packing::InTileLayers, drawings, notes);
    if (needs(Need::PhaserSheets)) {
        packCollections(level, Packing::All, drawings, notes);
        fitSheetsToPhaser(level, drawings, notes);
    }
    if (needs(Need::GaplessGids) || needs(Need::PhaserSheets))
        nameTilesetsApart(level, notes);
    bakeImages(level, drawings);
    stateFacts(level, notes);
    noteWhatIsLost(meaning, preset, notes);
    return {std::move(level), std::move(drawings)};
}

} // namespace wallsnap
