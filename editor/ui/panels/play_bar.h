#pragma once

#include "actions.h"
#include "current_map.h"

namespace wallsnap {

/// Under the map while it is played: the transport, the timeline and the stepper switch.
class PlayBar : public QWidget {
public:
    PlayBar(CurrentMap& current, const Actions& actions);
};

} // namespace wallsnap
