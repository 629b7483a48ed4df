#include "painted_surfaces.h"

#include "layer_edits.h"
#include "names.h"
#include "surface_objects.h"

namespace wallsnap {
namespace {

constexpr const char* kSurfacesLayer = "Surfaces";

} // namespace

Key findSurfacesLayer(const Level& level) {
    for (const PlacedLayer& placed : findProperty(*level.properties, "wallsnap.format") != nullptr
                                         ? flatten(level.layers)
                                         : std::vector<PlacedLayer>())
        if (placed.layer->kind == LayerKind::Objects && placed.layer->name == kSurfacesLayer && placed.visible)
            return placed.layer->key;
    return Key::None;
}

Key ensureSurfacesLayer(Level& level) {
    claimFormat(level);
    if (const Key found = findSurfacesLayer(level); found != Key::None)
        return found;
    std::size_t index = level.layers.size(); // Beneath the characters.
    while (index > 0 && level.layers[index - 1]->kind == LayerKind::Objects)
        --index;
    return addLayer(level, LayerKind::Objects, kSurfacesLayer, {Key::None, index});
}

std::optional<Material> paintedMaterialFor(const Level& level, const Rules& rules, const Kind& surface) {
    const Movement movement = movementOf({level, rules});
    if (editionOf(level, rules) == Edition::One || (level.game && !level.game->conventions) ||
        surface.tile() != nullptr || surface.onlyIn.value_or(movement) != movement)
        return std::nullopt;
    const Material material{&surface, Material::Form::Objects, Key::None, 0,
                            share(objectFrom(Node::element("object", {{"id", "0"}, {"type", surface.name}})))};
    return surface.surface() == Surface::OneWay && movement == Movement::TopDown
               ? withDirection(material, sim::Direction::Down)
               : material;
}

bool hasDirection(const Material& material) {
    return material.model && material.kind->surface() == Surface::OneWay &&
           findProperty(material.model->properties, "direction") != nullptr;
}

Material withDirection(Material material, sim::Direction direction) {
    Node xml = material.model->xml;
    setProperty(xml, ledgeDirection().propertyFor(nameOf(direction)));
    material.model = share(objectFrom(std::move(xml)));
    return material;
}

void cutSlopes(Level& level, const Rules& rules, const Region& region) {
    const Key layer = findSurfacesLayer(level);
    if (layer == Key::None || movementOf({level, rules}) != Movement::Platformer)
        return;
    Meanings meanings = meaningsOf(level, rules);
    std::erase_if(meanings.walls, [layer](const WallObject& each) { return each.layer != layer; });
    cutSurfaceObjects(
        level, meanings, [](Surface own) { return own == Surface::Wall; }, region);
}

bool paintsOnSurfacesLayer(const Material& material, const Level& level) {
    return material.kind->tile() == nullptr &&
           (material.layer == Key::None || material.layer == findSurfacesLayer(level));
}

bool hasSurfacesElsewhere(const Interpretation& meaning) {
    const std::vector<WallObject>& all = meaning.meanings().otherSurfaces;
    return std::ranges::count(all, findSurfacesLayer(meaning.level()), &WallObject::layer) < std::ssize(all);
}

} // namespace wallsnap
