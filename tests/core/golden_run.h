#pragma once

#include <wallsnap/sim/game.h>
#include <wallsnap/sim/platformer.h>
#include <wallsnap/sim/space.h>
#include <wallsnap/sim/world.h>

namespace wallsnap::test {

/// A hash of every state of a long run with all kinds of character. It uses nothing but `sim`, so that it can be built
/// with each compiler and each optimisation level.
template <typename Ground = sim::Terrain>
std::uint64_t goldenHash(sim::Stepper stepper) {
    std::uint64_t luck = 1;
    const auto roll = [&luck](int count) {
        luck = luck * 6364136223846793005U + 1442695040888963407U;
        return static_cast<int>((luck >> 33U) % static_cast<unsigned>(count));
    };
    Ground terrain({40, 30, 16, 12, {-7, -3}});
    for (int i = 0; i < 170; ++i)
        terrain.set({roll(40) - 7, roll(22) - 3}, i % 3 == 0 ? sim::Cell::Breakable : sim::Cell::Blocked);
    terrain.set({32, 26}, sim::Cell::Breakable); // Below the paddle, so the run is never won.
    if constexpr (std::is_same_v<Ground, sim::Space>) {
        std::vector<sim::Shape> shapes;
        for (int i = 0; i < 60; ++i) {
            const sim::Box frame{0, 0, 300 + roll(9000), 300 + roll(9000)};
            const sim::Path corners{
                {roll(9000), roll(9000)}, {roll(9000), roll(9000)}, {roll(9000), roll(9000)}, {roll(9000), roll(9000)}};
            const std::array forms{sim::Form::area(sim::ellipseIn(frame)), sim::Form::area(sim::capsuleIn(frame)),
                                   sim::Form::area(corners), sim::Form::lines(corners)};
            shapes.push_back({std::make_shared<const sim::Form>(forms.at(static_cast<std::size_t>(i % 4))),
                              {roll(150'000) - 28'000, roll(60'000) - 9'000}});
        }
        terrain.shapes() = sim::Shapes(terrain.shape(), std::move(shapes));
    }

    sim::Scene scene{stepper, 1'000'000, {}};
    for (int i = 0; i < 12; ++i) {
        sim::Character& each = scene.characters.emplace_back();
        each.role = i < 4 ? static_cast<sim::Role>(i) : sim::Role::Patrol;
        each.start = {roll(100'000), i == 3 ? 70'000 : roll(50'000), i == 3 ? 30'000 : 900 + roll(5000),
                      900 + roll(4000)};
        each.gait = {100 + roll(1500), sim::Diagonal::Normalized, roll(1500), {}};
        for (sim::Size& size : each.gait.sizes)
            size = {900 + roll(5000), 900 + roll(4000)};
        each.direction = static_cast<sim::Direction>(roll(4));
        each.launch = {1811, -1237};
        each.harmful = i > 8;
    }
    sim::State state = sim::start(scene);
    sim::Trace trace;
    sim::Input input;
    std::uint64_t hash = 14695981039346656037U;
    for (int tick = 0; tick < 100'000; ++tick) {
        if (roll(25) == 0)
            input = {roll(3) == 0, roll(3) == 0, roll(3) == 0, roll(3) == 0, roll(2) == 0};
        sim::step(scene, terrain, state, input, trace);
        for (const sim::Body& body : state.bodies)
            for (const int value : {body.box.left, body.box.top, body.box.width, body.box.height, body.velocity.x,
                                    body.velocity.y, state.lives, state.tick, static_cast<int>(trace.events.size())})
                hash = (hash ^ static_cast<std::uint32_t>(value)) * 1099511628211U;
    }
    return hash;
}

/// A room with ledges, hazards, things and walls on rails, all at odd places.
inline sim::Venue goldenVenue() {
    const sim::GridShape shape{12, 12, 16, 16};
    const auto formOf = [](const sim::Box& box) {
        return std::make_shared<const sim::Form>(sim::Form::area(sim::ellipseIn(box)));
    };
    sim::Fixtures fixtures{sim::Space(shape)};
    fixtures.hazards.set({9, 9}, sim::Cell::Blocked);
    for (int i = 0; i < 24; ++i) {
        const sim::Box box{5000 + i * 7919 % 38'000, 5000 + i * 15'485 % 38'000, 2000 + i * 97, 4000 - i * 61};
        const sim::Rail rail({{0, 0}, {7001 - i * 500, 3003}, {-2000, 6007}}, static_cast<sim::Rail::Manner>(i / 2 % 2),
                             90 + i * 13);
        constexpr std::array kRoles{sim::ThingRole::Coin, sim::ThingRole::Key, sim::ThingRole::Gate,
                                    sim::ThingRole::Checkpoint};
        if (i < 4)
            fixtures.ledges.at(static_cast<std::size_t>(i)) = sim::Shapes(shape, {{formOf(box), {}}});
        else if (i < 8)
            fixtures.movers.push_back(
                {i, static_cast<sim::MoverRole>(i % 4), sim::Direction::Left, {{formOf(box), {}}}, box, rail});
        else
            fixtures.things.push_back({.id = i,
                                       .role = kRoles.at(static_cast<std::size_t>(i % 4)),
                                       .box = box,
                                       .rail = i % 3 == 0 ? rail : sim::Rail()});
    }
    return {sim::Space(shape), sim::Stepper::Swept, std::make_shared<const sim::Fixtures>(std::move(fixtures))};
}

inline std::uint64_t goldenGameHash() {
    sim::Venue venue = goldenVenue();
    sim::Troupe troupe{{sim::Stepper::Swept, 1'000'000, {sim::Character{}}}};
    troupe.scene.characters[0].start = {0, 0, 2500, 2900};
    troupe.scene.characters[0].gait = {433, sim::Diagonal::Normalized, 700, {}};
    sim::GameState state = sim::start(troupe);
    sim::GameTrace trace;
    std::uint64_t hash = 14695981039346656037U;
    for (int tick = 0; tick < 50'000; ++tick) {
        sim::step(troupe, venue, state,
                  {tick / 61 % 3 == 0, tick / 61 % 3 == 1, tick / 47 % 3 == 0, tick / 47 % 3 == 1}, trace);
        for (const int value : {state.bodies[0].box.left, state.bodies[0].box.top, state.lives, state.coins,
                                static_cast<int>(trace.deeds.size())})
            hash = (hash ^ static_cast<std::uint32_t>(value)) * 1099511628211U;
    }
    return state.coins > 0 && state.lives < 1'000'000 ? hash : 0;
}

/// The same room from the side, with a floor, a hill and a ladder. `beforeTicks` is called once all is set up.
template <typename Hook = void (*)()>
std::uint64_t goldenSideHash(const Hook& beforeTicks = [] {}) {
    const sim::Venue room = goldenVenue();
    const auto shapeOf = [](const sim::Path& corners) {
        return sim::Shape{std::make_shared<const sim::Form>(sim::Form::area(corners))};
    };
    sim::Space space(room.space().shape());
    for (int col = 0; col < 12; ++col)
        space.set({col, 11}, sim::Cell::Blocked);
    space.shapes() = sim::Shapes(space.shape(), {shapeOf(sim::ellipseIn({9000, 41'000, 30'000, 12'000})),
                                                 shapeOf({{0, 39'000}, {7001, 45'056}, {0, 45'056}})});
    const sim::Shapes ladders(space.shape(), {shapeOf(sim::rectangleIn({41'000, 20'000, 5000, 25'056}))});
    const sim::Venue venue(
        std::move(space), sim::Stepper::Swept,
        std::make_shared<const sim::Fixtures>(sim::Fixtures{{}, room.fixtures().ledges, {}, {}, ladders}));
    const sim::Feel feel{.speed = 150'001,
                         .acceleration = 19'000,
                         .shortJumpSpeed = 70'000,
                         .coyoteTicks = 4,
                         .jumpBufferTicks = 3,
                         .airJumps = 1,
                         .wallJump = true,
                         .cornerAssist = 700};
    sim::Jumper hero{{20'000, 0, 2500, 2900}};
    beforeTicks();
    std::uint64_t hash = 14695981039346656037U;
    for (int tick = 0; tick < 50'000; ++tick) {
        hero = sim::leap(sim::SideView(venue), feel, hero,
                         {{tick / 97 % 3 - 1, tick / 41 % 3 - 1}, tick % 113 < tick % 29})
                   .after;
        for (const int value : {hero.box.left, hero.box.top, hero.vx, hero.vy})
            hash = (hash ^ static_cast<std::uint32_t>(value)) * 1099511628211U;
    }
    return hash;
}

inline constexpr std::uint64_t kGoldenSide = 18333643488651975517U;
inline constexpr std::uint64_t kGoldenGame = 4388096224951417606U;
inline constexpr std::uint64_t kGoldenSwept = 2829887763915583033U;
inline constexpr std::uint64_t kGoldenAmongShapes = 12601256727899007729U;
inline constexpr std::uint64_t kGoldenClassic = 1608300571011785235U;

} // namespace wallsnap::test
