#include "workbench.h"

#include "collision_layer.h"
#include "dressing.h"
#include "painted_surfaces.h"

#include <set>

namespace wallsnap {
namespace {

/// The topmost layer that art can be painted on, if there is one.
Key firstArtLayer(const Interpretation& meaning) {
    Key found = Key::None;
    const Key wallArt = findDressingLayer(meaning.level());
    for (const PlacedLayer& placed : flatten(meaning.level().layers))
        if (placed.layer->kind == LayerKind::Tiles && placed.layer->key != wallArt &&
            !meaning.isSolid(placed.layer->key) && placed.visible && !placed.locked)
            found = placed.layer->key;
    return found;
}

} // namespace

Workbench::Workbench(Document& document, Toolbox& toolbox, LongRunner runner)
    : document_(document), toolbox_(toolbox), runner_(std::move(runner)), layer_(firstArtLayer(document.meaning())) {
    const Cast& cast = document.cast();
    if (const auto player = cast.first(sim::Role::Hero) ? cast.first(sim::Role::Hero) : cast.first(sim::Role::Paddle))
        objects_ = {cast.keys[*player]};
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.objects)
            dropWhatIsGone();
        if (change.everything)
            materials_.clear();
    });
    connect(&document, &Document::edited, this, [this] { mayHaveNewMaterials_ = true; });
    connect(&toolbox, &Toolbox::changed, this, [this] {
        if (kit().tool != ToolId::PlacePolyline)
            awaitingPath.clear();
    });
}

void Workbench::setCurrentLayer(Key layer, std::vector<Key> others) {
    std::erase(others, layer);
    if (layer == layer_ && others == otherLayers_)
        return;
    layer_ = layer;
    otherLayers_ = std::move(others);
    emit layerChosen();
}

std::vector<Key> Workbench::selectedLayers() const {
    std::vector<Key> keys = otherLayers_;
    keys.insert(keys.begin(), layer_);
    std::set<Key> gone(keys.begin(), keys.end());
    for (const PlacedLayer& placed : flatten(level().layers))
        gone.erase(placed.layer->key);
    std::erase_if(keys, [&gone](Key key) { return gone.contains(key); });
    return keys;
}

const std::vector<Material>& Workbench::materials() const {
    if (!std::exchange(mayHaveNewMaterials_, false) && !materials_.empty())
        return materials_;
    // The old ones keep their places and their tiles, or the brush would change as it paints.
    const bool hadOwnWalls = std::ranges::any_of(
        materials_, [](const Material& each) { return !each.isBuiltIn() && each.kind->surface() == Surface::Wall; });
    if (!hadOwnWalls)
        std::erase_if(materials_, [](const Material& each) { return each.isBuiltIn(); });
    for (const Material& found : materialsOf(level(), *meaning().rules()))
        if (std::ranges::none_of(materials_, [&found](const Material& each) { return each.isLike(found); }) &&
            !(found.isBuiltIn() && hadOwnWalls))
            materials_.push_back(found);
    return materials_;
}

std::optional<Material> Workbench::materialFor(const Kind& kind) const {
    const Kind& wall = kindNamed("wall");
    const auto chosen = chosenMaterials_.find(&kind);
    const bool isChosen = chosen != chosenMaterials_.end();
    if (kind.tile() != nullptr && (isChosen ? chosen->second.isBuiltIn()
                                            : (&kind == &wall ? keepsToBuiltInTiles(level(), *meaning().rules())
                                                              : materialFor(wall).value_or(Material{}).isBuiltIn())))
        return Material{&kind};
    const bool isKnown = std::ranges::any_of(
        materials_, [&kind](const Material& each) { return each.kind == &kind && !each.isBuiltIn(); });
    const std::vector<Material>& all = isKnown ? materials_ : materials();
    auto found =
        std::ranges::find_if(all, [&](const Material& each) { return isChosen && each.isLike(chosen->second); });
    if (found == all.end())
        found = std::ranges::find(all, &kind, &Material::kind);
    if (found != all.end())
        return hasDirection(*found) ? withDirection(*found, kit().ledgeWay) : *found;
    // In a level that was made here, nothing is foreign about the built-in tiles.
    const bool isOurs = !level().game && findProperty(*level().properties, "wallsnap.format") != nullptr &&
                        std::ranges::any_of(all, &Material::isBuiltIn);
    if (const std::optional<Material> painted = paintedMaterialFor(level(), *meaning().rules(), kind);
        painted && (isOurs || materialFor(wall).value_or(Material{}).isBuiltIn()))
        return hasDirection(*painted) ? withDirection(*painted, kit().ledgeWay) : *painted;
    return isOurs && kind.tile() != nullptr ? std::optional(Material{&kind}) : std::nullopt;
}

std::optional<Material> Workbench::materialFor(const Stamp& walls) const {
    const Kind& breakable = kindNamed("breakable");
    if (std::ranges::none_of(walls.gids, [&](Gid gid) {
            return meaning().rules()->kindOf(lookUp(walls.tilesets, gid).tile()) == &breakable;
        }))
        return materialFor(kindNamed("wall"));
    const std::optional<Material> material = materialFor(breakable);
    return material && takesStampAsItIs(*material, level(), walls) ? material : std::nullopt;
}

void Workbench::chooseMaterial(const Material& material) {
    chosenMaterials_[material.kind] = material;
    toolbox_.setInk(material.kind);
    emit materialChosen();
}

Key Workbench::activeTileLayer() const {
    if (kit().ink != kArt) {
        const Material material = materialFor(*kit().ink).value_or(Material{.form = Material::Form::Objects});
        if (material.isBuiltIn())
            return findCollisionLayer(level());
        return material.form != Material::Form::Objects ? material.layer : Key::None;
    }
    const Layer* layer = level().layer(layer_);
    return layer != nullptr && layer->kind == LayerKind::Tiles ? layer_ : Key::None;
}

QString Workbench::whyNotEditable(Key layer, bool evenIfHidden) const {
    const std::optional<PlacedLayer> placed = level().placed(layer);
    if (placed && placed->locked)
        return tr("The layer \"%1\" is locked. Unlock it in the Layers panel to change it.")
            .arg(qs(placed->layer->name));
    if (placed && !placed->visible && !evenIfHidden)
        return tr("The layer \"%1\" is hidden. Show it in the Layers panel to change it.").arg(qs(placed->layer->name));
    return {};
}

void Workbench::selectObjects(std::vector<Key> objects) {
    if (objects == objects_)
        return;
    objects_ = std::move(objects);
    emit objectsChosen();
}

void Workbench::chooseTileset(Key tileset) {
    if (std::exchange(tileset_, tileset) != tileset)
        emit tilesetChosen();
}

const TilesetUse* Workbench::currentTileset() const {
    if (const TilesetUse* use = level().tileset(tileset_))
        return use;
    const auto art =
        std::ranges::find_if(level().tilesets, [](const TilesetUse& use) { return !isCollisionTileset(*use.tileset); });
    return art != level().tilesets.end() ? &*art : nullptr;
}

void Workbench::pickObject(std::function<void(const Object&)> picked) {
    whenPicked = std::move(picked);
    whenPlacePicked = {};
    toolbox_.setTool(ToolId::PickObject);
}

void Workbench::pickPlace(const QString& prompt, std::function<void(Point, Key)> picked) {
    pickObject({});
    whenPlacePicked = std::move(picked);
    pickPrompt = prompt;
}

void Workbench::drawPath() {
    toolbox_.setTool(ToolId::PlacePolyline);
    awaitingPath = objects_;
    emit told(tr("Click each point of the path. Enter finishes; a click on its start makes it a loop."));
}

void Workbench::selectCells(CellSelection cells) {
    cells_ = std::move(cells);
    nudge.reset();
    emit cellsChosen();
}

void Workbench::applyLarge(const QString& text, const std::function<void(Level&, Progress*)>& edit) {
    if (!runner_ || !document_.isLarge()) {
        document_.apply(text, [&](Level& level) { edit(level, nullptr); });
        return;
    }
    std::optional<Interpretation> result;
    const bool finished =
        runner_(text, [&, start = document_.committed(), rules = meaning().rules()](Progress* progress) {
            Level level = start;
            edit(level, progress);
            followWalls(start, level);
            result = interpret(std::move(level), rules, progress);
        });
    if (finished && result)
        document_.apply(text, std::move(*result));
}

void Workbench::dropWhatIsGone() {
    if (layer_ != Key::None && level().layer(layer_) == nullptr)
        setCurrentLayer(firstArtLayer(meaning()));
    std::set<Key> present;
    for (const PlacedObject& placed : allObjects(level()))
        present.insert(placed.object->key);
    std::vector<Key> objects = objects_;
    std::erase_if(objects, [&](Key key) { return !present.contains(key); });
    selectObjects(std::move(objects));
}

} // namespace wallsnap
