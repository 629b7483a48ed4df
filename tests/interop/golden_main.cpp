// Exits 1 if a golden hash differs, and 2 if walking allocates.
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
        test::goldenHash(sim::Stepper::Classic) != test::kGoldenClassic)
        return 1;
    sim::Terrain terrain({8, 8, 16, 16});
    terrain.set({3, 3}, sim::Cell::Blocked);
    const sim::Gait gait{700, sim::Diagonal::Full, 2000, {{{900, 900}, {3000, 900}, {900, 5000}, {2000, 2000}}}};
    sim::Walker walker{{0, 0, 900, 900}};
    const std::size_t before = allocations;
    for (int tick = 0; tick < 10'000; ++tick)
        walker = sim::walk(terrain.grid(), static_cast<sim::Stepper>(tick / 5000), gait, walker,
                           {tick / 37 % 3 - 1, tick / 23 % 3 - 1})
                     .after;
    return before > 0 && allocations == before ? 0 : 2;
}
