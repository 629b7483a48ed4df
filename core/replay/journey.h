#pragma once

#include "atlas.h"

#include <wallsnap/sim/game.h>

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace wallsnap {

/// What a run asks for in place of what its maps say.
struct Terms {
    std::optional<sim::Stepper> stepper = std::nullopt;
    std::optional<Point> start = std::nullopt; ///< The hero's centre, for a run that began at the pointer.
    std::optional<std::pair<MapId, Key>> onlyGoal = std::nullopt; ///< All others are left out.

    /// A platformer is always swept.
    [[nodiscard]] sim::Stepper stepperFor(const Cast& cast) const {
        return cast.isPlatformer() ? sim::Stepper::Swept : stepper.value_or(cast.scene.stepper);
    }
};

/// A level's cast on such terms, for a run that begins there.
[[nodiscard]] Cast castFor(const Terms& terms, const Interpretation& meaning);

/// Something lasting that a run has done to a map.
struct Feat {
    MapId map = 0;
    std::optional<Key> thing; ///< That was taken or opened. Nothing for a cell that was broken.
    CellRect cells;
    bool isInForce = true; ///< An edit may have taken away what it was done to.
};

/// Where a journey stands between two ticks.
struct Moment {
    MapId map = 0;
    Shared<Cast> cast; ///< Away from the first map, its only hero is the traveller, whose key is none.
    sim::GameState state;
    Key traveller = Key::None; ///< In the first map: the hero who last left it.
    std::size_t featCount = 0;
    std::vector<bool> grounded = {}; ///< In a platformer, for each body.
};

/// A game that goes from map to map. It can be taken back to an earlier moment, and its maps can change under it.
class Journey {
public:
    /// The atlas must outlive it.
    Journey(Atlas& atlas, MapId first, const Terms& terms = {});
    /// Among walls alone.
    Journey(Cast cast, sim::Space walls);

    [[nodiscard]] const Moment& now() const { return now_; }
    [[nodiscard]] MapId firstMap() const { return first_; }
    [[nodiscard]] const Terms& terms() const { return terms_; }
    [[nodiscard]] const sim::Venue& venue() const { return stays_.at(now_.map).venue; }
    /// Of a map that it has been in. Else null.
    [[nodiscard]] const sim::Venue* venueOf(MapId map) const;
    /// All up to the present moment, and after it those that `goTo` has undone.
    [[nodiscard]] std::span<const Feat> feats() const { return feats_; }

    /// Plays one tick. After a warp to another map, `trace` has only the traveller's events and deeds, and the probes
    /// of the characters there.
    void step(const sim::Input& input, sim::GameTrace& trace);
    /// To a moment of its own past, or back to one that it left since the last `step`.
    void goTo(const Moment& moment);

    /// After the atlas took a change to a map. What was taken, opened or broken stays so.
    void follow(MapId map, std::span<const CellRect> walls);
    void setStepper(std::optional<sim::Stepper> stepper);
    /// The present map's, with all edits. The present moment gets it at the next tick.
    [[nodiscard]] const Shared<Cast>& latestCast();
    /// Does that at once. Who is still there stays where the run took them.
    void takeLatestCast();

    /// The present map with the other stepper's walls.
    [[nodiscard]] sim::Venue venueUnder(sim::Stepper stepper) const;
    /// Does to such a venue the feats from `first` on.
    void repeatFeats(sim::Venue& venue, std::size_t first) const;
    /// The probes of all that stand in the present moment.
    [[nodiscard]] std::vector<sim::BodyMove> standing() const;

private:
    struct Stay {
        sim::Venue venue;
        std::unordered_map<Key, std::size_t> things = {};
        Shared<Cast> cast = nullptr; ///< Made when it is next needed, away from the first map.
        Key castIsFor = Key::None;
    };

    [[nodiscard]] sim::Stepper stepperIn(MapId map) const { return terms_.stepperFor(atlas_->cast(map)); }
    [[nodiscard]] Stay stayWith(MapId map, sim::Space walls) const;
    [[nodiscard]] Stay& stayIn(MapId map);
    [[nodiscard]] Cast withGoalsThatCount(MapId map, Cast cast) const;
    [[nodiscard]] const Shared<Cast>& castIn(MapId map, Key traveller);
    void noteWhoIsGrounded();
    /// Returns whether there was anything to do.
    bool apply(const Feat& feat, bool done, sim::Venue& venue) const;
    [[nodiscard]] bool travel(const sim::Deed& warp, sim::GameTrace& trace);

    Atlas* atlas_ = nullptr;
    MapId first_ = 0;
    Terms terms_;
    std::map<MapId, Stay> stays_;
    std::vector<Feat> feats_;
    Moment now_;
};

/// Whether a hero went through a warp in that tick.
[[nodiscard]] inline bool hasWarped(const sim::GameTrace& trace) {
    return std::ranges::count(trace.deeds, sim::ThingRole::Warp, &sim::Deed::role) > 0;
}

} // namespace wallsnap
