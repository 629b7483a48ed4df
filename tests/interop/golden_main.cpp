// Exits 1 if a golden hash differs, and 2 if walking or leaping allocates.
#include "golden_run.h"

#include <cstdlib>

namespace {
std::size_t allocations = 0;
} // namespace

void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}

int main() {
    using namespace wallsnap;
    if (test::goldenHash(sim::Stepper::Swept) != test::kGoldenSwept ||
        test::goldenHash(sim::Stepper::Classic) != test::kGoldenClassic ||
        test::goldenHash<sim::Space>(sim::Stepper::Swept) != test::kGoldenAmongShapes ||
        test::goldenGameHash() != test::kGoldenGame)
        return 1;
    std::size_t beforeLeaping = 0;
    if (test::goldenSideHash([&] { beforeLeaping = allocations; }) != test::kGoldenSide)
        return 1;
    if (allocations != beforeLeaping)
        return 2;
    sim::Terrain terrain({8, 8, 16, 16});
    terrain.set({3, 3}, sim::Cell::Blocked);
    const sim::Gait gait{700, sim::Diagonal::Full, 2000, {{{900, 900}, {3000, 900}, {900, 5000}, {2000, 2000}}}};
    sim::Walker walker{{0, 0, 900, 900}};
    sim::Space space(terrain.shape());
    const sim::Path star{{2000, 0}, {9000, 9000}, {0, 3000}, {9000, 2000}, {1000, 9000}};
    space.shapes() = sim::Shapes(
        space.shape(), {{std::make_shared<const sim::Form>(sim::Form::area(star)), {6000, 0}},
                        {std::make_shared<const sim::Form>(sim::Form::area(sim::ellipseIn({0, 9000, 9000, 5000})))}});
    const sim::Venue venue = test::goldenVenue();
    const std::size_t before = allocations;
    int contacts = 0;
    sim::Walker among = walker;
    for (int turn = 0; turn < 10'000; ++turn) {
        const sim::Heading heading{turn / 37 % 3 - 1, turn / 23 % 3 - 1};
        const sim::Walk walk = sim::walk(space.walls(), sim::Stepper::Swept, gait, among, heading);
        const std::optional<sim::Contact> contact =
            walk.alongX ? sim::contactOf(space.walls(), *walk.alongX) : std::nullopt;
        contacts += contact && contact->shape != nullptr ? 1 : 0;
        among = sim::advance(space.walls(), sim::Stepper::Swept, gait, among, heading);
    }
    for (int tick = 0; tick < 10'000; ++tick)
        walker = sim::walk(terrain.grid(), static_cast<sim::Stepper>(tick / 5000), gait, walker,
                           {tick / 37 % 3 - 1, tick / 23 % 3 - 1})
                     .after;
    for (int tick = 0; tick < 10'000; ++tick)
        walker = sim::walk(venue, tick, gait, walker, {tick / 61 % 3 - 1, tick / 47 % 3 - 1}).after;
    return contacts > 100 && before > 0 && allocations == before ? 0 : 2;
}
