#pragma once

#include "runway.h"
#include "web.h"

#include <optional>
#include <vector>

namespace wallsnap {

/// Tells a search in one map how far each state seems to be from where it should end.
class Signposts {
public:
    /// `ends` are what the hero must touch or stand on. If it must then go on to safety, `safe` are the footings for
    /// that.
    Signposts(Web& web, MapId map, const sim::Feel& feel, const std::vector<Web::Node>& ends,
              const std::vector<Web::Node>& safe = {});

    /// Where the hero has a footing in the chart, or else `last`.
    [[nodiscard]] Web::Node footingOf(const Runner& runner, Web::Node last) const;
    /// For one that last had that footing. Nothing if it can get nowhere that leads there.
    [[nodiscard]] std::optional<float> ticksLeft(const Runner& runner, Web::Node footing) const;
    /// Whether it stands on one of the ends, or after touching one on a safe footing.
    [[nodiscard]] bool hasArrived(const Runner& runner) const;
    /// Whether a hero that has landed as `other` is as well off as one that landed as `own`.
    [[nodiscard]] bool isAsGood(const Runner& other, const Runner& own) const;

private:
    [[nodiscard]] const Web::Distances& distancesFor(const Runner& runner) const {
        return runner.hasTouched ? toSafety_ : toEnds_;
    }
    [[nodiscard]] std::optional<Web::Node> footingAt(const Runner& runner) const;
    [[nodiscard]] bool mayGetTo(const Runner& runner, const sim::Box& spots) const;

    Web& web_;
    MapId map_;
    const JumpChart& chart_;
    sim::Feel feel_;
    Web::Distances toEnds_;
    Web::Distances toSafety_;
};

} // namespace wallsnap
