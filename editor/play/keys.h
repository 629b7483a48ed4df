#pragma once

#include <wallsnap/sim/world.h>

#include <set>

namespace wallsnap {

/// The player's keys and pointer, gathered between ticks.
class Keys {
public:
    /// `key` is a `Qt::Key`. Returns whether it steers.
    bool press(int key);
    void release(int key) { held_.erase(key); }
    void releaseAll();
    [[nodiscard]] bool anyPressed() const { return !held_.empty() || !tapped_.empty(); }
    void point(sim::Subpixels x) { pointer_ = x; }

    /// The input for one tick. A key that went down and up since the last one counts for this one.
    [[nodiscard]] sim::Input take();

private:
    std::set<int> held_;
    std::set<int> tapped_;
    std::optional<sim::Subpixels> pointer_;
};

} // namespace wallsnap
