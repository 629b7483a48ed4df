#pragma once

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

inline constexpr std::uint64_t kGoldenSwept = 2829887763915583033U;
inline constexpr std::uint64_t kGoldenAmongShapes = 12601256727899007729U;
inline constexpr std::uint64_t kGoldenClassic = 1608300571011785235U;

} // namespace wallsnap::test
