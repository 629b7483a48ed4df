#include "maps_panel.h"

#include "marks.h"
#include "theme.h"

#include <QDir>
#include <QHeaderView>
#include <QVBoxLayout>

namespace wallsnap {

MapsPanel::MapsPanel(CurrentMap& current, const KnownMaps& known, const Actions& actions,
                     std::function<void(const QString& path)> open)
    : current_(current), check_(known) {
    tree_->setObjectName("mapList");
    tree_->setAccessibleName(tr("Maps"));
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->setRootIsDecorated(false);
    tree_->setUniformRowHeights(true);
    tree_->setTextElideMode(Qt::ElideLeft);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setFocusProxy(tree_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(2);
    auto* head = new QHBoxLayout;
    head->addWidget(title_, 1);
    head->addWidget(actions.buttons(Shelf::Maps, Qt::ToolButtonTextBesideIcon));
    layout->addLayout(head);
    layout->addWidget(tree_, 1);

    connect(tree_, &QTreeWidget::itemActivated, this, [this, open = std::move(open)](const QTreeWidgetItem* item) {
        QTimer::singleShot(
            0, this, [open, path = item->data(0, Qt::UserRole).toString()] { open(path); }); // It may rebuild the list.
    });
    connect(&check_, &FolderCheck::listed, this, &MapsPanel::rebuild);
    connect(&check_, &FolderCheck::checked, this, &MapsPanel::showSummary);
    connect(&current, &CurrentMap::stateChanged, this, &MapsPanel::refresh);
    connect(&current.store(), &Store::looked, &check_, &FolderCheck::look);
}

void MapsPanel::setWanted(bool wanted) {
    isWanted_ = wanted;
    refresh();
}

void MapsPanel::refresh() {
    if (!current_.isSet())
        return;
    const Document& document = current_.document();
    const Level& level = document.committed();
    // With no game file or project, the folder may be one that has all else below it.
    const std::string root = rootOfGame(level);
    const QString folder = document.path().isEmpty() ? QString() : qs(root.empty() ? level.folder : root);
    check_.follow(isWanted_ ? folder : QString(), root.empty() ? Depth::FolderAlone : Depth::AndBelow);
    title_->setText(folder.isEmpty() ? tr("Once this map is saved, the maps of its game are listed here.")
                                     : tr("In %1").arg(QDir(folder).dirName()));
    title_->setToolTip(asToolTip(folder));
    showSummary(std::exchange(shownAsCurrent_, document.path()));
    showSummary(shownAsCurrent_);
}

void MapsPanel::rebuild() {
    const QString chosen =
        tree_->currentItem() != nullptr ? tree_->currentItem()->data(0, Qt::UserRole).toString() : QString();
    items_.clear();
    tree_->clear();
    QString common =
        check_.maps().isEmpty() ? QString() : QFileInfo(check_.maps().front()).path(); // The folder of all.
    while (common.size() > check_.folder().size() && !check_.maps().back().startsWith(common + '/'))
        common = QFileInfo(common).path();
    for (const QString& map : check_.maps()) {
        auto* item = items_[map] = new QTreeWidgetItem(tree_, {QDir(common).relativeFilePath(map)});
        item->setData(0, Qt::UserRole, map);
        item->setToolTip(0, asToolTip(map));
        if (map == chosen)
            tree_->setCurrentItem(item);
        showSummary(map);
    }
}

void MapsPanel::showSummary(const QString& map) {
    const auto found = items_.find(map);
    if (found == items_.end())
        return;
    QTreeWidgetItem& item = *found->second;
    const bool isCurrent = map == shownAsCurrent_;
    const Inspection& live = current_.map().inspection();
    Summary summary = check_.summaryOf(map);
    if (isCurrent && current_.document().isModified())
        summary = live.isCurrent() && live.failure().isEmpty() ? summaryOf(live.report(), current_.document().cast())
                                                               : Summary{};

    const std::map<Summary::Tone, QRgb> colours{{Summary::Tone::Good, colours::kWalkable},
                                                {Summary::Tone::Warning, colours::kSnap},
                                                {Summary::Tone::Error, colours::kBlocked}};
    const auto colour = colours.find(summary.tone);
    item.setText(1, summary.tone == Summary::Tone::Unknown ? tr("Checking…") : summary.text);
    item.setToolTip(1, summary.details.isEmpty() ? QString() : asToolTip(summary.details));
    item.setForeground(1, colour != colours.end() ? QBrush(QColor(colour->second).darker(isDark(palette()) ? 100 : 140))
                                                  : palette().placeholderText());
    QFont own = font();
    own.setBold(isCurrent);
    item.setFont(0, own);
}

} // namespace wallsnap
