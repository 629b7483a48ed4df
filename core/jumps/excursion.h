#pragma once

#include "hunt.h"
#include "jump_findings.h"
#include "replay.h"

#include <memory>
#include <optional>
#include <vector>

namespace wallsnap {

/// Keys that have been played from a game's start.
struct Trip {
    InputLog keys;
    std::vector<RouteJump> jumps = {};
};

/// A real game that is played one leg at a time, and can be taken back.
class Excursion {
public:
    struct Mark {
        Moment moment;
        std::size_t jumps = 0;
        std::shared_ptr<Traffic> traffic;
        std::shared_ptr<Web> web;
    };

    /// `hero` is an index into the characters of `first`. Only `goal` counts, if one is given.
    Excursion(JumpCharts& charts, MapId first, std::size_t hero, std::optional<Item> goal);

    bool mindsLeeway = true; ///< Else any jump will do, and the trip notes none.

    [[nodiscard]] const Journey& journey() const { return journey_; }
    [[nodiscard]] const Trip& trip() const { return trip_; }
    [[nodiscard]] JumpCharts& charts() const { return charts_; }
    /// With the gates as they are now.
    [[nodiscard]] const std::shared_ptr<Web>& web();
    /// A new node of that web.
    [[nodiscard]] Web::Node here();
    [[nodiscard]] bool isGone(const Item& thing) const;
    /// Valid until the game goes on. `aim` is a thing or a goal of the present map.
    [[nodiscard]] Runway runway(std::optional<Web::Stop> aim);

    /// Searches more and more finely, and plays what it finds. Returns false if that is nothing, or costs a life.
    [[nodiscard]] bool go(std::optional<Web::Node> aim, const Signposts& signposts, Web::Node from, Budget& budget);
    /// Plays keys from elsewhere, with their jumps measured. Returns whether they win.
    [[nodiscard]] bool follow(const Item& goal, const InputLog& keys);
    /// Returns false if that costs a life.
    [[nodiscard]] bool play(std::span<const Stride> run);

    [[nodiscard]] Mark mark() const { return {journey_.now(), trip_.jumps.size(), traffic_, web_}; }
    void goBackTo(const Mark& mark);

private:
    [[nodiscard]] std::size_t heroNow() const;
    void noteJumps(Runway& runway, const Signposts& signposts, std::span<const Stride> run);

    JumpCharts& charts_;
    Journey journey_;
    Key hero_;
    Trip trip_;
    // Made when next needed.
    std::shared_ptr<Traffic> traffic_;
    std::shared_ptr<Web> web_;
};

} // namespace wallsnap
