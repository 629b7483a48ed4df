#pragma once

#include "jump_chart.h"
#include "landings.h"
#include "quest.h"

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace wallsnap {

/// The charts of one hero, each made when it is first needed. The atlas must outlive it, and not change.
class JumpCharts {
public:
    JumpCharts(Atlas& atlas, const Athlete& hero, Progress* progress)
        : atlas_(atlas), landfall_(atlas), hero_(hero), progress_(progress) {}

    std::optional<MapId> finelyCharted; ///< Set it before any is made.

    [[nodiscard]] Atlas& atlas() const { return atlas_; }
    [[nodiscard]] Landfall& landfall() { return landfall_; }
    [[nodiscard]] const Athlete& hero() const { return hero_; }
    [[nodiscard]] Progress* progress() const { return progress_; }
    [[nodiscard]] std::shared_ptr<JumpChart> of(MapId map, const Barring& barring);

private:
    Atlas& atlas_;
    Landfall landfall_;
    Athlete hero_;
    Progress* progress_;
    std::map<std::pair<MapId, Barring>, std::shared_ptr<JumpChart>> charts_;
};

/// The places of a game's maps, joined by flights and warps. Where it has no way, a real hero has none.
class Web {
public:
    using Node = std::uint32_t;

    struct Terms {
        std::function<bool(const Item& gate)> isShut;
        bool hasHarm = true;
        bool restartsAtCheckpoints = true;
        Boost boost = {};
    };
    struct Stop {
        MapId map = 0;
        Use use = Use::Floor;
        std::uint32_t owner = 0;
        sim::Box spots = {};
        std::optional<JumpChart::Index> place = std::nullopt; ///< Nothing where the hero is put down.
        bool isAtRest = true;
        std::optional<std::vector<Node>> next = std::nullopt;
    };

    Web(JumpCharts& charts, Terms terms) : charts_(charts), terms_(std::move(terms)) {}

    /// For a hero that is at `box`.
    [[nodiscard]] Node arrival(MapId map, const sim::Box& box, bool isAtRest = true);
    [[nodiscard]] std::size_t size() const { return stops_.size(); }
    [[nodiscard]] const Stop& operator[](Node node) const { return stops_[node]; }
    [[nodiscard]] Node nodeOf(MapId map, JumpChart::Index place) { return sheetOf(map).first + place; }
    /// Of a thing or a goal. Nothing if the hero fits nowhere on it.
    [[nodiscard]] std::optional<Node> nodeOf(Use use, const Item& item);
    [[nodiscard]] JumpChart& chartOf(MapId map) { return *sheetOf(map).chart; }
    /// From a thing that is no warp or checkpoint, these are where a hero may go on to that has touched it.
    [[nodiscard]] const std::vector<Node>& nextAfter(Node node);
    /// Whether a way may go on from it.
    [[nodiscard]] bool isPassage(Node node) const;
    /// Whether all that has been looked at keeps to the charts.
    [[nodiscard]] bool isSound() const { return isSound_; }

    /// By node. They may be shorter than the web becomes.
    struct Distances {
        static constexpr float kNever = 1e30F;

        std::vector<float> ticks;
        std::vector<Node> from;

        [[nodiscard]] bool has(std::optional<Node> node) const {
            return node && *node < ticks.size() && ticks[*node] < kNever;
        }
    };

    /// Roughly how long it takes to each.
    [[nodiscard]] Distances distancesFrom(Node start);
    /// The same towards the nearest of some, along the ways that have been looked at and for which `mayPass`.
    [[nodiscard]] Distances distancesTo(const std::vector<Node>& ends, const std::function<bool(Node)>& mayPass = {});

private:
    struct Sheet {
        std::shared_ptr<JumpChart> chart;
        Node first = 0;
        std::map<std::pair<Use, std::size_t>, Node> items = {};
    };

    [[nodiscard]] Sheet& sheetOf(MapId map);
    [[nodiscard]] float ticksBetween(Node from, Node to);
    [[nodiscard]] Distances distancesAlong(const std::vector<Node>& firsts,
                                           const std::function<std::span<const Node>(Node)>& neighboursOf);

    JumpCharts& charts_;
    Terms terms_;
    std::map<MapId, Sheet> sheets_;
    std::deque<Stop> stops_;
    std::vector<std::vector<Node>> before_;
    bool isSound_ = true;
};

} // namespace wallsnap
