#include "workbench.h"

#include "collision_layer.h"

#include <set>

namespace wallsnap {
namespace {

/// The topmost layer that art can be painted on, if there is one.
Key firstArtLayer(const Interpretation& meaning) {
    Key found = Key::None;
    for (const PlacedLayer& placed : flatten(meaning.level().layers))
        if (placed.layer->kind == LayerKind::Tiles && !meaning.isSolid(placed.layer->key) && placed.visible &&
            !placed.locked)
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

Key Workbench::activeTileLayer() const {
    if (kit().ink != kArt)
        return findCollisionLayer(level());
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
