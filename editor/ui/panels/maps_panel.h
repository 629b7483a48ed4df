#pragma once

#include "actions.h"
#include "current_map.h"
#include "folder_check.h"

#include <QTreeWidget>

namespace wallsnap {

/// The maps of the current one's game, each with its verdict.
class MapsPanel : public QWidget {
public:
    MapsPanel(CurrentMap& current, const KnownMaps& known, const Actions& actions,
              std::function<void(const QString& path)> open);

    /// Nothing is checked while the panel cannot be seen.
    void setWanted(bool wanted);

private:
    void refresh();
    void rebuild();
    void showSummary(const QString& map);

    CurrentMap& current_;
    QLabel* title_ = plainLabel({}, true);
    QTreeWidget* tree_ = new QTreeWidget;
    std::map<QString, QTreeWidgetItem*> items_;
    QString shownAsCurrent_;
    bool isWanted_ = false;
    FolderCheck check_;
};

} // namespace wallsnap
