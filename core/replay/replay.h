#pragma once

#include "journey.h"
#include "progress.h"

namespace wallsnap {

/// Inputs for tick after tick, with equal neighbours counted instead of repeated.
class InputLog {
public:
    struct Stretch {
        int lastTick = 0;
        sim::Input input;
        bool operator==(const Stretch&) const = default;
    };

    void add(const sim::Input& input, int count = 1);
    /// Forgets all after `tick`.
    void truncate(int tick);
    [[nodiscard]] int ticks() const { return stretches_.empty() ? 0 : stretches_.back().lastTick; }
    /// The input of a tick from 1 to `ticks()`. No keys for any other.
    [[nodiscard]] sim::Input at(int tick) const;
    [[nodiscard]] const std::vector<Stretch>& stretches() const { return stretches_; }
    bool operator==(const InputLog&) const = default;

private:
    std::vector<Stretch> stretches_;
};

struct Expectation {
    enum class Kind : std::uint8_t { Status, Position, Lives, Coins, Map };
    Kind kind = Kind::Status;
    int afterTick = 0;
    int line = 0;
    sim::Status status = sim::Status::Playing;
    sim::Role role = sim::Role::Hero; ///< The first character of this role is meant.
    Point centre = {};
    int count = 0;        ///< Of lives or coins.
    std::string map = {}; ///< Its file's name, with or without its ending.
};

/// A `.replay` file.
struct Replay {
    InputLog inputs;
    std::vector<Expectation> expectations;
    std::optional<sim::Stepper> stepper;           ///< In place of the map's.
    std::optional<Point> start;                    ///< The hero's centre, for a run that began at the pointer.
    std::optional<Edition> edition = std::nullopt; ///< The rules that it was made under.

    [[nodiscard]] Terms terms() const { return {stepper, start}; }
};

/// Throws a `FileError` that names `name` and the line.
[[nodiscard]] Replay parseReplay(std::string bytes, const std::string& name);
[[nodiscard]] std::string formatReplay(const Replay& replay);

/// The level as the replay is played on it. A map that does not state its rules takes the replay's.
[[nodiscard]] Interpretation meaningFor(const Replay& replay, const Interpretation& meaning,
                                        Progress* progress = nullptr);

/// For a replay that was made under other rules than `meaning` has; else empty.
[[nodiscard]] std::string warningAboutRules(const Replay& replay, const Interpretation& meaning);

struct Unmet {
    int line = 0;
    std::string message;
};

struct Outcome : Moment {
    std::vector<Unmet> unmet = {};
    std::string mapName = {};  ///< Of the file in which it ends.
    bool hasTravelled = false; ///< To another map.
};

using TickObserver = std::function<void(const Moment&, const sim::GameTrace&)>;

/// Plays until the inputs or the run end, and checks the expectations. The first map is as `meaningFor` has given it.
[[nodiscard]] Outcome play(Atlas& atlas, MapId first, const Replay& replay, const TickObserver& observer = {});
/// The same among walls alone.
[[nodiscard]] Outcome play(const Cast& cast, sim::Space terrain, const Replay& replay,
                           const TickObserver& observer = {});

/// The expectations that describe how it ended.
[[nodiscard]] std::vector<Expectation> expectationsFor(const Outcome& outcome);

} // namespace wallsnap
