#include <wallsnap/sim/game.h>

#include "restarts.h"
#include "side_bodies.h"
#include "tick.h"

#include <wallsnap/sim/free_place.h>
#include <wallsnap/sim/inner.h>

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace wallsnap::sim {
namespace {

/// The rules of one tick that `world.h` does not have.
class Referee {
public:
    Referee(const Troupe& troupe, Venue& venue, GameState& state, const Input& input, GameTrace& trace)
        : troupe_(troupe), characters_(troupe.scene.characters), venue_(venue), state_(state),
          trace_(trace), tick_{troupe.scene, &venue, venue.walls(), state, input, trace, state.clock + 1} {}

    void play() {
        trace_.deeds.clear();
        trace_.heroesBefore.clear();
        trace_.takeOffs.clear();
        if (!detail::beginTick(tick_))
            return;
        ++state_.clock;
        state_.jumpers.resize(isFromTheSide() ? characters_.size() : 0);
        state_.upIsSpent = state_.upIsSpent && tick_.input.up;
        std::optional<std::uint32_t> hurt = pushHeroes();
        for (const bool paddles : {true, false})
            for (std::uint32_t i = 0; i < characters_.size(); ++i)
                if ((characters_[i].role == Role::Paddle) == paddles)
                    move(i);
        if (state_.status != Status::Playing)
            return;

        forEachHero([&](std::uint32_t hero) {
            if (!hurt &&
                (venue_.hurts(boxOf(hero), state_.clock) || (isFromTheSide() && hasFallenOut(view(), boxOf(hero))) ||
                 touches(hero, [this](std::size_t other) { return characters_[other].harmful; })))
                hurt = hero;
        });
        if (hurt) {
            tick_.loseLife(*hurt);
            detail::returnToStarts(troupe_.scene, state_.bodies);
            for (const Restart& restart : state_.restarts)
                state_.bodies[restart.body].box = restart.box;
            for (std::size_t i = 0; i < state_.jumpers.size(); ++i)
                detail::bringToRest(state_, i);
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

    [[nodiscard]] bool isFromTheSide() const { return troupe_.movement == Movement::Platformer; }
    [[nodiscard]] SideView view() const { return SideView(venue_, state_.clock); }

    void move(std::uint32_t index) {
        if (troupe_.followsRail(index))
            ride(index);
        else if (troupe_.falls(index))
            detail::moveFromTheSide(troupe_, view(), state_, tick_.input, trace_, index);
        else
            detail::moveBody(tick_, index);
    }

    [[nodiscard]] Pushed pushedOrCarried(std::uint32_t body) {
        if (!isFromTheSide())
            return pushed(venue_, state_.clock, boxOf(body));
        state_.jumpers[body].box = boxOf(body);
        return carried(view(), troupe_.partOf(body).feel, state_.jumpers[body]);
    }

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
            const Pushed result = pushedOrCarried(hero);
            state_.bodies[hero].box = result.box;
            if (result.isSqueezed && !squeezed)
                squeezed = hero;
        });
        for (std::uint32_t i = 0; i < state_.jumpers.size(); ++i)
            if (characters_[i].role == Role::Patrol && troupe_.falls(i))
                state_.bodies[i].box = pushedOrCarried(i).box;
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
                if (thing.role == ThingRole::Warp
                        ? enters(index, *before)
                        : thing.role < ThingRole::Gate || (thing.role == ThingRole::Spring && isFromTheSide()))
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
        Deed previous{ThingRole::Coin, UINT32_MAX};
        std::size_t kept = 0;
        for (const Deed deed : deeds) {
            // Of two checkpoints or springs that a hero stands on, the first holds.
            const bool repeats =
                deed.role == previous.role && deed.body == previous.body &&
                (deed.thing == previous.thing || deed.role == ThingRole::Checkpoint || deed.role == ThingRole::Spring);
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
        if (deed.role == ThingRole::Spring) {
            state_.jumpers[deed.body] = sprung(state_.jumpers[deed.body], thing.springSpeed);
            return true;
        }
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

bool Troupe::falls(std::size_t character) const {
    const Character& own = scene.characters[character];
    const bool walks = own.direction == Direction::Left || own.direction == Direction::Right;
    return movement == Movement::Platformer && !followsRail(character) &&
           (own.role == Role::Hero || (own.role == Role::Patrol && walks && !partOf(character).flies));
}

GameState start(const Troupe& troupe) {
    GameState state{start(troupe.scene)};
    for (std::size_t i = 0; troupe.movement == Movement::Platformer && i < state.bodies.size(); ++i)
        state.jumpers.push_back({state.bodies[i].box});
    return state;
}

void step(const Troupe& troupe, Venue& venue, GameState& state, const Input& input, GameTrace& trace) {
    Referee(troupe, venue, state, input, trace).play();
}

} // namespace wallsnap::sim
