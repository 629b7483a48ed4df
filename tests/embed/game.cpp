// Walks a hero over the game's own grid, and compares each tick with what the editor's stepper gave.
#include <wallsnap/sim/walker.h>

#include <fstream>
#include <iostream>
#include <string_view>

namespace sim = wallsnap::sim;

int main(int argc, char** argv) {
    constexpr std::string_view kLevel = "##########"
                                        "#........#"
                                        "#........#"
                                        "#....#...#"
                                        "#........#"
                                        "#........#"
                                        "##########";
    std::vector<std::uint8_t> cells;
    for (const char c : kLevel)
        cells.push_back(c == '#' ? 1 : 0);
    const sim::Grid grid(cells, {.cols = 10, .rows = 7, .cellWidthPx = 16, .cellHeightPx = 16});
    const sim::Gait gait{.speed = sim::pixels(3)};
    sim::Walker hero{sim::Box::around(sim::pixels(24), sim::pixels(24), {sim::pixels(12), sim::pixels(12)})};

    std::ifstream trace(argc > 1 ? argv[1] : "");
    int ticks = 0;
    sim::Heading keys;
    for (int x = 0, y = 0; trace >> keys.dx >> keys.dy >> x >> y; ++ticks) {
        hero = sim::advance(grid, sim::Stepper::Swept, gait, hero, keys);
        if (hero.box.centreX() != sim::pixels(x) || hero.box.centreY() != sim::pixels(y)) {
            std::cerr << "Tick " << ticks + 1 << " differs\n";
            return 1;
        }
    }
    std::cout << ticks << " ticks agree\n";
    return ticks > 0 && trace.eof() ? 0 : 1;
}
