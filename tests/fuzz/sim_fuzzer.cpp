#include <wallsnap/sim/inner.h>

#include <cstdlib>
#include <sstream>

/// Whatever is read must play, and must be written as something that reads.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    namespace sim = wallsnap::sim;
    std::istringstream file(std::string(data, size));
    std::vector<sim::Level> levels;
    try {
        levels = sim::readLevels(file, "levels");
    } catch (const std::runtime_error&) {
        return 0;
    }
    if (std::ranges::any_of(levels, [](const sim::Level& level) { return level.walls.shape().cellCount() > 100'000; }))
        return 0;
    std::istringstream saved(sim::formatLevels(levels));
    if (sim::readLevels(saved, "saved").size() != levels.size())
        std::abort();
    sim::Playthrough game(std::move(levels));
    sim::GameTrace trace;
    for (int tick = 0; tick < 40; ++tick)
        game.step({tick % 16 < 4, tick % 16 > 12, tick > 30, tick < 24, tick % 8 < 5}, trace);
    return 0;
}
