#include "terrain_panel.h"

#include "art.h"

namespace wallsnap {
namespace {

QIcon iconOf(Art& art, const TerrainChoice& terrain) {
    const WangSet& set = terrain.tileset->wangSets[terrain.set];
    int id = set.colours[terrain.colour - 1U].tileId;
    if (id < 0 && !set.tiles.empty())
        id = std::ranges::max(set.tiles, {}, [&](const WangSet::Entry& entry) {
                 return std::ranges::count(entry.colours, terrain.colour);
             }).tileId;
    return QPixmap::fromImage(art.tile({terrain.tileset.get(), std::max(id, 0), 0}, {16, 16}).scaled(48, 48));
}

} // namespace

TerrainPanel::TerrainPanel(CurrentBench& current)
    : current_(current),
      none_(plainLabel(
          tr("No tileset of this map has a Wang set, which says how its tiles join. Add a .tsx that has one."), true)),
      dressing_(new QGroupBox(tr("Dress walls as I paint them"))) {
    list_->setIconSize({24, 24});
    list_->setMinimumHeight(40);
    dressing_->setObjectName("dressing");
    dressing_->setCheckable(true);
    dressing_->setChecked(false);
    wall_->setObjectName("wallTerrain");
    setFocusProxy(list_);
    auto* form = new QFormLayout(dressing_);
    form->addRow(tr("Wall"), wall_);
    form->addRow(tr("Floor"), floor_);
    for (QComboBox* box : {wall_, floor_})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->addWidget(none_);
    layout->addWidget(list_, 1);
    layout->addWidget(dressing_);

    const auto choose = [this] {
        if (const int row = list_->currentRow(); row >= 0)
            current_.toolbox().change([&](Kit& kit) {
                kit.terrain = terrains_[static_cast<std::size_t>(row)];
                kit.tool = ToolId::Terrain;
            });
    };
    connect(list_, &QListWidget::itemSelectionChanged, this, choose);
    connect(list_, &QListWidget::clicked, this, choose);
    connect(wall_, &QComboBox::activated, this, [this] {
        offerFloors();
        chooseDressing();
    });
    connect(floor_, &QComboBox::activated, this, &TerrainPanel::chooseDressing);
    connect(dressing_, &QGroupBox::clicked, this, &TerrainPanel::chooseDressing);
    connect(&current, &CurrentBench::stateChanged, this, [this] {
        if (shown_ != current_.level().tilesets)
            rebuild();
        dressing_->setChecked(current_.toolbox().kit().dressing.has_value());
    });
    connect(&current, &CurrentBench::artChanged, this, &TerrainPanel::rebuild);
    connect(&current, &CurrentBench::switched, this, [this] {
        rebuild();
        current_.toolbox().change([](Kit& kit) { kit.dressing.reset(); });
    });
}

void TerrainPanel::rebuild() {
    const QSignalBlocker quiet(list_);
    const int wall = wall_->currentIndex();
    const int floor = floor_->currentIndex();
    const std::size_t countBefore = terrains_.size();
    shown_ = current_.level().tilesets;
    terrains_.clear();
    list_->clear();
    wall_->clear();
    Art art(picturesOf(current_.store()));
    for (const TilesetUse& use : shown_) {
        for (std::size_t set = 0; set < use.tileset->wangSets.size(); ++set) {
            const WangSet& own = use.tileset->wangSets[set];
            for (std::size_t colour = 0; colour < std::min<std::size_t>(own.colours.size(), 254); ++colour) {
                const QIcon picture = iconOf(art, terrains_.emplace_back(TerrainChoice{
                                                      use.tileset, set, static_cast<std::uint8_t>(colour + 1)}));
                const QString name = own.colours[colour].name.empty() ? qs(own.name) + QString(" %1").arg(colour + 1)
                                                                      : qs(own.colours[colour].name);
                list_->addItem(new QListWidgetItem(picture, name));
                wall_->addItem(picture, name);
            }
        }
    }
    none_->setVisible(terrains_.empty());
    dressing_->setEnabled(!terrains_.empty());
    // The first colour of a set is usually its ground.
    const bool same = terrains_.size() == countBefore;
    wall_->setCurrentIndex(same ? wall : std::min(1, wall_->count() - 1));
    offerFloors();
    if (same)
        floor_->setCurrentIndex(floor);
}

void TerrainPanel::offerFloors() {
    floor_->clear();
    const int wall = wall_->currentIndex();
    for (int i = 0; i < wall_->count(); ++i) {
        const TerrainChoice& own = terrains_[static_cast<std::size_t>(i)];
        const TerrainChoice& chosen = terrains_[static_cast<std::size_t>(wall)];
        if (i != wall && own.tileset == chosen.tileset && own.set == chosen.set)
            floor_->addItem(wall_->itemIcon(i), wall_->itemText(i), own.colour);
    }
    floor_->addItem(tr("Nothing"), 0);
}

void TerrainPanel::chooseDressing() {
    std::optional<TerrainChoice> choice;
    if (dressing_->isChecked() && wall_->currentIndex() >= 0) {
        choice = terrains_[static_cast<std::size_t>(wall_->currentIndex())];
        choice->floor = static_cast<std::uint8_t>(floor_->currentData().toInt());
    }
    current_.toolbox().change([&](Kit& kit) { kit.dressing = choice; });
    if (choice)
        current_.toolbox().setInk(&kindNamed("wall"));
}

} // namespace wallsnap
