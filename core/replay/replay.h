#pragma once

#include "interpretation.h"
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
    enum class Kind : std::uint8_t { Status, Position, Lives };
    Kind kind = Kind::Status;
    int afterTick = 0;
    int line = 0;
    sim::Status status = sim::Status::Playing;
    sim::Role role = sim::Role::Hero; ///< The first character of this role is meant.
    Point centre = {};
    int lives = 0;
};

/// A `.replay` file.
struct Replay {
    InputLog inputs;
    std::vector<Expectation> expectations;
    std::optional<sim::Stepper> stepper;           ///< In place of the map's.
    std::optional<Point> start;                    ///< The hero's centre, for a run that began at the pointer.
    std::optional<Edition> edition = std::nullopt; ///< The rules that it was made under.
};

/// Throws a `FileError` that names `name` and the line.
[[nodiscard]] Replay parseReplay(std::string bytes, const std::string& name);
[[nodiscard]] std::string formatReplay(const Replay& replay);

/// The level as the replay is played on it. A map that does not state its rules takes the replay's.
[[nodiscard]] Interpretation meaningFor(const Replay& replay, const Interpretation& meaning,
                                        Progress* progress = nullptr);
/// The level's cast with the replay's stepper and start.
[[nodiscard]] Cast castFor(const Replay& replay, const Interpretation& meaning);
/// For a replay that was made under other rules than `meaning` has; else empty.
[[nodiscard]] std::string warningAboutRules(const Replay& replay, const Interpretation& meaning);

struct Unmet {
    int line = 0;
    std::string message;
};

struct Outcome {
    sim::State state;
    std::vector<Unmet> unmet;
};

using TickObserver = std::function<void(const sim::State&, const sim::Trace&)>;

/// Plays until the inputs or the run end, and checks the expectations.
[[nodiscard]] Outcome play(const Cast& cast, sim::Space terrain, const Replay& replay,
                           const TickObserver& observer = {});
/// The same on a level that `meaningFor` has given.
[[nodiscard]] Outcome play(const Interpretation& meaning, const Replay& replay, const TickObserver& observer = {});
/// The expectations that describe `state`.
[[nodiscard]] std::vector<Expectation> expectationsFor(const Cast& cast, const sim::State& state);

} // namespace wallsnap
