#include "materials.h"

#include "census.h"
#include "collision_layer.h"
#include "forms.h"
#include "layer_edits.h"
#include "painted_surfaces.h"
#include "surface_objects.h"
#include "surface_tiles.h"

#include <algorithm>

namespace wallsnap {

namespace {

/// Thin, so that one above another stays a platform of its own.
constexpr double kPlatformThickness = 0.25;

bool hasBuiltInTiles(const Level& level) {
    return std::ranges::any_of(level.tilesets, [](const TilesetUse& use) { return isCollisionTileset(*use.tileset); });
}

/// A trunk or a slope makes no wall that can be painted.
bool fillsItsCell(const TileMeaning& tile, PixelSize cell) {
    return tile.blocking.empty() || std::ranges::any_of(tile.blocking, [cell](const Outline& outline) {
               const std::optional<CellRect> cells = wholeCellsOf({formOf(outline)}, cell);
               return cells && cells->contains({});
           });
}

void addTileMaterials(const Reading& reading, const Meanings& meanings, const PlacedLayer& placed,
                      std::vector<Material>& materials) {
    constexpr std::size_t kMostChunks = 256;
    const Layer& layer = *placed.layer;
    const std::vector<std::string> words = wordsIn(layer.name);
    const bool isArt = placed.visible && !isAmong(layer.name, reading.rules.collisionLayers) &&
                       std::ranges::find_first_of(words, reading.rules.wallLayerWords) == words.end();
    std::map<Surface, std::pair<Material, std::int64_t>> found; // With the count of its tile.
    for (const auto& [gid, count] : countTiles(layer.cells, kMostChunks)) {
        const TileRef tile = reading.level.tile(gid);
        const TileMeaning meaning = meaningOf(reading, meanings.rulesOn(layer.key), gid);
        const Surface surface = meaning.surfaceOn(meanings.useOf(layer.key), meanings.surfaceOf(layer.key));
        if (surface == Surface::None || !tile.exists() || isCollisionTileset(*tile.tileset) ||
            (surface == Surface::Wall && !fillsItsCell(meaning, reading.level.tileSize)))
            continue;
        auto& [material, most] =
            found
                .try_emplace(surface,
                             Material{kindOf(surface), isArt ? Material::Form::Art : Material::Form::Tiles, layer.key},
                             0)
                .first->second;
        material.cells += static_cast<double>(count);
        if (count > most) {
            most = count;
            material.gid = gid;
        }
    }
    for (const auto& entry : found)
        materials.push_back(entry.second.first);
}

/// Equal for two owners only if all their properties are, with the members of classes and lists.
std::string textOfMembers(const Node& owner) {
    std::string text;
    for (const auto& [name, member] : membersOf(owner))
        text += '\0' + name + '\0' + propertyFrom(*member).value + '{' + textOfMembers(*member) + '}';
    return text;
}

/// The most common sort among objects of one surface on one layer.
Shared<Object> modelAmong(const std::vector<const WallObject*>& objects, const Rules& rules) {
    const auto nameMatters = [&rules](const WallObject& each) {
        const Object& object = *each.object;
        return each.rule != nullptr
                   ? each.rule->selector.object && !fitsPattern(*each.rule->selector.object, object.type)
                   : isAmong(object.name, rules.wallObjects);
    };
    std::map<std::string, std::size_t> names;
    for (const WallObject* each : objects)
        ++names[each->object->name];
    std::map<std::string, int> counts;
    std::pair<int, Node> best;
    for (const WallObject* each : objects) {
        const Object& object = *each->object;
        const std::string name = nameMatters(*each) || 2 * names[object.name] > objects.size() ? object.name : "";
        std::string sort = name + '\0' + object.type + textOfMembers(object.xml);
        for (const Property& property : object.properties)
            sort += '\0' + property.name + '\0' + property.value;
        if (const int count = ++counts[sort]; count > best.first) {
            best = {count, Node::element("object", {{"id", "0"}})};
            best.second.setUnless("name", name, "");
            best.second.setUnless(object.xml.has("class") ? "class" : "type", object.type, "");
            if (const Node* properties = object.xml.child("properties"))
                best.second.append(*properties);
            for (const Property& property : object.properties) // Those of its template.
                if (memberAt(best.second, {&property.name, 1}) == nullptr)
                    setProperty(best.second, property);
        }
    }
    return share(objectFrom(std::move(best.second)));
}

void addObjectMaterials(const Reading& reading, const Meanings& meanings, std::vector<Material>& materials) {
    std::map<std::pair<Key, Surface>, std::vector<const WallObject*>> groups;
    const Key slopes = meanings.movement == Movement::Platformer ? findSurfacesLayer(reading.level) : Key::None;
    for (const std::vector<WallObject>* list : {&meanings.walls, &meanings.otherSurfaces})
        for (const WallObject& each : *list)
            if (each.object->gid == 0 && (list != &meanings.walls || each.layer != slopes))
                groups[{each.layer, each.surface}].push_back(&each);
    const PixelSize cell = reading.level.tileSize;
    for (const auto& [key, objects] : groups) {
        Material& material = materials.emplace_back(
            Material{kindOf(key.second), Material::Form::Objects, key.first, 0, modelAmong(objects, reading.rules)});
        for (const WallObject* each : objects)
            // A pond or a fence that someone drew says little about how the map's other walls are kept.
            material.cells += each->object->shape != Shape::Rectangle
                                  ? 1
                                  : std::max(1.0, each->bounds.width / cell.width * each->bounds.height / cell.height);
    }
}

/// For a map that has no walls yet: the first object layer on which the game has a way to say one.
std::optional<Material> wallsToBe(const Level& level, const Meanings& meanings) {
    for (const PlacedLayer& placed : flatten(level.layers)) {
        const Key layer = placed.layer->key;
        Node model = Node::element("object", {{"id", "0"}});
        for (const Candidate& each : meanings.rulesOn(layer).candidates) {
            const Selector& selector = each.rule->selector;
            // The rule does not say which of the two the game reads.
            if (each.rule->is == "wall" && !model.has("name") && selector.object &&
                selector.object->find('*') == std::string::npos &&
                selector == Selector{selector.layer, selector.object})
                model.attributes.insert(model.attributes.end(),
                                        {{"name", *selector.object}, {"type", *selector.object}});
        }
        if (placed.layer->kind == LayerKind::Objects && (model.has("name") || meanings.isSolid(layer)))
            return Material{&kindNamed("wall"), Material::Form::Objects, layer, 0, share(objectFrom(std::move(model)))};
    }
    return std::nullopt;
}

/// Longest rows first, so that a straight stroke is one rectangle.
Region rectanglesOf(const CellSelection& cells) {
    RunMerger merger;
    for (const CellRect& run : cells.region())
        merger.add(run);
    return merger.rectangles();
}

CellSelection selectionOf(const Region& region) {
    return CellSelection().combined(region, CellSelection::Mode::Replace);
}

} // namespace

bool keepsToBuiltInTiles(const Level& level, const Rules& rules) {
    return editionOf(level, rules) == Edition::One || (!level.game && hasBuiltInTiles(level));
}

std::vector<Material> materialsOf(const Level& level, const Rules& rules) {
    const Reading reading{level, rules};
    const Meanings meanings = meaningsOf(level, rules);
    std::vector<Material> materials;
    for (const PlacedLayer& placed : flatten(level.layers))
        addTileMaterials(reading, meanings, placed, materials);
    addObjectMaterials(reading, meanings, materials);
    if (std::ranges::count(materials, &kindNamed("wall"), &Material::kind) == 0)
        if (const std::optional<Material> planned = wallsToBe(level, meanings))
            materials.push_back(*planned);
    // A game that has a layer or objects for its walls means those to be used, though some art may block too.
    std::ranges::stable_sort(materials, {}, [](const Material& each) {
        return std::pair(each.kind->surface(), -each.cells * (each.form == Material::Form::Art ? 1 : 10));
    });

    for (Material& each : materials)
        each.amongGuessedLayers = meanings.guessesLayers;

    const Kind* const wall = &kindNamed("wall");
    const bool hasOwn = !materials.empty() && materials.front().kind == wall;
    const bool comesFirst = !hasOwn || keepsToBuiltInTiles(level, rules);
    if (comesFirst || hasBuiltInTiles(level) || materials.front().form == Material::Form::Art)
        materials.insert(
            comesFirst ? materials.begin()
                       : std::ranges::find_if(materials, [wall](const Material& each) { return each.kind != wall; }),
            {wall});
    return materials;
}

bool takesStampAsItIs(const Material& material, const Level& level, const Stamp& stamp) {
    return material.isBuiltIn() ||
           (material.form == Material::Form::Tiles && stamp.tilesets == level.tilesets && !hasBuiltInTiles(level));
}

Region wallsOfStamp(const Stamp& stamp, CellPos anchor, const Region& region) {
    Region walls;
    for (const CellRect& area : region)
        forEachCell(area, [&](CellPos cell) {
            if (const Gid gid = stamp.at(cell.col - anchor.col, cell.row - anchor.row);
                gid != 0 && standardRules()->kindOf(lookUp(stamp.tilesets, gid).tile()) != &kindNamed("walkable"))
                walls.push_back(CellRect::spanning(cell, cell));
        });
    return walls;
}

void paintSurface(Level& level, const Rules& rules, const Material& material, const Region& region,
                  std::uint32_t seed) {
    if (material.isBuiltIn()) {
        const CollisionLayer layer = ensureCollisionLayer(level);
        CellWriter writer(level.layer(layer.key)->cells);
        fillRegion(writer, region, layer.gidFor(*material.kind));
        setCells(level, layer.key, writer.result());
    } else if (material.form == Material::Form::Objects) {
        const Surface surface = material.kind->surface();
        const bool isOwn = paintsOnSurfacesLayer(material, level) && surface != Surface::Ladder;
        const bool isPlatform =
            surface == Surface::OneWay && !hasDirection(material) && movementOf({level, rules}) == Movement::Platformer;
        if (isOwn && surface == Surface::OneWay)
            clearSurface(level, rules, Surface::Hazard, region, seed, material.amongGuessedLayers);
        if (isOwn || isPlatform || hasDirection(material)) // Those that are there may go another way.
            clearSurface(level, rules, Surface::OneWay, region, seed, material.amongGuessedLayers);
        const CellSelection missing = selectionOf(region).combined(
            cellsWithinRectangles(level, meaningsOf(level, rules, material.amongGuessedLayers), surface,
                                  selectionOf(region).bounds()),
            CellSelection::Mode::Subtract);
        addRectangles(level, material.layer != Key::None ? material.layer : ensureSurfacesLayer(level), *material.model,
                      isPlatform ? missing.region() : rectanglesOf(missing), isPlatform ? kPlatformThickness : 1);
    } else {
        paintSurfaceTiles(level, rules, layerMeaningsOf({level, rules}, material.amongGuessedLayers), material.layer,
                          material.gid, region, seed);
    }
}

void clearSurface(Level& level, const Rules& rules, Surface surface, const Region& region, std::uint32_t seed,
                  std::optional<bool> guessesLayers) {
    const SurfaceTest goes = [surface](Surface other) {
        return other == surface ||
               (std::min(other, surface) == Surface::Wall && std::max(other, surface) == Surface::Breakable);
    };
    const Region rectangles = rectanglesOf(selectionOf(region));
    const Meanings meanings = meaningsOf(level, rules, guessesLayers);
    clearSurfaceTiles(level, rules, meanings, goes, rectangles, seed);
    cutSurfaceObjects(level, meanings, goes, rectangles);
}

} // namespace wallsnap
