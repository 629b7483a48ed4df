#pragma once

#include <wallsnap/sim/world.h>

#include <chrono>
#include <map>
#include <set>

namespace wallsnap {

/// The player's keys and pointer, gathered between ticks.
class Keys {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// `key` is a `Qt::Key`.
    [[nodiscard]] static bool steers(int key);
    /// Returns whether it steers.
    bool press(int key, Time now);
    void release(int key) { held_.erase(key); }
    /// X11 repeats a held key as a release and a press, and on a busy machine Qt takes that release for a real one. So
    /// a key that was held long enough to repeat counts for a few milliseconds more.
    void releaseSoon(int key, Time now);
    void releaseAll();
    [[nodiscard]] bool anyPressed(Time now) const;
    void point(sim::Subpixels x) { pointer_ = x; }

    /// The input for one tick. A key that went down and up since the last one counts for this one. Up is also
    /// `action` for as long as it is held, if `upJumps` when it goes down.
    [[nodiscard]] sim::Input take(Time now, bool upJumps = false);

private:
    struct Hold {
        Time since;
        Time until = Time::max();
    };

    std::map<int, Hold> held_;
    std::set<int> tapped_;
    std::optional<sim::Subpixels> pointer_;
    bool wasUp_ = false;
    bool isUpAJump_ = false;
};

} // namespace wallsnap
