#include "tileset_panel.h"

#include "collision_layer.h"
#include "paths.h"
#include "shape_dialog.h"
#include "theme.h"
#include "worn_tiles.h"

namespace wallsnap {
namespace {

QToolButton* panelButton(const QString& name, const QString& iconName, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(iconName));
    button->setIconSize({18, 18});
    button->setText(text);
    button->setToolTip(text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

TilesetPanel::TilesetPanel(CurrentBench& current, const Actions& actions)
    : current_(current), palette_(new PaletteView(current)),
      marking_(panelButton("markMode", "overlay", tr("Mark solid"))),
      shapes_(panelButton("editShapes", "object-polygon", tr("Shapes"))),
      remove_(panelButton("removeTileset", "delete", tr("Remove this tileset and its tiles from the map"))) {
    choice_->setAccessibleName(tr("Tileset"));
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    marking_->setCheckable(true);
    marking_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    marking_->setToolTip(tr("Drag over tiles to mark them solid or walkable everywhere"));
    shapes_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    shapes_->setToolTip(tr("Draw which part of the chosen tiles blocks. A double click on a tile does the same"));
    QToolButton* smaller = panelButton("paletteOut", "zoom-out", tr("Smaller tiles"));
    QToolButton* larger = panelButton("paletteIn", "zoom-in", tr("Larger tiles"));
    setFocusProxy(palette_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(3);
    QWidget* adding = actions.buttons(Shelf::Tilesets);
    adding->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    layout->addWidget(sideBySide({choice_, adding, remove_}));
    layout->addWidget(palette_, 1);
    layout->addWidget(note_);
    QWidget* foot = sideBySide({marking_, shapes_, new QWidget, smaller, larger});
    foot->layout()->setSpacing(0);
    layout->addWidget(foot);

    connect(choice_, &QComboBox::currentIndexChanged, this, &TilesetPanel::showChosen);
    connect(marking_, &QToolButton::toggled, this, &TilesetPanel::showChosen);
    connect(shapes_, &QToolButton::clicked, this,
            [this] { editTileShapes(this, current_.bench(), current_.bench().kit().stamp); });
    connect(smaller, &QToolButton::clicked, this, [this] { palette_->zoomBy(-1); });
    connect(larger, &QToolButton::clicked, this, [this] { palette_->zoomBy(1); });
    connect(remove_, &QToolButton::clicked, this, [this] {
        current_.document().apply(tr("Remove Tileset"),
                                  [key = chosen()](Level& level) { removeTilesetKeepingObjects(level, key); });
    });
    connect(&current, &CurrentBench::levelChanged, this, [this](const Change& change) {
        if (change.everything)
            rebuild();
    });
    connect(&current, &CurrentBench::switched, this, [this] { marking_->setChecked(false); });
    connect(&current.toolbox(), &Toolbox::changed, this, &TilesetPanel::followStamp);
}

void TilesetPanel::rebuild() {
    const QVariant before = choice_->currentData();
    const QSignalBlocker quiet(choice_);
    choice_->clear();
    for (const TilesetUse& use : current_.level().tilesets)
        if (!isCollisionTileset(*use.tileset))
            choice_->addItem(qs(use.tileset->name), static_cast<uint>(use.key));
    choice_->setCurrentIndex(std::max(0, choice_->findData(before)));
    showChosen();
}

void TilesetPanel::showChosen() {
    const TilesetUse* use = current_.level().tileset(chosen());
    for (QWidget* widget : std::initializer_list<QWidget*>{choice_, marking_, shapes_, remove_})
        widget->setEnabled(use != nullptr);
    palette_->setTileset(chosen());
    palette_->setMarking(marking_->isChecked());
    note_->setVisible(marking_->isChecked() && use != nullptr);
    const QString file = use != nullptr ? qs(fileNameOf(use->tileset->path)) : QString();
    note_->setText(tr("Left marks solid, right walkable.") +
                   (file.isEmpty() ? QString() : " " + tr("%1 will be saved too.").arg(file)));
}

void TilesetPanel::followStamp() {
    const Stamp& stamp = current_.toolbox().kit().stamp;
    if (std::exchange(followed_, stamp.gids) == stamp.gids || stamp.empty())
        return;
    const TilesetUse* use = useOf(stamp.tilesets, *std::ranges::max_element(stamp.gids, {}, withoutFlags));
    if (const int index = use != nullptr ? choice_->findData(static_cast<uint>(use->key)) : -1; index >= 0)
        choice_->setCurrentIndex(index);
}

} // namespace wallsnap
