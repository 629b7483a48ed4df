#include <wallsnap/sim/game.h>

#include "tick.h"

#include <wallsnap/sim/free_place.h>

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace wallsnap::sim {
namespace {

void setRestart(GameState& state, const Restart& restart) {
    std::erase_if(state.restarts, [&restart](const Restart& each) { return each.body == restart.body; });
    state.restarts.push_back(restart);
}

/// The rules of one tick that `world.h` does not have.
class Referee {
public:
    Referee(const Troupe& troupe, Venue& venue, GameState& state, const Input& input, GameTrace& trace)
        : troupe_(troupe), characters_(troupe.scene.characters), venue_(venue), state_(state),
          trace_(trace), tick_{troupe.scene, &venue, venue.walls(), state, input, trace, state.clock + 1} {}

    void play() {
        trace_.deeds.clear();
        trace_.heroesBefore.clear();
        if (!detail::beginTick(tick_))
            return;
        ++state_.clock;
        state_.upIsSpent = state_.upIsSpent && tick_.input.up;
        std::optional<std::uint32_t> hurt = pushHeroes();
        for (const bool paddles : {true, false})
            for (std::uint32_t i = 0; i < characters_.size(); ++i)
                if ((characters_[i].role == Role::Paddle) == paddles)
                    troupe_.followsRail(i) ? ride(i) : detail::moveBody(tick_, i);
        if (state_.status != Status::Playing)
            return;

        forEachHero([&](std::uint32_t hero) {
            if (!hurt && (venue_.hurts(boxOf(hero), state_.clock) ||
                          touches(hero, [this](std::size_t other) { return characters_[other].harmful; })))
                hurt = hero;
        });
        if (hurt) {
            tick_.loseLife(*hurt);
            detail::returnToStarts(troupe_.scene, state_.bodies);
            for (const Restart& restart : state_.restarts)
                state_.bodies[restart.body].box = restart.box;
            state_.clock = 0;
            return;
        }
        meetThings();
        forEachHero([this](std::uint32_t hero) {
            if (state_.status != Status::Playing || !touches(hero, [this](std::size_t other) {
                    return characters_[other].role == Role::Goal &&
                           (!troupe_.partOf(other).needsCoins || venue_.coinsLeft() == 0);
                }))
                return;
            trace_.events.push_back({hero, EventKind::Goal});
            state_.status = Status::Won;
            std::erase_if(trace_.deeds, [](const Deed& deed) { return deed.role == ThingRole::Warp; });
        });
        if (!trace_.deeds.empty() && trace_.deeds.back().role == ThingRole::Warp)
            state_.upIsSpent = tick_.input.up;
    }

private:
    [[nodiscard]] const Box& boxOf(std::uint32_t body) const { return state_.bodies[body].box; }

    template <typename Visit>
    void forEachHero(const Visit& visit) const {
        for (std::uint32_t i = 0; i < characters_.size(); ++i)
            if (characters_[i].role == Role::Hero)
                visit(i);
    }

    template <typename Test>
    [[nodiscard]] bool touches(std::uint32_t hero, const Test& counts) const {
        for (std::uint32_t other = 0; other < characters_.size(); ++other)
            if (other != hero && boxOf(hero).overlaps(boxOf(other)) && counts(other))
                return true;
        return false;
    }

    /// Returns the first that is squeezed.
    [[nodiscard]] std::optional<std::uint32_t> pushHeroes() {
        std::optional<std::uint32_t> squeezed;
        forEachHero([&](std::uint32_t hero) {
            if (!venue_.fixtures().things.empty())
                trace_.heroesBefore.push_back(boxOf(hero));
            const Pushed result = pushed(venue_, state_.clock, boxOf(hero));
            state_.bodies[hero].box = result.box;
            if (result.isSqueezed && !squeezed)
                squeezed = hero;
        });
        return squeezed;
    }

    void ride(std::uint32_t index) {
        const Rail& rail = troupe_.partOf(index).rail;
        const Vertex from = rail.offsetAt(state_.clock - 1);
        const Vertex to = rail.offsetAt(state_.clock);
        Body& body = state_.bodies[index];
        body.box = movedBy(characters_[index].start, to);
        body.velocity = {};
        body.waiting = false;
        if (characters_[index].role == Role::Goal)
            return;
        if (std::abs(to.y - from.y) > std::abs(to.x - from.x))
            body.facing = to.y < from.y ? Direction::Up : Direction::Down;
        else if (to.x != from.x)
            body.facing = to.x < from.x ? Direction::Left : Direction::Right;
        tick_.recordStanding(index);
    }

    /// Lists what may happen in the order of the roles, and keeps what does.
    void meetThings() {
        const std::vector<Thing>& things = venue_.fixtures().things;
        if (things.empty())
            return;
        std::vector<Deed>& deeds = trace_.deeds;
        auto before = trace_.heroesBefore.begin();
        forEachHero([&](std::uint32_t hero) {
            venue_.forEachThingIn(boxOf(hero), state_.clock, [&](std::size_t index) {
                const Thing& thing = things[index];
                if (thing.role == ThingRole::Warp ? enters(index, *before) : thing.role < ThingRole::Gate)
                    deeds.push_back({thing.role, hero, index, thing.id});
            });
            ++before;
        });
        for (const BodyMove& each : trace_.moves) {
            if (!each.move.snapped || characters_[each.body].role != Role::Hero)
                continue;
            venue_.forEachThingIn(stripAheadOf(each.move), state_.clock, [&](std::size_t index) {
                if (things[index].role == ThingRole::Gate &&
                    !venue_.boxOf(index, state_.clock).overlaps(each.move.arrived))
                    deeds.push_back({ThingRole::Gate, each.body, index, things[index].id});
            });
        }
        std::ranges::sort(deeds, {}, [](const Deed& deed) { return std::tuple(deed.role, deed.body, deed.thing); });
        Deed previous{ThingRole::Spring};
        std::size_t kept = 0;
        for (const Deed deed : deeds) {
            // Of two checkpoints that a hero stands on, the first holds.
            const bool repeats = deed.role == previous.role && deed.body == previous.body &&
                                 (deed.thing == previous.thing || deed.role == ThingRole::Checkpoint);
            if (!repeats && !venue_.isGone(deed.thing) && perform(deed, things[deed.thing]))
                deeds[kept++] = deed;
            previous = deed;
        }
        deeds.resize(kept);
    }

    [[nodiscard]] bool enters(std::size_t warp, const Box& before) const {
        const Thing& thing = venue_.fixtures().things[warp];
        return thing.leadsOn && (thing.isAuto ? !venue_.boxOf(warp, state_.clock - 1).overlaps(before)
                                              : tick_.input.up && !state_.upIsSpent);
    }

    [[nodiscard]] bool perform(const Deed& deed, const Thing& thing) {
        if (deed.role == ThingRole::Checkpoint)
            return moveStart(deed);
        if (deed.role == ThingRole::Coin) {
            ++state_.coins;
        } else if (deed.role == ThingRole::Key) {
            state_.keys.push_back(thing.keyKind);
        } else if (deed.role == ThingRole::Gate) {
            const auto key = std::ranges::find(state_.keys, thing.keyKind);
            if (key == state_.keys.end())
                return false;
            if (thing.spendsKey)
                state_.keys.erase(key);
        }
        venue_.setGone(deed.thing, deed.role != ThingRole::Warp);
        return true;
    }

    [[nodiscard]] bool moveStart(const Deed& deed) {
        if (std::ranges::any_of(state_.restarts, [&deed](const Restart& each) {
                return each.body == deed.body && each.checkpoint == deed.thing;
            }))
            return false;
        const Box flag = venue_.boxOf(deed.thing, state_.clock);
        const std::optional<Box> free = nearestFreePlace(
            venue_.walls(), Box::around(flag.centreX(), flag.centreY(), characters_[deed.body].start.size()));
        if (free)
            setRestart(state_, {deed.body, *free, deed.thing});
        return free.has_value();
    }

    const Troupe& troupe_;
    const std::vector<Character>& characters_;
    Venue& venue_;
    GameState& state_;
    GameTrace& trace_;
    detail::Tick tick_;
};

} // namespace

const Part& Troupe::partOf(std::size_t character) const {
    static const Part kPlain;
    return character < parts.size() ? parts[character] : kPlain;
}

bool Troupe::followsRail(std::size_t character) const {
    const Role role = scene.characters[character].role;
    return character < parts.size() && parts[character].rail.moves() && role != Role::Hero && role != Role::Paddle;
}

GameState start(const Troupe& troupe) {
    return {start(troupe.scene)};
}

void step(const Troupe& troupe, Venue& venue, GameState& state, const Input& input, GameTrace& trace) {
    Referee(troupe, venue, state, input, trace).play();
}

std::optional<Box> arrivalAt(const Walls& walls, Size size, Vertex centre) {
    constexpr int kMostCells = 2;
    const Box wanted = Box::around(centre.x, centre.y, size);
    const std::optional<Box> free = nearestFreePlace(walls, wanted, kMostCells + 1);
    return free &&
                   std::abs(std::int64_t{free->left} - wanted.left) <=
                       std::int64_t{kMostCells} * walls.grid().cellWidth() &&
                   std::abs(std::int64_t{free->top} - wanted.top) <=
                       std::int64_t{kMostCells} * walls.grid().cellHeight()
               ? free
               : std::nullopt;
}

void arrive(GameState& state, std::uint32_t body, const Box& box) {
    state.bodies.at(body).box = box;
    state.bodies[body].velocity = {};
    setRestart(state, {body, box});
}

void arrive(const Troupe& troupe, GameState& state, std::uint32_t body, const Box& box, Direction facing) {
    state.bodies = start(troupe.scene).bodies;
    state.clock = 0;
    state.restarts.clear();
    arrive(state, body, box);
    state.bodies[body].facing = facing;
}

} // namespace wallsnap::sim
