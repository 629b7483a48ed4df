#include "banner.h"

#include "map_dialogs.h"
#include "paths.h"

#include <QPushButton>

namespace wallsnap {

Banner::Banner(Workspace& workspace, const Actions& actions)
    : workspace_(workspace), locate_(new QPushButton(tr("Locate…"))), layers_(new QPushButton(tr("Pick Layers…"))),
      tiles_(new QPushButton(tr("Pick Tiles"))) {
    setObjectName("banner");
    auto* dismiss = new QPushButton(tr("Not Now"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 4, 4);
    layout->addWidget(text_, 1);
    for (QPushButton* button : {locate_, layers_, tiles_, dismiss})
        layout->addWidget(button);
    connect(locate_, &QPushButton::clicked, this,
            [this] { locateFileDialog(this, workspace_.bench(), std::string(missing_)); });
    connect(layers_, &QPushButton::clicked, actions["solidLayers"], &QAction::trigger);
    connect(tiles_, &QPushButton::clicked, this, [this, &actions] {
        actions["panel.tilesets"]->trigger();
        window()->findChild<QToolButton*>("markMode")->setChecked(true);
    });
    connect(dismiss, &QPushButton::clicked, this, [this] {
        workspace_.map().bannerDismissed = true;
        refresh();
    });
    connect(&workspace, &Workspace::stateChanged, this, &Banner::refresh);
    connect(&workspace, &Workspace::pointerMoved, this, [this] {
        if (heldBack_)
            refresh();
    });
    hide();
}

void Banner::refresh() {
    heldBack_ = workspace_.canvas().isDragging(); // Coming or going would move the map under the brush.
    if (heldBack_)
        return;
    // The last finished check, so that the banner does not flicker, and move the map, while the next one runs.
    const std::vector<Problem>& problems = workspace_.map().inspection().problems();
    const auto missing = std::ranges::find(problems, Code::MissingFile, &Problem::code);
    const bool wallless = std::ranges::count(problems, Code::NoWalls, &Problem::code) > 0;
    missing_ = missing != problems.end() ? missing->missingFile : "";
    text_->setText(
        missing_.empty()
            ? tr("No walls were recognised in this map. Which of its layers or tiles are solid?")
            : tr("%1 is missing, so placeholders are shown. Saving loses nothing.").arg(qs(fileNameOf(missing_))));
    locate_->setVisible(!missing_.empty());
    layers_->setVisible(missing_.empty());
    tiles_->setVisible(missing_.empty());
    setVisible((!missing_.empty() || wallless) && !workspace_.map().bannerDismissed);
}

} // namespace wallsnap
