// A game written against release 2. It uses each header that came with it, and reads the .sim files of its folder.
#include <wallsnap/sim/fixtures.h>
#include <wallsnap/sim/form.h>
#include <wallsnap/sim/free_place.h>
#include <wallsnap/sim/game.h>
#include <wallsnap/sim/levels.h>
#include <wallsnap/sim/platformer.h>
#include <wallsnap/sim/playthrough.h>
#include <wallsnap/sim/rail.h>
#include <wallsnap/sim/shapes.h>
#include <wallsnap/sim/space.h>
#include <wallsnap/sim/venue.h>
#include <wallsnap/sim/walls.h>

#include <fstream>
#include <iostream>
#include <sstream>

using namespace wallsnap::sim;

std::ostream& operator<<(std::ostream& out, const Box& box) {
    return out << box.left << ',' << box.top << ' ' << box.width << 'x' << box.height;
}

const char* nameOf(ThingRole role) {
    switch (role) {
    case ThingRole::Checkpoint: return "checkpoint";
    case ThingRole::Coin: return "coin";
    case ThingRole::Key: return "key";
    case ThingRole::Gate: return "gate";
    case ThingRole::Spring: return "spring";
    case ThingRole::Warp: return "warp";
    }
    return "";
}

const char* nameOf(TakeOff takeOff) {
    switch (takeOff) {
    case TakeOff::None: return "none";
    case TakeOff::Jump: return "jump";
    case TakeOff::WallJump: return "wall jump";
    case TakeOff::AirJump: return "air jump";
    case TakeOff::Drop: return "drop";
    }
    return "";
}

void playExported(const std::string& name) {
    std::ifstream file(name + ".sim");
    Playthrough game(readLevels(file, name));
    std::ifstream replay(name + ".replay");
    GameTrace trace;
    for (std::string line, keys; std::getline(replay, line);) {
        int ticks = 0;
        std::istringstream(line) >> ticks >> keys;
        const auto holds = [&keys](const char* key) { return keys.find(key) != std::string::npos; };
        while (ticks-- > 0) {
            game.step({holds("up"), holds("down"), holds("left"), holds("right"), holds("action")}, trace);
            for (const auto& [role, body, thing, id] : trace.deeds)
                std::cout << game.state().tick << ' ' << nameOf(role) << ' ' << id << '\n';
            for (const auto& [body, takeOff] : trace.takeOffs)
                std::cout << game.state().tick << ' ' << nameOf(takeOff) << '\n';
        }
    }
    const auto& [map, walls, fixtures, troupe, passages] = game.level();
    std::cout << map << ": won " << (game.state().status == Status::Won) << ", coins " << game.state().coins << ", left "
              << game.venue().coinsLeft() << ", at " << game.state().bodies[0].box << ", " << walls.wallCount()
              << " cells, " << walls.shapes().size() << " shapes, " << passages.size() << " passages, "
              << game.troupe().scene.characters.size() << " characters\n";
    for (const Mover& mover : fixtures->movers)
        std::cout << "mover " << mover.id << ' ' << movedBy(mover.box, mover.rail.offsetAt(game.state().clock)) << '\n';
}

void buildOneByHand() {
    Space space({.cols = 12, .rows = 6, .cellWidthPx = 16, .cellHeightPx = 16});
    for (int col = 0; col < 12; ++col)
        space.set({col, 5}, Cell::Blocked);
    const Box tile{0, 0, pixels(16), pixels(16)};
    const auto shared = [](Form form) { return std::make_shared<const Form>(std::move(form)); };
    space.shapes() = Shapes(space.shape(), {{shared(Form::area({{0, pixels(16)}, {pixels(16), 0}, {pixels(16), pixels(16)}})), {pixels(48), pixels(64)}},
                                            {shared(Form::area(ellipseIn(tile))), {pixels(96), pixels(8)}},
                                            {shared(Form::area(capsuleIn({0, 0, pixels(8), pixels(20)}))), {pixels(140), 0}},
                                            {shared(Form::lines({{0, 0}, {0, pixels(30)}})), {pixels(170), pixels(50)}}});
    const Box start{pixels(4), pixels(10), pixels(12), pixels(12)};
    const Move move = sweep(space.walls(), start, Axis::X, pixels(150));
    std::cout << move.arrived << ", slanted " << contactOf(space.walls(), move)->edge.isSlanted() << '\n'
              << advance(space.walls(), Stepper::Swept, {}, {move.arrived}, {1, 1}).box << '\n'
              << *nearestFreePlace(space.walls(), movedBy(start, {pixels(93), 0})) << '\n';

    Fixtures fixtures;
    fixtures.things.push_back({.id = 7, .role = ThingRole::Coin, .box = {pixels(30), pixels(70), pixels(8), pixels(8)}});
    fixtures.movers.push_back({8, MoverRole::Ledge, Direction::Up, {{shared(Form::area(rectangleIn(tile))), {pixels(112), pixels(40)}}},
                               movedBy(tile, {pixels(112), pixels(40)}), Rail({{0, 0}, {pixels(20), 0}}, Rail::Manner::ToAndFro, kPixel)});
    Venue venue(space, Stepper::Swept, std::make_shared<const Fixtures>(fixtures));
    const Feel feel{.jumpSpeed = 4 * kPixelATick, .airJumps = 1};
    Jumper jumper{start};
    for (int tick = 1; tick <= 90; ++tick) {
        const SideView view(venue, tick);
        jumper.box = carried(view, feel, jumper).box;
        const Leap made = leap(view, feel, jumper, {{1, 0}, tick % 40 > 30});
        jumper = tick == 80 ? sprung(made.after, 2 * kPixelATick) : made.after;
        if (made.takeOff != TakeOff::None || tick % 30 == 0)
            std::cout << tick << ' ' << nameOf(made.takeOff) << ' ' << jumper.box << ' ' << isGrounded(view, jumper)
                      << hasFallenOut(view, jumper.box) << '\n';
    }

    const Troupe troupe{{.characters = {{.start = movedBy(start, {0, pixels(58)})}}}, {{.feel = feel}}, Movement::Platformer};
    GameState state = wallsnap::sim::start(troupe);
    GameTrace trace;
    while (state.tick < 20)
        step(troupe, venue, state, {.right = true}, trace);
    std::cout << state.coins << ' ' << venue.isGone(0) << ' ' << state.bodies[0].box << '\n';
}

int main() {
    for (const char* name : {"cliffs", "orchard", "adventure/yard", "own-game/cave"})
        playExported(name);
    buildOneByHand();
}
