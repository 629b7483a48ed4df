#pragma once

#include "chart.h"

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace wallsnap {

/// A zone of one of a quest's maps, or a spot at which the hero is put down.
using Site = std::uint32_t;

/// One of a map's things, or for a goal one of its characters.
struct Item {
    MapId map = 0;
    std::size_t index = 0;

    auto operator<=>(const Item&) const = default; // NOLINT(modernize-use-nullptr): it sees the implied `< 0`
};

/// The charts of all the maps that warps lead to from a first one, joined up for one of its heroes.
class Quest {
public:
    struct Link {
        enum class Kind : std::uint8_t { Walk, Warp, Checkpoint, Death };

        Site to = 0; ///< For a checkpoint, where the hero will then begin again.
        Kind kind = Kind::Walk;
        Bar bar = Bar::None;
        Spot at = {};                        ///< Where the hero is when it takes it, roughly.
        std::size_t thing = 0;               ///< The warp or the checkpoint.
        std::vector<std::size_t> gates = {}; ///< Lots that must be open.
    };

    /// What a run can use up: a key, a gate, or those coins of a map that can be had from the same zones.
    struct Lot {
        sim::ThingRole role = sim::ThingRole::Key;
        MapId map = 0;
        std::vector<std::size_t> things = {};
        std::size_t keyKind = 0; ///< An index into `keyKinds()`.
        bool spendsKey = false;
    };

    struct Goal {
        Item item;
        std::vector<std::size_t> coins = {}; ///< The lots that it needs.
    };

    struct SiteInfo {
        MapId map = 0;
        std::optional<Zone> zone = std::nullopt;
        std::vector<Link> links = {};       ///< But for deaths.
        std::vector<std::size_t> lots = {}; ///< That the hero can get at from there, as with the goals.
        std::vector<std::size_t> goals = {};
        bool hurts = false;
    };

    /// `hero` is an index into the characters of `first`. The charts must outlive this.
    Quest(Charts& charts, MapId first, std::size_t hero);

    [[nodiscard]] Atlas& atlas() const { return charts_.atlas(); }
    [[nodiscard]] const std::vector<MapId>& maps() const { return maps_; }
    [[nodiscard]] MapId firstMap() const { return maps_.front(); }
    [[nodiscard]] std::size_t heroIndex() const { return heroIndex_; }
    [[nodiscard]] const sim::Character& hero() const { return hero_; }
    [[nodiscard]] const Chart& chartOf(MapId map) const { return *regions_.at(map).chart; }

    /// Whether the hero keeps to the charts wherever it is put, so that they prove what it cannot do.
    [[nodiscard]] bool isSound() const { return isSound_; }
    /// Whether there is no other hero, who might take a key for it.
    [[nodiscard]] bool isAlone() const { return isAlone_; }

    [[nodiscard]] Site start() const { return start_; }
    [[nodiscard]] std::size_t siteCount() const { return sites_.size(); }
    [[nodiscard]] const SiteInfo& operator[](Site site) const { return sites_[site]; }
    [[nodiscard]] Site siteOf(MapId map, Zone zone) const { return regions_.at(map).firstSite + zone; }
    /// For a hero that is put down at `box`. It may be a new one.
    [[nodiscard]] Site siteAt(MapId map, const sim::Box& box);
    /// The boxes at which the hero can be put down in a map, with their sites.
    [[nodiscard]] const std::vector<std::pair<sim::Box, Site>>& entriesOf(MapId map) const {
        return regions_.at(map).entries;
    }

    [[nodiscard]] const std::vector<Lot>& lots() const { return lots_; }
    [[nodiscard]] const std::vector<Goal>& goals() const { return goals_; }
    [[nodiscard]] const std::vector<std::string>& keyKinds() const { return keyKinds_; }

private:
    struct Region {
        const Chart* chart = nullptr;
        Site firstSite = 0;
        std::map<std::size_t, std::size_t> gates = {}; ///< The lot of each.
        std::vector<std::pair<sim::Box, Site>> entries = {};
        std::map<std::array<sim::Subpixels, 4>, Site> sitesByBox = {};
    };

    void addLots(MapId map);
    void addLinks(MapId map);
    [[nodiscard]] Site entryAt(MapId map, const sim::Box& box);
    [[nodiscard]] std::vector<std::size_t> lotsOfGates(MapId map, const std::vector<std::size_t>& things) const;

    Charts& charts_;
    std::size_t heroIndex_;
    sim::Character hero_;
    std::vector<MapId> maps_;
    std::map<MapId, Region> regions_;
    std::deque<SiteInfo> sites_;
    std::vector<Lot> lots_;
    std::vector<Goal> goals_;
    std::vector<std::string> keyKinds_;
    Site start_ = 0;
    bool isSound_ = true;
    bool isAlone_;
};

} // namespace wallsnap
