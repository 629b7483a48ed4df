#pragma once

#include "actions.h"
#include "current_map.h"
#include "prompts.h"

#include <QLineEdit>
#include <QTreeView>

namespace wallsnap {

class ObjectRows;

/// The map's objects, narrowed by what is typed. Choosing some selects them and goes there.
class ObjectsPanel : public QWidget {
public:
    ObjectsPanel(CurrentMap& current, const Actions& actions);

    /// Nothing is listed while the panel cannot be seen.
    void setWanted(bool wanted);

private:
    void rebuild();
    void showSelection();
    void chooseFromList();

    CurrentMap& current_;
    QLineEdit* search_ = new QLineEdit;
    QTreeView* list_ = new QTreeView;
    ObjectRows* rows_;
    QString shownSearch_;
    bool isWanted_ = false;
    bool isStale_ = true;
    bool isFollowing_ = false; ///< The list's selection is being set from the map's.
    Deferred rebuilding_;
};

} // namespace wallsnap
