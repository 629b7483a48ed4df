#pragma once

#include "guide.h"
#include "replay.h"
#include "timetable.h"

namespace wallsnap {

/// The rules of a walk among more than walls, to an end that need not be a place.
class Course {
public:
    enum class Step : std::uint8_t { Plain, Arrives, Fails };

    Course() = default;
    Course(const Course&) = delete;
    Course& operator=(const Course&) = delete;
    virtual ~Course() = default;

    /// Moves `walker` through one tick.
    [[nodiscard]] virtual Step take(sim::Walker& walker, sim::Heading heading, int tick, bool hasArrived) const = 0;
};

/// One hero's way to one goal.
struct Errand {
    sim::Walls walls;
    sim::Stepper stepper = sim::Stepper::Swept;
    sim::Character hero;
    sim::Box goal;
    const Guide& guide; ///< Aimed at `goal`.
    const Timetable& harm;
    Cycle cycle = {};               ///< Of that harm.
    const Course* course = nullptr; ///< Without, the hero walks among `walls` until it overlaps `goal`.
    sim::Direction facing = sim::Direction::Down;
    bool isOffTheGrid = false; ///< The course has edges that lie anywhere in a cell.
    bool needsEscape = false;  ///< Arriving counts only if the hero can then get out of harm's way.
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
        std::uint8_t heading = 0;      ///< That led here.
        std::uint8_t sinceArrival = 0; ///< In ticks, from 1.
    };

    WalkModel(const Errand& errand, Grain grain);

    [[nodiscard]] State start() const { return stateFor({errand_.hero.start, errand_.facing}, 0, 0); }
    [[nodiscard]] std::int64_t follow(const State& from, std::vector<State>& successors) const;
    [[nodiscard]] bool isGoal(const State& state) const {
        constexpr int kEscapeTicks = 120;
        return state.sinceArrival > 0 &&
               (!errand_.needsEscape || state.nextPass > state.tick + kEscapeTicks - state.sinceArrival);
    }
    [[nodiscard]] std::array<std::int32_t, 6> keyOf(const State& state) const;
    [[nodiscard]] bool supersedes(const State& state, const State& other) const;
    [[nodiscard]] float estimate(const State& state, const State& before) const;

    [[nodiscard]] const Grain& grain() const { return grain_; }
    [[nodiscard]] sim::Box boxOf(const State& state) const;
    /// Up to the arrival.
    [[nodiscard]] static InputLog keysFor(const std::vector<State>& route);

private:
    /// The places of a box's top-left corner that count as one.
    [[nodiscard]] sim::Box zoneOf(const sim::Box& box) const;
    [[nodiscard]] State stateFor(const sim::Walker& walker, int tick, std::size_t heading) const;
    [[nodiscard]] Course::Step take(sim::Walker& walker, std::size_t heading, int tick, const State& from) const;
    [[nodiscard]] State successorOf(const State& from, Course::Step step, const sim::Walker& walker, int tick,
                                    std::size_t heading) const;
    void wait(const State& from, std::vector<State>& successors) const;

    const Errand& errand_;
    Grain grain_;
    sim::Size pitch_; ///< Of the lines that part zones within a large cell.
    int longestHold_; ///< In ticks.
    Rect range_;
    mutable std::vector<const Track*> threats_; ///< For `follow`, which would else allocate.
};

} // namespace wallsnap
