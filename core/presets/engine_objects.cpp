#include "engine_objects.h"

#include "names.h"
#include "object_edits.h"
#include "text.h"
#include "tileset_edits.h"
#include "unique_names.h"

namespace wallsnap {
namespace {

void editEachObject(Level& level, const std::function<void(const PlacedObject&, Node&)>& edit) {
    std::vector<Key> keys;
    for (const PlacedObject& placed : allObjects(level))
        keys.push_back(placed.object->key);
    editObjects(level, keys, edit);
}

void renameCollisionLayers(Level& level, Notes& notes) {
    constexpr std::string_view kWord = "collision";
    UniqueNames names;
    for (const PlacedLayer& placed : flatten(level.layers))
        names.reserve(placed.layer->name);
    editLayers(level, [&](const PlacedLayer& placed, Node& xml) {
        std::string name = placed.layer->name;
        for (std::size_t at = 0; (at = lowerCase(name).find(kWord)) != std::string::npos;)
            name.replace(at, kWord.size(), name[at] == 'C' ? "Wall" : "wall");
        if (name == placed.layer->name)
            return;
        xml.set("name", names.take(name));
        notes.push_back("The layer " + inQuotes(placed.layer->name) + " goes out as " + inQuotes(xml.get("name")) +
                        ", or melonJS would take it for walls.");
    });
}

} // namespace

void turnCharactersIntoPoints(Level& level, const Cast& cast, Notes& notes) {
    const Level before = level;
    editObjects(level, cast.keys, [&](const PlacedObject& placed, Node& xml) {
        // A guessed hero goes out where it was played from, which may not be where its object lies.
        const bool wasMoved = cast.heroWasMoved && placed.object->key == cast.guessedHero;
        const Rect box = toRect(wasMoved ? cast.scene.characters.front().start : boxOf(before, placed))
                             .moved(Point{} - placed.offset);
        if (placed.object->gid != 0)
            notes.push_back("The tile that " + describe(*placed.object) +
                            " wears is left out, since it goes out as a point.");
        if (const Kind* kind = kindOf(before, placed); kind != nullptr && placed.object->type.empty())
            xml.set("type", kind->name);
        for (const Property& property : propertiesWithTile(before, *placed.object))
            if (findProperty(placed.object->properties, property.name) == nullptr)
                setProperty(xml, property);
        for (const std::string& name : kBoxProperties)
            if (cast.edition != Edition::One)
                removeProperty(xml, name);
        for (const char* attribute : {"width", "height", "gid", "rotation"})
            xml.remove(attribute);
        if (const Node* shape = placed.object->shapeElement())
            xml.removeAll(shape->name);
        xml.setNumber("x", box.centre().x);
        xml.setNumber("y", box.centre().y);
        setProperty(xml, {"width", "float", formatNumber(box.width)});
        setProperty(xml, {"height", "float", formatNumber(box.height)});
        xml.append(Node::element("point"));
    });
    const auto shapes = std::ranges::count_if(allObjects(level), [](const PlacedObject& placed) {
        return placed.object->gid == 0 && placed.object->shape != Shape::Text && !placed.object->isPoint();
    });
    if (shapes > 0)
        notes.push_back("The importer makes colliders of the objects that have shapes and are no walls here: " +
                        std::to_string(shapes) + " in all.");
}

void nameCharacters(Level& level, const Cast& cast) {
    std::map<Key, const Kind*> kinds;
    for (std::size_t i = 0; i < cast.keys.size(); ++i)
        kinds[cast.keys[i]] = cast.kinds[i];
    editObjects(level, cast.keys, [&kinds](const PlacedObject& placed, Node& xml) {
        if (placed.object->name.empty())
            xml.set("name", kinds.at(placed.object->key)->name);
    });
}

void hangFromBottomLeft(Level& level) {
    const Level before = level;
    editEachObject(level, [&before](const PlacedObject& placed, Node& xml) {
        const Object& object = *placed.object;
        if (object.gid == 0)
            return;
        const Rect frame = frameOf(before, object);
        const Point corner = rotated({frame.x, frame.bottom()}, object.position, object.rotationDegrees);
        for (const auto& [attribute, px] :
             {std::pair{"x", corner.x}, {"y", corner.y}, {"width", frame.width}, {"height", frame.height}})
            xml.setNumber(attribute, tidy(px));
    });
    for (const TilesetUse& use : before.tilesets)
        editTileset(level, use.key, [](Node& xml) { xml.remove("objectalignment"); });
}

void fitObjectsToMelon(Level& level, Notes& notes) {

    renameCollisionLayers(level, notes);
    std::set<std::string> names;
    editEachObject(level, [&names](const PlacedObject& placed, Node& xml) {
        const Object& object = *placed.object;
        if (placed.offset != Point{}) {
            xml.setNumber("x", tidy(object.position.x + placed.offset.x));
            xml.setNumber("y", tidy(object.position.y + placed.offset.y));
        }
        if (object.gid == 0 && object.shape == Shape::Text)
            return;
        if (object.gid == 0 && !object.name.empty())
            names.insert(object.name);
        else if (findProperty(object.properties, "shapes") == nullptr)
            setProperty(xml, {"shapes", "string", "json:[]"});
    });
    editLayers(level, [](const PlacedLayer& placed, Node& xml) {
        if (placed.layer->kind == LayerKind::Objects) {
            xml.remove("offsetx");
            xml.remove("offsety");
        }
    });
    if (!names.empty())
        notes.push_back("A melonJS game must register a class for each object's name: " + listOf(names) + ".");
}

} // namespace wallsnap
