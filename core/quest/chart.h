#pragma once

#include "core_box.h"
#include "landings.h"
#include "timetable.h"
#include "zones.h"

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace wallsnap {

/// What keeps a hero from going on, whatever it holds.
enum class Bar : std::uint8_t { None, Harm, Ledge, Warp };

/// One map as one hero can move through it, if it could stop anywhere and nothing moved.
///
/// It errs only towards room: whatever the hero can do in the game, it can do here. So what cannot be done here is
/// proven impossible, provided that the hero `keepsToIt`. Spots are those of the hero's `CoreBox`.
class Chart {
public:
    struct Step {
        Zone to = 0;
        Spot at;
        Bar bar = Bar::None;
        std::vector<std::size_t> gates = {}; ///< That it enters. Indexes into the things, as below.
    };

    /// A zone from which the hero overlaps something, or pushes against a gate.
    struct Touch {
        Zone zone = 0;
        bool isSafe = true; ///< Else it is hurt whenever it does.
    };

    Chart(Atlas& atlas, Landfall& landfall, MapId map, const sim::Character& hero);

    [[nodiscard]] const Zones& zones() const { return zones_; }
    [[nodiscard]] const CoreBox& core() const { return core_; }
    [[nodiscard]] Spot spotOf(const sim::Box& hero) const;
    /// Where a tick may end.
    [[nodiscard]] const Area& safe() const { return safe_; }
    [[nodiscard]] const std::vector<Post>& posts() const { return posts_; }
    /// For a hero that is put at `box`.
    [[nodiscard]] bool keepsToIt(const sim::Box& box) const;
    /// Whether some hazard, ledge, gate or warp has an edge within a cell.
    [[nodiscard]] bool isOffTheGrid() const { return isOffTheGrid_; }

    [[nodiscard]] const std::vector<Step>& stepsFrom(Zone zone) const { return steps_[zone]; }
    /// A hero that is put on a warp has not entered it, and may walk all over it.
    [[nodiscard]] std::vector<Step> stepsOnArrival(const sim::Box& hero) const;
    [[nodiscard]] const std::vector<Touch>& touchesOfThing(std::size_t thing) const { return things_[thing]; }
    [[nodiscard]] const std::vector<Touch>& touchesOfGoal(std::size_t character) const { return goals_.at(character); }
    /// Of a warp or a checkpoint.
    [[nodiscard]] const Landings& landingsOf(std::size_t thing) const { return landings_.at(thing); }
    /// Something there that may cost a life.
    [[nodiscard]] const std::optional<sim::Box>& dangerIn(Zone zone) const { return dangers_[zone]; }
    [[nodiscard]] bool hasDanger() const {
        return std::ranges::any_of(dangers_, [](const auto& each) { return each.has_value(); });
    }

private:
    /// What a label of the zones stands for.
    struct Label {
        Bar bar = Bar::None; ///< None for a gate.
        std::size_t thing = 0;
        sim::Direction stops = sim::Direction::Up; ///< For a ledge.
    };

    [[nodiscard]] std::vector<sim::Box> findDangers(const Cast& cast, const sim::Fixtures& fixtures);
    [[nodiscard]] std::vector<Zones::Cut> cutsFor(const sim::Venue& venue, const Area& deadly);
    [[nodiscard]] Step stepBetween(Zone from, Zone to, Spot at, std::optional<sim::Direction> way) const;
    [[nodiscard]] std::vector<Touch> touchesOf(const sim::Box& start, const sim::Rail& rail, bool isPushed) const;

    sim::Character hero_;
    sim::Space walls_; ///< With no gates, and none that a ball may break.
    sim::Stepper stepper_;
    CoreBox core_;
    bool hasCore_;
    sim::Subpixels stride_; ///< The most that the core moves along an axis in one tick.
    bool hasBarriers_ = false;
    bool isOffTheGrid_ = false;
    Area safe_;
    std::vector<Post> posts_;
    std::vector<Label> labels_;
    std::vector<std::pair<sim::Box, std::uint32_t>> warps_; ///< Those that have a label.
    Zones zones_;
    std::vector<std::vector<Step>> steps_;
    std::vector<std::vector<Touch>> things_;
    std::map<std::size_t, std::vector<Touch>> goals_;
    std::map<std::size_t, Landings> landings_;
    std::vector<std::optional<sim::Box>> dangers_;
};

/// The charts of an atlas, each made once. The atlas must outlive this, and its maps must not change.
class Charts {
public:
    explicit Charts(Atlas& atlas) : atlas_(atlas), landfall_(atlas) {}

    [[nodiscard]] Atlas& atlas() const { return atlas_; }
    [[nodiscard]] Landfall& landfall() { return landfall_; }
    [[nodiscard]] const Chart& of(MapId map, const sim::Character& hero);

private:
    Atlas& atlas_;
    Landfall landfall_;
    std::multimap<MapId, std::pair<sim::Gait, std::unique_ptr<Chart>>> charts_;
};

} // namespace wallsnap
