#pragma once

#include "comparison.h"
#include "replay.h"

#include <deque>

namespace wallsnap {

/// A hero as the other stepper moves it, on the same keys.
struct Ghost {
    Key hero = Key::None;
    sim::Walker walker;
    std::optional<Parting> parting; ///< Why they first parted, once they have.
    int partedAtTick = 0;
};

/// One tick as it was: its result, and all that it saw.
struct Frame {
    Shared<Cast> cast;
    sim::State state;
    sim::Trace trace;
    std::vector<Ghost> ghosts; ///< One for each hero, in their order.
    std::size_t brokenCount = 0;

    /// Null unless that body is a hero.
    [[nodiscard]] const Ghost* ghostOf(std::size_t body) const;
};

/// A game that can be rewound, and whose level can change while it runs. It keeps past frames instead of playing
/// them again, which would invent a past once walls have been repainted.
class Run {
public:
    static constexpr std::size_t kHistoryBytes = std::size_t{64} << 20U;

    Run(Cast cast, sim::Space terrain, std::size_t historyBytes = kHistoryBytes);

    /// Plays one tick on from the present frame, and forgets any later ones. Returns false if the run is over.
    bool advance(const sim::Input& input);
    /// Makes the nearest frame that is still held the present one.
    void seek(int tick);

    /// Takes effect on the next tick.
    void setCast(Cast cast);
    /// Takes `area` from the level's walls. What the ball broke stays broken.
    void setWalls(const sim::Space& walls, const CellRect& area);

    /// The walls of the stepper that the ghost uses, if they are not the run's.
    void setGhostWalls(std::optional<sim::Space> walls) { ghostWalls_ = std::move(walls); }

    [[nodiscard]] const Frame& frame() const { return frameAt(tick_); }
    /// For a tick from `firstTick()` to `lastTick()`.
    [[nodiscard]] const Frame& frameAt(int tick) const { return frames_[static_cast<std::size_t>(tick - firstTick())]; }
    [[nodiscard]] int tick() const { return tick_; }
    [[nodiscard]] int firstTick() const { return frames_.front().state.tick; }
    [[nodiscard]] int lastTick() const { return frames_.back().state.tick; }
    [[nodiscard]] const Cast& cast() const { return *cast_; }
    [[nodiscard]] const sim::Space& terrain() const { return terrain_; }
    /// From tick 1, also where the frames are no longer held.
    [[nodiscard]] const InputLog& inputs() const { return inputs_; }
    /// The cells that are broken in the present frame.
    [[nodiscard]] std::span<const CellPos> broken() const { return std::span(broken_).first(frame().brokenCount); }
    [[nodiscard]] std::size_t heldBytes() const { return heldBytes_; }

private:
    void hold(Frame frame);
    void setBroken(std::size_t index, bool broken);
    [[nodiscard]] std::vector<Ghost> nextGhosts(const Frame& before, const sim::State& start, const Frame& now,
                                                const sim::Input& input) const;
    void advanceGhost(Ghost& ghost, const sim::Gait& gait, const sim::Input& input, int tick) const;

    Shared<Cast> cast_;
    sim::Space terrain_;
    std::optional<sim::Space> ghostWalls_;
    std::size_t historyBytes_;
    std::size_t heldBytes_ = 0;
    std::deque<Frame> frames_;
    int tick_ = 0;
    InputLog inputs_;
    std::vector<CellPos> broken_;
    std::vector<bool> cleared_; ///< Whether the run, not the level, is why each of `broken_` is walkable now.
    sim::Trace scratch_;
};

} // namespace wallsnap
