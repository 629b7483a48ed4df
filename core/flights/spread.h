#pragma once

#include "flight.h"
#include "slabs.h"

#include <deque>
#include <vector>

namespace wallsnap {

/// More than a hero really has, to tell by how much a jump fails.
struct Boost {
    sim::Subpixels higher = 0;
    sim::Subpixels further = 0; ///< At the top of its flight.
    bool flies = false;

    bool operator==(const Boost&) const = default;
};

/// Where one flight may take a hero: the highest that it can be in each slab. It may be any lower than its flight at
/// any time, and has its top speed at once, so this leaves out nothing that a real one does.
class Spread {
public:
    /// Some spots at one height.
    struct Source {
        Slabs::Index slab = 0;
        sim::Subpixels left = 0;
        sim::Subpixels right = 0; ///< The last.
        sim::Subpixels y = 0;
    };
    struct Terms {
        const Flight* flight = nullptr;
        bool hasCoyoteTime = false;
        Boost boost = {};
        std::int64_t farthest = INT64_MAX; ///< For a flight that is free.
    };

    /// These must outlive it.
    Spread(const Slabs& slabs, const sim::Feel& feel, sim::Subpixels speed);

    void from(std::span<const Source> sources, const Terms& terms);
    /// Of the last flight.
    [[nodiscard]] const std::vector<Slabs::Index>& reached() const { return reached_; }
    [[nodiscard]] sim::Subpixels highestIn(Slabs::Index slab) const { return highest_[slab]; }

private:
    /// The hero has used up so much `way` along x, and is no higher than a flight from the height `base` is by then.
    struct Label {
        std::int64_t way = 0;
        std::int64_t base = 0;

        bool operator==(const Label&) const = default;
    };
    struct Arrival {
        Label label;
        Slabs::Index slab = 0;
        Slabs::Index from = 0;
        std::size_t side = 0; ///< At which it came in.
    };

    [[nodiscard]] std::int64_t tickOf(std::int64_t way) const;
    /// Whether it covers all that the other does, from the same spot on.
    [[nodiscard]] bool beats(const Label& one, const Label& other) const;
    void note(Slabs::Index slab, const Label& label);
    /// Into the neighbours on one side but `except`. `label` is that of their first spot.
    void leave(Slabs::Index slab, std::size_t side, Label label, Slabs::Index except);
    [[nodiscard]] std::optional<Label> through(Label label, const Slabs::Slab& from, const Slabs::Slab& to) const;

    const Slabs& slabs_;
    const sim::Feel& feel_;
    std::int64_t speed_;
    Terms terms_;
    std::vector<Label> lateStarts_; ///< From the last spot of a floor, for each tick of coyote time.
    std::vector<sim::Subpixels> highest_;
    std::vector<std::vector<Label>> fronts_; ///< For each side of each slab, those that no other beats.
    std::vector<Slabs::Index> reached_;
    std::deque<Arrival> queue_;
};

} // namespace wallsnap
