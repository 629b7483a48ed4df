#include "layers_panel.h"

#include "collision_layer.h"
#include "owner_edits.h"
#include "theme.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QScrollBar>

#include <set>

namespace wallsnap {
namespace {

enum LayerColumn : std::uint8_t { kNameColumn, kSolidColumn, kVisibleColumn, kLockedColumn, kLayerColumns };

Key keyOf(const QTreeWidgetItem* item) {
    return item != nullptr ? Key{item->data(kNameColumn, Qt::UserRole).toUInt()} : Key::None;
}

/// A drop edits the level, and the tree is then built from that. It never moves its own items.
class LayerTree : public QTreeWidget {
public:
    explicit LayerTree(CurrentBench& current) : current_(current) {}

protected:
    void dropEvent(QDropEvent* event) override {
        const Key target = keyOf(itemAt(event->position().toPoint()));
        const DropIndicatorPosition where = dropIndicatorPosition();
        current_.document().apply(tr("Move Layer"), [&](Level& level) {
            LayerPlace place = target == Key::None ? LayerPlace{Key::None, 0} : placeOfLayer(level, target);
            if (where == OnItem)
                place = {target};
            else if (where == AboveItem)
                ++place.index;
            moveLayer(level, keyOf(currentItem()), place);
        });
        event->setDropAction(Qt::IgnoreAction);
        setState(NoState);
        viewport()->update();
    }

private:
    CurrentBench& current_;
};

} // namespace

LayersPanel::LayersPanel(CurrentBench& current, const Actions& actions)
    : current_(current), tree_(new LayerTree(current)), rebuilding_([this] { rebuild(); }) {
    tree_->setAccessibleName(tr("Layers"));
    tree_->setColumnCount(kLayerColumns);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(14);
    tree_->setMinimumHeight(60);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setDragDropMode(QAbstractItemView::InternalMove);
    tree_->setEditTriggers(QAbstractItemView::EditKeyPressed);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setMinimumSectionSize(22);
    tree_->header()->setDefaultSectionSize(22);
    tree_->header()->setSectionResizeMode(kNameColumn, QHeaderView::Stretch);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree_, &QWidget::customContextMenuRequested, this,
            [this, &actions](QPoint at) { actions.popUp(Shelf::LayerMenu, tree_->viewport()->mapToGlobal(at)); });
    setFocusProxy(tree_);
    opacity_->setObjectName("opacity");
    opacity_->setToolTip(tr("Opacity"));
    opacity_->setRange(0, 100);
    walls_->setObjectName("layerWalls");
    walls_->addItems({tr("Walls: auto"), tr("Walls: solid"), tr("Walls: none")});
    walls_->setToolTip(
        tr("Auto goes by names, marks and shapes. Solid makes all on this layer a wall, and None nothing."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(3);
    layout->addWidget(sideBySide({walls_, opacity_}));
    layout->addWidget(tree_, 1);
    layout->addWidget(actions.buttons(Shelf::Layers));

    connect(tree_, &QTreeWidget::itemSelectionChanged, this, &LayersPanel::chooseFromTree);
    connect(tree_, &QTreeWidget::itemClicked, this, &LayersPanel::toggle);
    connect(tree_, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (column == kNameColumn)
            tree_->editItem(item);
    });
    connect(tree_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        current_.document().apply(tr("Rename Layer"), [item](Level& level) {
            setTrait(level, {.layers = {keyOf(item)}}, Trait::Name, storable(item->text(kNameColumn)));
        });
        rebuilding_.request();
    });
    connect(opacity_, &QSlider::valueChanged, this, [this](int percent) {
        const Key key = current_.bench().currentLayer();
        current_.document().apply(
            tr("Change Opacity"), [&](Level& level) { setLayerOpacity(level, key, percent / 100.0); },
            QString("opacity %1").arg(static_cast<uint>(key)));
    });
    connect(walls_, &QComboBox::activated, this, [this](int index) {
        current_.document().apply(tr("Change Layer's Walls"), [&](Level& level) {
            std::map<Key, CollisionChoice> choices;
            for (const Key key : current_.bench().selectedLayers())
                choices[key] = static_cast<CollisionChoice>(index);
            setCollisionChoices(level, choices);
        });
    });
    connect(&current, &CurrentBench::levelChanged, this, [this](const Change& change) {
        if (change.everything)
            rebuilding_.request();
    });
    connect(&current, &CurrentBench::stateChanged, this, &LayersPanel::showChoice);
}

void LayersPanel::rebuild() {
    constexpr std::array kIcons{"tiles", "object-rectangle", "image", "open"};
    const QSignalBlocker quiet(tree_);
    std::set<Key> folded;
    for (QTreeWidgetItemIterator each(tree_, QTreeWidgetItemIterator::HasChildren); *each != nullptr; ++each)
        if (!(*each)->isExpanded())
            folded.insert(keyOf(*each));
    const int scroll = tree_->verticalScrollBar()->value();
    tree_->clear();
    // Each change to an item that is in the tree costs by the whole tree, so they go in together, once complete.
    QTreeWidgetItem root;
    items_ = {{Key::None, &root}};
    const std::vector<PlacedLayer> layers = flatten(current_.level().layers);
    for (const PlacedLayer& placed : layers) {
        const Layer& layer = *placed.layer;
        const bool isSolid = current_.document().meaning().isSolid(layer.key);
        auto* item = items_[layer.key] = new QTreeWidgetItem({qs(layer.name)});
        item->setData(kNameColumn, Qt::UserRole, static_cast<uint>(layer.key));
        item->setFlags(
            item->flags().setFlag(Qt::ItemIsEditable).setFlag(Qt::ItemIsDropEnabled, layer.kind == LayerKind::Group));
        item->setIcon(kNameColumn, icon(kIcons[static_cast<std::size_t>(layer.kind)]));
        item->setIcon(kSolidColumn, icon(isSolid ? "wall" : ""));
        item->setIcon(kVisibleColumn, icon(layer.visible ? "eye" : "eye-off"));
        item->setIcon(kLockedColumn, icon(layer.locked ? "lock" : "unlocked"));
        item->setToolTip(kSolidColumn, isSolid ? tr("All on this layer is a wall") : QString());
        item->setToolTip(kVisibleColumn, tr("Show or hide"));
        item->setToolTip(kLockedColumn, tr("Lock or unlock"));
    }
    std::for_each(layers.rbegin(), layers.rend(),
                  [this](const PlacedLayer& placed) { items_[placed.parent]->addChild(items_[placed.layer->key]); });
    items_.erase(Key::None);
    tree_->addTopLevelItems(root.takeChildren());
    tree_->expandAll();
    for (const Key key : folded)
        if (items_.contains(key))
            items_[key]->setExpanded(false);
    tree_->setRootIsDecorated(std::ssize(items_) > tree_->topLevelItemCount());
    tree_->doItemsLayout();
    tree_->verticalScrollBar()->setValue(scroll);
    showChoice();
}

void LayersPanel::showChoice() {
    const std::array quiet{QSignalBlocker(tree_), QSignalBlocker(opacity_)};
    const Workbench& bench = current_.bench();
    if (const auto own = items_.find(bench.currentLayer()); own != items_.end() && own->second != tree_->currentItem())
        tree_->setCurrentItem(own->second, kNameColumn, QItemSelectionModel::NoUpdate);
    const std::vector<Key> selected = bench.selectedLayers();
    std::set<Key> unmarked(selected.begin(), selected.end());
    for (QTreeWidgetItem* item : tree_->selectedItems())
        if (unmarked.erase(keyOf(item)) == 0)
            item->setSelected(false);
    for (const Key key : unmarked)
        if (items_.contains(key))
            items_[key]->setSelected(true);
    const Layer* layer = bench.level().layer(bench.currentLayer());
    opacity_->setEnabled(layer != nullptr);
    walls_->setEnabled(layer != nullptr && layer->kind != LayerKind::Image);
    opacity_->setValue(layer != nullptr ? qRound(layer->opacity * 100) : 100);
    walls_->setCurrentIndex(layer != nullptr ? static_cast<int>(collisionChoiceOf(*layer)) : 0);
}

void LayersPanel::chooseFromTree() {
    std::vector<Key> keys;
    for (const QTreeWidgetItem* item : tree_->selectedItems())
        keys.push_back(keyOf(item));
    if (keys.empty())
        return;
    const Key key = tree_->currentItem() != nullptr && tree_->currentItem()->isSelected() ? keyOf(tree_->currentItem())
                                                                                          : keys.front();
    current_.bench().setCurrentLayer(key, std::move(keys));
    // Choosing a layer says what the user wants to work on.
    if (const Layer* layer = current_.level().layer(key); layer != nullptr && layer->kind == LayerKind::Tiles)
        current_.toolbox().change(
            [&](Kit& kit) { kit.ink = key == findCollisionLayer(current_.level()) ? &kindNamed("wall") : kArt; });
}

void LayersPanel::toggle(const QTreeWidgetItem* item, int column) {
    const Layer* layer = current_.level().layer(keyOf(item));
    if (layer != nullptr && column == kVisibleColumn)
        current_.document().apply(tr("Show or Hide Layer"),
                                  [layer](Level& level) { setLayerVisible(level, layer->key, !layer->visible); });
    else if (layer != nullptr && column == kLockedColumn)
        current_.document().apply(tr("Lock or Unlock Layer"),
                                  [layer](Level& level) { setLayerLocked(level, layer->key, !layer->locked); });
}

} // namespace wallsnap
