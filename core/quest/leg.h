#pragma once

#include "chart.h"
#include "journey.h"
#include "replay.h"
#include "search.h"

#include <optional>
#include <vector>

namespace wallsnap {

/// A walk within one map, from a journey's present moment, during which no gate opens and no warp is entered but at the
/// end.
struct Leg {
    enum class End : std::uint8_t {
        Touch, ///< The hero overlaps `target`.
        Gate,
        Warp,
        Hurt,  ///< By a hazard, or else it overlaps `target`.
        Within ///< It is in one of `ends`.
    };

    End end = End::Touch;
    sim::Box target;
    std::optional<std::size_t> thing = std::nullopt; ///< That it is about.
    std::vector<Zone> way = {};                      ///< As planned. It only steers the search.
    std::vector<bool> ends = {};                     ///< By zone: where it may end. Empty for anywhere.
    bool endsAtGoal = false;                         ///< Else it keeps off the goals.
    bool keepsOffCheckpoints = false;
    bool needsEscape = false; ///< The hero must be able to get out of harm's way afterwards.
};

/// Keys for the hero in `body`, found on the real stepper. What moves is dodged as a `Timetable` foresees it, so the
/// game must still confirm them.
[[nodiscard]] std::optional<InputLog> keysFor(const Leg& leg, const Journey& journey, std::size_t body,
                                              const Chart& chart, Budget& budget);

} // namespace wallsnap
