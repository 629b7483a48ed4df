#pragma once

#include "guide.h"
#include "replay.h"
#include "timetable.h"

namespace wallsnap {

/// One hero's way to one goal.
struct Errand {
    sim::Walls walls;
    sim::Stepper stepper = sim::Stepper::Swept;
    sim::Character hero;
    sim::Box goal;
    const Guide& guide; ///< Aimed at `goal`.
    const Timetable& harm;
    Cycle cycle = {}; ///< Of that harm.
};

/// What a search tells apart, and which keys it tries.
struct Grain {
    bool diagonals = true;
    /// Else places count as one until an edge of the box meets or leaves a line of the grid, and a key is held as long.
    bool everyPlace = true;
    /// Even so, places whose distance is no multiple of the speed differ, in steps of this. 0 for not at all.
    sim::Subpixels phaseStep = 0;
    sim::Subpixels pitch =
        0;               ///< Of further lines between the grid's, for shapes. 0 leaves it to the hero's size and speed.
    int momentTicks = 1; ///< How finely time is told apart near what moves.
    int haste = 3;       ///< How many ticks of delay it takes on to come one tick nearer to the goal.
    int turns = 1;       ///< Its share of the budget, among the grains that are tried side by side.
};

/// A hero that walks on the real stepper, for `Search`. Whatever the grain, each of its moves is exactly what the game
/// would do. With the default grain it leaves none out, so if nothing else moves, having tried all is a proof.
///
/// Time counts only near what moves. Elsewhere an early arrival can wait, so one state stands for all the ticks until
/// something next comes by.
class WalkModel {
public:
    /// The facing is not part of the key: it matters only through the size, and standing still never frees a box that
    /// could not grow.
    struct State {
        sim::Subpixels left = 0;
        sim::Subpixels top = 0;
        Spot zone; ///< The corner of the places that count as one with this.
        std::int32_t tick = 0;
        std::int32_t nextPass = kNever; ///< The next tick at which something that moves may be near.
        std::uint8_t size = 0;          ///< The first facing that has this size.
        std::uint8_t facing = 0;
        std::uint8_t heading = 0; ///< That led here.
    };

    WalkModel(const Errand& errand, Grain grain);

    [[nodiscard]] State start() const { return stateFor({errand_.hero.start, sim::Direction::Down}, 0, 0); }
    [[nodiscard]] std::int64_t follow(const State& from, std::vector<State>& successors) const;
    [[nodiscard]] bool isGoal(const State& state) const { return boxOf(state).overlaps(errand_.goal); }
    [[nodiscard]] std::array<std::int32_t, 6> keyOf(const State& state) const;
    [[nodiscard]] bool supersedes(const State& state, const State& other) const;
    [[nodiscard]] float estimate(const State& state, const State& before) const;

    [[nodiscard]] const Grain& grain() const { return grain_; }
    [[nodiscard]] sim::Box boxOf(const State& state) const;
    [[nodiscard]] static InputLog keysFor(const std::vector<State>& route);

private:
    /// The places of a box's top-left corner that count as one.
    [[nodiscard]] sim::Box zoneOf(const sim::Box& box) const;
    [[nodiscard]] State stateFor(const sim::Walker& walker, int tick, std::size_t heading) const;
    void wait(const State& from, std::vector<State>& successors) const;

    const Errand& errand_;
    Grain grain_;
    sim::Size pitch_; ///< Of the lines that part zones within a large cell.
    int longestHold_; ///< In ticks.
    Rect range_;
    mutable std::vector<const Track*> threats_; ///< For `follow`, which would else allocate.
};

} // namespace wallsnap
