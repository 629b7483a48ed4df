#include "layer.h"

#include "text.h"

namespace wallsnap {
namespace {

void flattenInto(const std::vector<Shared<Layer>>& layers, const PlacedLayer& outer, std::vector<PlacedLayer>& out) {
    const Shared<Enclosure> groups =
        outer.layer != nullptr && !layers.empty() ? share(Enclosure{outer.layer, outer.groups}) : nullptr;
    for (const Shared<Layer>& layer : layers) {
        PlacedLayer placed = outer;
        placed.groups = groups;
        placed.parent = outer.layer != nullptr ? outer.layer->key : Key::None;
        placed.layer = layer.get();
        placed.visible = placed.visible && layer->visible;
        placed.locked = placed.locked || layer->locked;
        placed.opacity *= layer->opacity;
        if (!layer->tint.empty())
            placed.tints.push_back(layer->tint);
        placed.offset = placed.offset + layer->offset;
        placed.parallax = {placed.parallax.x * layer->parallax.x, placed.parallax.y * layer->parallax.y};
        out.push_back(placed);
        flattenInto(layer->layers, placed, out);
    }
}

} // namespace

std::optional<LayerKind> layerKindOf(const Node& element) {
    if (element.is("layer"))
        return LayerKind::Tiles;
    if (element.is("objectgroup"))
        return LayerKind::Objects;
    if (element.is("imagelayer"))
        return LayerKind::Image;
    if (element.is("group"))
        return LayerKind::Group;
    return std::nullopt;
}

void Layer::assign(Node element) {
    kind = layerKindOf(element).value_or(kind);
    name = element.get("name");
    visible = element.flag("visible", true);
    locked = element.flag("locked", false);
    opacity = std::clamp(element.number("opacity", 1), 0.0, 1.0);
    tint = element.get("tintcolor");
    blendMode = element.get("mode");
    outlineColour = element.get("color");
    drawsByIndex = element.get("draworder") == "index";
    repeatsX = parseBool(element.get("repeatx")) == true;
    repeatsY = parseBool(element.get("repeaty")) == true;
    // Before Tiled 0.15 an image layer's position was in x and y.
    const bool image = kind == LayerKind::Image;
    offset = {element.number("offsetx", image ? element.number("x", 0) : 0),
              element.number("offsety", image ? element.number("y", 0) : 0)};
    parallax = {element.number("parallaxx", 1), element.number("parallaxy", 1)};
    properties = propertiesOf(element);
    xml = share(std::move(element));
}

std::vector<PlacedLayer> flatten(const std::vector<Shared<Layer>>& layers) {
    std::vector<PlacedLayer> placed;
    flattenInto(layers, {}, placed);
    return placed;
}

} // namespace wallsnap
