#pragma once

#include "area.h"
#include "progress.h"
#include "track.h"

#include <wallsnap/sim/game.h>
#include <wallsnap/sim/world.h>

#include <set>

namespace wallsnap {

/// An area that harms at every tick: a guard that stands still, or the middle of one that hardly moves.
struct Post {
    std::size_t character = 0; ///< An index into the scene's.
    sim::Box box;
};

/// Where the harmful characters are after each tick. No key changes that, unless a paddle is in play.
class Timetable {
public:
    /// Nothing harms.
    Timetable() = default;
    /// From the start, among walls alone.
    Timetable(const sim::Scene& scene, const sim::Space& terrain, Progress* progress);
    /// Its ticks count from `state`. Hazards that move are in it by their bounds, and so are walls that do, widened by
    /// `margin`: a route keeps clear of them.
    Timetable(const sim::Troupe& troupe, const sim::Venue& venue, const sim::GameState& state, sim::Subpixels margin,
              Progress* progress);
    /// Only these harm.
    Timetable(const std::vector<Post>& posts, const sim::Grid& grid);

    /// Whether it ever matters when the hero is where.
    [[nodiscard]] bool moves() const { return moves_; }
    /// Whether each character's whole future is known, and does not depend on the others.
    [[nodiscard]] bool isComplete() const;
    [[nodiscard]] const std::vector<Post>& posts() const { return posts_; }
    /// Of all the characters that ever overlap a box of `size` at one of `spots`.
    [[nodiscard]] Cycle cycleOn(const Area& spots, sim::Size size) const;

    [[nodiscard]] bool hits(const sim::Box& box, int tick) const;
    /// From `tick` until the one before this, nothing that moves overlaps `box`.
    [[nodiscard]] int firstPass(const sim::Box& box, int tick) const;
    /// Adds the tracks that may overlap `box` at one of these ticks.
    void addThreats(const sim::Box& box, int firstTick, int lastTick, std::vector<const Track*>& tracks) const;
    /// Adds the characters that may ever overlap `box`.
    void addCharactersNear(const sim::Box& box, std::set<std::size_t>& characters) const;

private:
    struct Entry {
        std::size_t character = 0;
        Track track;
        bool moves = false;
    };

    void add(std::size_t character, Track track);
    void addCharacters(const sim::Troupe& troupe, sim::Venue venue, const sim::GameState& state, Progress* progress);
    void index(const sim::Grid& grid);
    [[nodiscard]] CellPos districtAt(Spot spot) const;
    [[nodiscard]] CellRect districtsUnder(const sim::Box& box) const;
    template <typename Visit>
    void forEachNear(const sim::Box& box, const Visit& visit) const;

    std::vector<Entry> entries_;
    std::vector<Post> posts_;
    bool moves_ = false;
    unsigned districtShift_ = 0; ///< A district is a square whose side is this power of two, in subpixels.
    CellRect districts_;
    std::vector<std::vector<std::uint32_t>> byDistrict_;
};

} // namespace wallsnap
