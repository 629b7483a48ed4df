#pragma once

#include "spread.h"

#include <map>
#include <optional>
#include <vector>

namespace wallsnap {

/// One map for one hero, as places and the flights that may lead from one to another.
class JumpChart {
public:
    using Index = std::uint32_t;

    /// A thing, a goal, all that is dangerous, or a few cells of one footing.
    struct Place {
        Use use = Use::Floor;
        std::uint32_t owner = 0;
        sim::Box spots = {};
        Index surface = 0; ///< The same for all of a footing that is in one piece.
        std::vector<Spread::Source> sources = {};
    };

    /// With `isFine`, `possibleSpots` follows the flights more closely.
    JumpChart(Atlas& atlas, MapId map, const Athlete& hero, const Barring& barring, bool isFine, Progress* progress);
    JumpChart(const JumpChart&) = delete;
    JumpChart& operator=(const JumpChart&) = delete;
    ~JumpChart() = default;

    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    /// Whether a hero in `box` is clear of walls and harm, and does nothing that the chart leaves out.
    [[nodiscard]] bool holds(const sim::Box& box) const;
    /// The likeliest footing at the spot of `box`, if there is any.
    [[nodiscard]] std::optional<Index> footingAt(const sim::Box& box) const;
    /// Of a jump with all air jumps.
    [[nodiscard]] const Flight& jump() const { return jump_; }
    [[nodiscard]] sim::Subpixels speed() const { return speed_; }

    /// The places that a flight may lead to: from a footing; after touching a thing; from where a hero is put down.
    [[nodiscard]] std::vector<Index> after(Index place, const Boost& boost);
    [[nodiscard]] std::vector<Index> afterArrival(const sim::Box& box, bool isAtRest, const Boost& boost);
    /// Of all those flights so far.
    [[nodiscard]] std::vector<sim::Box> possibleSpots() const;

private:
    void groupPads(const sim::Grid& grid);
    [[nodiscard]] std::vector<Index> flownFrom(Index place, const Boost& boost);
    [[nodiscard]] std::vector<Index> placesFrom(std::span<const Spread::Source> sources, Spread::Terms terms);

    const Cast& cast_;
    const sim::Space& terrain_;
    sim::Feel feel_;
    bool isSound_;
    sim::Subpixels speed_;
    Slabs slabs_;
    Spread spread_;
    Flight free_;
    Flight jump_;
    Flight fall_;
    std::map<sim::Pace, Flight> springs_;
    std::vector<Place> places_;
    std::vector<Index> placeOfPad_;
    std::map<Index, std::vector<Index>> after_; ///< With no boost.
    std::vector<sim::Subpixels> highest_;       ///< In each slab.
};

} // namespace wallsnap
