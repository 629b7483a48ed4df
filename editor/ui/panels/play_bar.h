#pragma once

#include "actions.h"
#include "workspace.h"

namespace wallsnap {

/// Under the map while it is played: the transport, the timeline and the stepper switch.
class PlayBar : public QWidget {
public:
    PlayBar(Workspace& workspace, const Actions& actions);
};

} // namespace wallsnap
