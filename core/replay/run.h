#pragma once

#include "comparison.h"
#include "journey.h"
#include "replay.h"

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace wallsnap {

/// A hero as the other stepper moves it, on the same keys.
struct Ghost {
    Key hero = Key::None;
    sim::Walker walker;
    std::optional<Parting> parting; ///< Why they first parted, once they have.
    int partedAtTick = 0;
};

/// One tick as it was: its result, and all that it saw.
struct Frame : Moment {
    sim::GameTrace trace = {};
    std::vector<Ghost> ghosts = {}; ///< One for each hero, in their order. None in a platformer.

    /// Null unless that body is a hero.
    [[nodiscard]] const Ghost* ghostOf(std::size_t body) const;
};

/// A journey that can be rewound. It keeps past frames instead of playing them again, which would invent a past once
/// walls have been repainted.
class Run {
public:
    static constexpr std::size_t kHistoryBytes = std::size_t{64} << 20U;

    /// `file` may be empty.
    Run(const std::string& file, Interpretation first, const Terms& terms = {}, MapSource source = {},
        std::size_t historyBytes = kHistoryBytes);

    /// Plays one tick on from the present frame, and forgets any later ones. Returns false if the run is over.
    bool advance(const sim::Input& input);
    /// Makes the nearest frame that is still held the present one.
    void seek(int tick);
    /// Begins again, in its maps as they are now.
    void restart();

    /// These take effect on the next tick.
    void follow(MapId map, const Interpretation& meaning, const Change& change);
    void setStepper(std::optional<sim::Stepper> stepper);

    [[nodiscard]] const Frame& frame() const { return frameAt(tick_); }
    /// For a tick from `firstTick()` to `lastTick()`.
    [[nodiscard]] const Frame& frameAt(int tick) const { return frames_[static_cast<std::size_t>(tick - firstTick())]; }
    [[nodiscard]] int tick() const { return tick_; }
    [[nodiscard]] int firstTick() const { return frames_.front().state.tick; }
    [[nodiscard]] int lastTick() const { return frames_.back().state.tick; }

    [[nodiscard]] const Atlas& atlas() const { return *atlas_; }
    [[nodiscard]] MapId firstMap() const { return journey_.firstMap(); }
    /// These are of the present frame's map, with all edits.
    [[nodiscard]] const Interpretation& meaning() const { return atlas_->meaning(frame().map); }
    [[nodiscard]] const Cast& cast() const { return *cast_; }
    [[nodiscard]] const sim::Venue& venue() const { return journey_.venue(); }
    [[nodiscard]] const sim::Space& terrain() const { return venue().space(); }
    /// From tick 1, also where the frames are no longer held.
    [[nodiscard]] const InputLog& inputs() const { return inputs_; }
    /// Those of later frames too.
    [[nodiscard]] std::span<const Feat> feats() const { return journey_.feats(); }
    [[nodiscard]] std::size_t heldBytes() const { return heldBytes_; }

private:
    void begin();
    void hold(Frame frame);
    void prepareGhostVenue();
    [[nodiscard]] std::vector<Ghost> nextGhosts(const Frame& before, const sim::GameState& start, const Frame& now,
                                                const sim::Input& input) const;
    void advanceGhost(Ghost& ghost, const sim::Gait& gait, const sim::Input& input, const Frame& now,
                      std::size_t body) const;

    std::unique_ptr<Atlas> atlas_;
    Journey journey_;
    Shared<Cast> cast_;
    std::optional<sim::Venue> ghostVenue_;  ///< Nothing where the other stepper meets the very same walls.
    std::optional<std::size_t> ghostFeats_; ///< How many it has had. Nothing while it is out of date.
    std::size_t historyBytes_;
    std::size_t heldBytes_ = 0;
    std::deque<Frame> frames_;
    int tick_ = 0;
    InputLog inputs_;
    sim::GameTrace scratch_;
};

} // namespace wallsnap
