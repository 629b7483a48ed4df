#include "engine_layers.h"

#include "map_edits.h"
#include "text.h"
#include "tileset_edits.h"

#include <charconv>
#include <iomanip>
#include <sstream>
#include <utility>

namespace wallsnap {
namespace {

/// Of colours as `#RRGGBB` or `#AARRGGBB`.
std::string productOfTints(const std::vector<std::string>& tints) {
    constexpr std::uint32_t kFull = 0xFF;
    std::array<std::uint32_t, 4> channels{kFull, kFull, kFull, kFull};
    for (const std::string& tint : tints) {
        std::uint32_t argb = 0;
        const char* const end = tint.data() + tint.size();
        if (tint[0] != '#' || (tint.size() != 7 && tint.size() != 9) ||
            std::from_chars(&tint[1], end, argb, 16).ptr != end)
            continue;
        for (std::size_t i = tint.size() == 7 ? 1 : 0; i < channels.size(); ++i)
            channels[i] = (channels[i] * (argb >> (24 - 8 * i) & kFull) + kFull / 2) / kFull;
    }
    std::ostringstream text;
    for (const std::uint32_t channel : channels)
        text << std::hex << std::setfill('0') << std::setw(2) << channel;
    return "#" + text.str();
}

void takeOver(Node& xml, const PlacedLayer& placed) {
    xml.setUnless("visible", placed.visible ? "1" : "0", "1");
    xml.setUnless("opacity", formatNumber(tidy(placed.opacity)), "1");
    xml.setUnless("offsetx", formatNumber(tidy(placed.offset.x)), "0");
    xml.setUnless("offsety", formatNumber(tidy(placed.offset.y)), "0");
    xml.setUnless("parallaxx", formatNumber(placed.parallax.x), "1");
    xml.setUnless("parallaxy", formatNumber(placed.parallax.y), "1");
    if (placed.layer->kind == LayerKind::Image) { // Where it kept its offset before Tiled 0.15.
        xml.remove("x");
        xml.remove("y");
    }
    if (!placed.tints.empty())
        xml.set("tintcolor", placed.tints.size() == 1 ? placed.tints[0] : productOfTints(placed.tints));
}

void addPlain(const Node& element, const std::string& name, std::vector<Node>& plain) {
    Property property = propertyFrom(element);
    if (property.type == "class" || property.type == "list") {
        for (const auto& [member, inner] : membersOf(element))
            addPlain(*inner, std::string(name).append(".").append(member), plain);
        return;
    }
    if (property.type == "color" && property.value.empty())
        return;
    Node& own = plain.emplace_back(element);
    own.name = "property";
    own.set("name", name);
    own.forgetLayout();
    if (property.type == "color" && property.value.size() == 7)
        own.set("value", property.value.insert(1, "ff"));
    else if (property.value.empty() &&
             (property.type == "int" || property.type == "float" || property.type == "object"))
        own.set("value", "0");
}

void makePlainWithin(Node& xml, bool& hadMembers) {
    if (!xml.is("properties")) {
        for (Node& child : xml.children)
            makePlainWithin(child, hadMembers);
        return;
    }
    std::vector<Node> plain;
    for (const Node* property : xml.all("property")) {
        hadMembers = hadMembers || property->get("type") == "class" || property->get("type") == "list";
        addPlain(*property, property->get("name"), plain);
    }
    xml.children = std::move(plain);
}

} // namespace

void makeFinite(Level& level, Notes& notes) {
    const CellRect extent = level.extent;
    offsetMap(level, -extent.col, -extent.row, false);
    editMap(level, [&](Node& map) {
        map.set("infinite", "0");
        map.setNumber("width", extent.cols);
        map.setNumber("height", extent.rows);
    });
    replaceAllCells(level, [](const Layer& layer) { return layer.cells; });
    notes.push_back("The infinite map goes out as a finite one: cell " + std::to_string(extent.col) + ", " +
                    std::to_string(extent.row) + " became 0, 0.");
}

void dissolveGroups(Level& level, std::optional<char> separator) {
    const std::vector<Shared<Layer>> before = std::exchange(level.layers, {});
    std::map<Key, Node> groups; // each with the name and the properties of those round it
    for (const PlacedLayer& placed : flatten(before)) {
        Node xml = *placed.layer->xml;
        if (const auto group = groups.find(placed.parent); group != groups.end()) {
            if (separator)
                xml.set("name", group->second.get("name") + *separator + placed.layer->name);
            for (const auto& [name, property] : membersOf(group->second))
                if (findProperty(placed.layer->properties, name) == nullptr)
                    insertProperty(xml, *property);
            takeOver(xml, placed);
            xml.forgetLayout();
        }
        if (placed.layer->kind == LayerKind::Group) {
            std::erase_if(xml.children, [](const Node& child) { return !child.is("properties"); });
            groups[placed.layer->key] = std::move(xml);
        } else {
            Layer layer = *placed.layer;
            layer.assign(std::move(xml));
            level.layers.push_back(share(std::move(layer)));
        }
    }
}

void makePropertiesPlain(Level& level, Notes& notes) {
    bool hadMembers = false;
    const NodeEdit makePlain = [&hadMembers](Node& xml) { makePlainWithin(xml, hadMembers); };
    editMap(level, makePlain);
    for (const TilesetUse& use : std::vector(level.tilesets))
        editTileset(level, use.key, makePlain);
    editLayers(level, [&makePlain](const PlacedLayer&, Node& xml) { makePlain(xml); });
    changeObjects(level, [&makePlain](const PlacedLayer&, const Shared<Object>& object) {
        Node xml = object->xml;
        makePlain(xml);
        return share(objectFrom(std::move(xml), object->key));
    });
    if (hadMembers)
        notes.emplace_back("Each member of a class or list goes out as a property of its own, named owner.member.");
}

} // namespace wallsnap
