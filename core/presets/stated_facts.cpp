#include "stated_facts.h"

#include "collision_layer.h"
#include "ids.h"
#include "resized_sheet.h"
#include "text.h"
#include "tileset_edits.h"
#include "worn_tiles.h"

namespace wallsnap {
namespace {

void stateSize(Node* element, const Image& image) {
    if (element == nullptr || image.size == PixelSize{})
        return;
    element->setNumber("width", image.size.width);
    element->setNumber("height", image.size.height);
}

void stateUnlessStated(Node& xml, const char* attribute, const char* value) {
    if (!xml.has(attribute))
        xml.set(attribute, value);
}

void stateTileset(Node& xml, const Tileset& tileset) {
    stateUnlessStated(xml, "name", "");
    xml.setNumber("tilecount", tileset.tileCount());
    if (tileset.image.isSet())
        xml.setNumber("columns", tileset.columns);
    for (const char* attribute : {"columns", "tilewidth", "tileheight"})
        stateUnlessStated(xml, attribute, "0");
    if (tileset.objectAlignment == "unspecified")
        xml.remove("objectalignment");
    stateSize(xml.child("image"), tileset.image);
    for (Node& child : xml.children)
        if (child.is("tile"))
            stateSize(child.child("image"), tileset.imageOf(child.whole("id", 0, 0, INT32_MAX)));
}

void dropDeadFrames(Node& tile) {
    Node* animation = tile.child("animation");
    if (animation == nullptr)
        return;
    std::erase_if(animation->children, [](const Node& frame) { return parseWhole(frame.get("duration")) <= 0; });
    if (animation->children.empty())
        tile.removeAll("animation");
}

void eraseUnknownTiles(Level& level, Notes& notes) {
    const Level before = level;
    std::set<Gid> unknown;
    const auto isKnown = [&](Gid gid) {
        return before.tile(gid).exists() || (unknown.insert(withoutFlags(gid)), false);
    };
    renumberCells(level, [&](Gid gid) { return isKnown(gid) ? gid : 0; });
    takeTilesOff(level, [&](const Object& object) { return object.gid != 0 && !isKnown(object.gid); });
    if (!unknown.empty())
        notes.push_back("Tile " + std::to_string(*unknown.begin()) +
                        (unknown.size() > 1
                             ? " and " + std::to_string(unknown.size() - 1) + " more are in no tileset, and are"
                             : " is in no tileset, and is") +
                        " left out.");
}

} // namespace

void stateFacts(Level& level, Notes& notes) {
    const Level before = level;
    renumberRepeatedIds(level);
    if (level.layers != before.layers)
        notes.emplace_back("Objects that shared an id got new ones. References lead to the first.");
    addMissingIds(level);
    (void)takeLayerIds(level, 0);
    editMap(level, [](Node& map) {
        stateUnlessStated(map, "version", "1.8");
        stateUnlessStated(map, "tiledversion", kTiledVersion);
        stateUnlessStated(map, "orientation", "orthogonal");
        stateUnlessStated(map, "renderorder", "right-down");
        stateUnlessStated(map, "infinite", "0");
    });
    replaceAllCells(level, [&level](const Layer& layer) {
        const bool isUnsaid = layer.data->blocks.empty() || !layer.xml->has("width") || !layer.xml->has("height");
        return isUnsaid && !level.infinite ? std::optional(layer.cells) : std::nullopt;
    });
    editLayers(level, [](const PlacedLayer& placed, Node& xml) {
        stateUnlessStated(xml, "name", "");
        stateSize(xml.child("image"), placed.layer->image);
    });
    for (const TilesetUse& use : before.tilesets) {
        if (isResized(*use.tileset) && hasShiftedTiles(*use.tileset))
            notes.push_back(
                "The image of the tileset " + inQuotes(use.tileset->name) +
                " has changed its width, so placed tiles may show the wrong pictures. The check offers a fix.");
        if (!use.reference)
            editTileset(level, use.key, [&use](Node& xml) { stateTileset(xml, *use.tileset); });
    }
}

void dropFaults(Level& level, Notes& notes) {
    changeObjects(level, [&notes](const PlacedLayer&, const Shared<Object>& object) {
        const std::string_view lost = lostMeasureOf(*object);
        if (!lost.empty())
            notes.push_back("The " + std::string(lost) + " of " + describe(*object) +
                            " is no number, so it is left out.");
        return lost.empty() ? object : nullptr;
    });
    eraseUnknownTiles(level, notes);
    for (const TilesetUse& use : std::vector(level.tilesets)) {
        editTileset(level, use.key, [&use](Node& xml) {
            renumberTileIds(xml, [&use](std::int64_t id) {
                const auto own = static_cast<int>(id);
                return use.tileset->contains(own) ? std::optional(own) : std::nullopt;
            });
            std::ranges::for_each(xml.children, dropDeadFrames);
        });
    }
    separateTilesets(level);
}

} // namespace wallsnap
