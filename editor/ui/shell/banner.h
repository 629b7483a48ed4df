#pragma once

#include "actions.h"
#include "workspace.h"

#include <QFrame>

namespace wallsnap {

/// Above the map, for what keeps it from being shown or played properly: a missing file, or no walls.
class Banner : public QFrame {
public:
    Banner(Workspace& workspace, const Actions& actions);

private:
    void refresh();

    Workspace& workspace_;
    QLabel* text_ = plainLabel({}, true);
    QPushButton* locate_;
    QPushButton* layers_;
    QPushButton* tiles_;
    std::string missing_;
    bool heldBack_ = false;
};

} // namespace wallsnap
