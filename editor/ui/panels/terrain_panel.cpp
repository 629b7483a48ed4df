#include "terrain_panel.h"

#include "art.h"
#include "terrain_commands.h"

namespace wallsnap {

TerrainPanel::TerrainPanel(CurrentBench& current, const Actions& actions) : current_(current) {
    list_->setObjectName("terrainList");
    list_->setIconSize({24, 24});
    list_->setMinimumHeight(40);
    wall_->setObjectName("wallTerrain");
    wall_->setToolTip(tr("Lays this terrain on all painted walls, and on each that you paint from then on"));
    floor_->setObjectName("floorTerrain");
    setFocusProxy(list_);
    form_->setContentsMargins(2, 0, 0, 0);
    form_->setVerticalSpacing(3);
    form_->addRow(tr("Dress walls"), wall_);
    form_->addRow(tr("Floor"), floor_);
    for (QComboBox* box : {wall_, floor_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this, &TerrainPanel::chooseDressing);
    }
    QWidget* buttons = actions.buttons(Shelf::Terrains);
    buttons->findChild<QToolButton*>()->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    static_cast<QHBoxLayout*>(buttons->layout())->insertStretch(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(3);
    layout->addWidget(buttons);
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
    connect(
        list_, &QListWidget::doubleClicked, this, [&actions] { actions["editTerrain"]->trigger(); },
        Qt::QueuedConnection);
    connect(&current, &CurrentBench::stateChanged, this, &TerrainPanel::refresh);
    connect(&current, &CurrentBench::artChanged, this, &TerrainPanel::rebuild);
}

void TerrainPanel::refresh() {
    if (terrains_ != terrainsOf(current_.level()))
        rebuild();
    else if (shown_ != dressingOf(current_.level()))
        showDressing();
    const QSignalBlocker quiet(list_);
    if (const std::optional<Terrain> chosen = chosenTerrain(current_.bench()))
        list_->setCurrentRow(static_cast<int>(std::ranges::find(terrains_, *chosen) - terrains_.begin()));
    none_->setVisible(terrains_.empty());
    none_->setText(current_.bench().currentTileset() != nullptr
                       ? tr("A terrain is a block of tiles that join up by themselves as you paint walls or paths.")
                       : tr("Terrains join up by themselves as you paint. Add a tileset to make one from."));
    dressing_->setVisible(!terrains_.empty() && canBeDressed(current_.level()));
}

void TerrainPanel::rebuild() {
    const QSignalBlocker quiet(list_);
    terrains_ = terrainsOf(current_.level());
    list_->clear();
    wall_->clear();
    wall_->addItem(tr("No"));
    Art art(picturesOf(current_.store()));
    for (const Terrain& terrain : terrains_) {
        const QIcon picture = QPixmap::fromImage(
            art.tile({terrain.tileset.get(), terrain.pictureId(), 0}, {16, 16}).scaled(48, 48, Qt::KeepAspectRatio));
        (new QListWidgetItem(picture, qs(terrain.name()), list_))->setToolTip(asToolTip(qs(terrain.fullName())));
        wall_->addItem(picture, qs(terrain.name()));
    }
    showDressing();
}

void TerrainPanel::showDressing() {
    shown_ = dressingOf(current_.level());
    wall_->setCurrentIndex(0);
    floor_->clear();
    floor_->addItem(tr("None"), 0);
    for (std::size_t i = 0; shown_ && i < terrains_.size(); ++i) {
        const int row = static_cast<int>(i + 1);
        if (terrains_[i] == shown_->wall)
            wall_->setCurrentIndex(row);
        else if (terrains_[i].isInTheSetOf(shown_->wall))
            floor_->addItem(wall_->itemIcon(row), wall_->itemText(row), int{terrains_[i].colour});
    }
    floor_->setCurrentIndex(floor_->findData(shown_ ? int{shown_->floor} : 0));
    form_->setRowVisible(floor_, floor_->count() > 1);
}

void TerrainPanel::chooseDressing() {
    if (wall_->currentIndex() <= 0) {
        current_.document().apply(tr("Stop Dressing Walls"), [](Level& level) { setDressing(level, std::nullopt); });
        return;
    }
    const Terrain wall = terrains_[static_cast<std::size_t>(wall_->currentIndex() - 1)];
    const bool keepsFloor = shown_ && shown_->wall == wall;
    dressWallsWith(current_.bench(), {wall, static_cast<std::uint8_t>(keepsFloor ? floor_->currentData().toInt() : 0)});
}

} // namespace wallsnap
