#include "tileset_panel.h"

#include "conventions.h"
#include "paths.h"
#include "shape_dialog.h"

namespace wallsnap {

TilesetPanel::TilesetPanel(CurrentBench& current, const Actions& actions)
    : current_(current), palette_(new PaletteView(current)),
      marking_(iconButton("markMode", "overlay", tr("Mark solid"))),
      shapes_(iconButton("editShapes", "object-polygon", tr("Shapes"))) {
    choice_->setAccessibleName(tr("Tileset"));
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    marking_->setCheckable(true);
    marking_->setToolTip(tr("Drag over a block of tiles to mark them solid or walkable everywhere"));
    shapes_->setToolTip(tr("Draw which part of the chosen tiles blocks. A double click on a tile does the same"));
    for (QToolButton* button : {marking_, shapes_})
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    QToolButton* more = iconButton("tilesetMenu", "more", tr("Settings, saving as a file, collections of images"));
    setFocusProxy(palette_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(3);
    QWidget* adding = actions.buttons(Shelf::Tilesets);
    adding->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    layout->addWidget(sideBySide({choice_, adding, more}));
    layout->addWidget(palette_, 1);
    layout->addWidget(note_);
    QWidget* foot = sideBySide({marking_, shapes_, new QWidget, palette_->zoomButtons()});
    foot->layout()->setSpacing(0);
    layout->addWidget(foot);

    connect(choice_, &QComboBox::currentIndexChanged, this,
            [this] { current_.bench().chooseTileset(Key{choice_->currentData().toUInt()}); });
    connect(marking_, &QToolButton::toggled, this, &TilesetPanel::showChosen);
    connect(shapes_, &QToolButton::clicked, this,
            [this] { editTileShapes(this, current_.bench(), current_.bench().kit().stamp); });
    connect(more, &QToolButton::clicked, this,
            [more, &actions] { actions.popUp(Shelf::TilesetMenu, more->mapToGlobal(more->rect().bottomLeft())); });
    connect(palette_, &PaletteView::menuWanted, this, [&actions](QPoint at) { actions.popUp(Shelf::TileMenu, at); });
    connect(&current, &CurrentBench::levelChanged, this, [this](const Change& change) {
        if (change.everything)
            rebuild();
    });
    connect(&current, &CurrentBench::stateChanged, this, &TilesetPanel::showChosen);
    connect(&current, &CurrentBench::switched, this, [this] { marking_->setChecked(false); });
    connect(&current.toolbox(), &Toolbox::changed, this, &TilesetPanel::followStamp);
}

void TilesetPanel::rebuild() {
    const QSignalBlocker quiet(choice_);
    choice_->clear();
    for (const TilesetUse& use : current_.level().tilesets)
        if (!isCollisionTileset(*use.tileset))
            choice_->addItem(qs(use.tileset->name), static_cast<uint>(use.key));
    showChosen();
}

void TilesetPanel::showChosen() {
    const TilesetUse* use = current_.bench().currentTileset();
    const QSignalBlocker quiet(choice_);
    choice_->setCurrentIndex(use != nullptr ? choice_->findData(static_cast<uint>(use->key)) : -1);
    for (QWidget* widget : std::initializer_list<QWidget*>{choice_, marking_, shapes_})
        widget->setEnabled(use != nullptr);
    palette_->setMarking(marking_->isChecked());
    note_->setVisible(marking_->isChecked() && use != nullptr);
    const QString file = use != nullptr ? qs(fileNameOf(use->tileset->path)) : QString();
    choice_->setToolTip(asToolTip(file.isEmpty() ? tr("It is kept inside the map") : qs(use->tileset->path)));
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
