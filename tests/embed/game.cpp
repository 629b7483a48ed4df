// Plays an exported level with the keys of a trace, and compares each tick with what the editor gave.
//
//     game LEVEL.sim TRACE
//
// A line of the trace has the keys up, down, left, right and action, and then the hero's centre in pixels.
#include <wallsnap/sim/playthrough.h>

#include <algorithm>
#include <fstream>
#include <iostream>

namespace sim = wallsnap::sim;

namespace {

const sim::Box& heroIn(const sim::Playthrough& game) {
    const std::vector<sim::Character>& characters = game.troupe().scene.characters;
    const auto hero = std::ranges::find(characters, sim::Role::Hero, &sim::Character::role);
    return game.state().bodies.at(static_cast<std::size_t>(hero - characters.begin())).box;
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 3) {
        std::cerr << "Usage: game LEVEL.sim TRACE\n";
        return 2;
    }
    std::ifstream file(argv[1]);
    sim::Playthrough game(sim::readLevels(file, argv[1]));

    std::ifstream trace(argv[2]);
    sim::Input keys;
    sim::GameTrace seen; // Probes, snaps, coins and jumps: what a game makes its sounds from.
    for (double x = 0, y = 0; trace >> keys.up >> keys.down >> keys.left >> keys.right >> keys.action >> x >> y;) {
        game.step(keys, seen);
        if (heroIn(game).centreX() != x * sim::kPixel || heroIn(game).centreY() != y * sim::kPixel) {
            std::cerr << "Tick " << game.state().tick << " differs\n";
            return 1;
        }
    }
    const bool won = game.state().status == sim::Status::Won;
    std::cout << game.state().tick << " ticks agree, and " << game.level().name
              << (won ? " is won\n" : " is not won\n");
    return won && trace.eof() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
