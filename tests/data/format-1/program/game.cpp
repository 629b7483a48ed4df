// Written against release 1, and never to be changed. It takes every struct apart and switches over every enumeration,
// so a new field or enumerator in a released header stops it from compiling.
#include <wallsnap/sim/geometry.h>
#include <wallsnap/sim/grid.h>
#include <wallsnap/sim/stepper.h>
#include <wallsnap/sim/walker.h>
#include <wallsnap/sim/world.h>

#include <iostream>
#include <string_view>

namespace {

using namespace wallsnap::sim;

// clang-format off
char letter(Axis v) { switch (v) { case Axis::X: return 'x'; case Axis::Y: return 'y'; case Axis::None: return '-'; } return '?'; }
char letter(Direction v) { switch (v) { case Direction::Up: return 'u'; case Direction::Down: return 'd'; case Direction::Left: return 'l'; case Direction::Right: return 'r'; } return '?'; }
char letter(Cell v) { switch (v) { case Cell::Walkable: return '.'; case Cell::Blocked: return '#'; case Cell::Breakable: return '*'; } return '?'; }
char letter(Stepper v) { switch (v) { case Stepper::Swept: return 's'; case Stepper::Classic: return 'c'; } return '?'; }
char letter(Corner v) { switch (v) { case Corner::TopLeft: return 'q'; case Corner::TopRight: return 'e'; case Corner::BottomLeft: return 'z'; case Corner::BottomRight: return 'c'; } return '?'; }
char letter(Diagonal v) { switch (v) { case Diagonal::Full: return 'f'; case Diagonal::Normalized: return 'n'; } return '?'; }
char letter(Role v) { switch (v) { case Role::Hero: return 'H'; case Role::Patrol: return 'P'; case Role::Ball: return 'B'; case Role::Paddle: return 'D'; case Role::Goal: return 'G'; } return '?'; }
char letter(Status v) { switch (v) { case Status::Playing: return 'p'; case Status::Won: return 'w'; case Status::Lost: return 'l'; } return '?'; }
char letter(EventKind v) { switch (v) { case EventKind::Snap: return 's'; case EventKind::Assist: return 'a'; case EventKind::InWall: return 'i'; case EventKind::Launch: return 'l'; case EventKind::Bounce: return 'b'; case EventKind::Paddle: return 'p'; case EventKind::Break: return 'k'; case EventKind::LifeLost: return 'x'; case EventKind::Goal: return 'g'; } return '?'; }
// clang-format on

template <typename... Values>
void print(const Values&... values) {
    ((std::cout << values << ' '), ...);
}

void show(const Box& box) {
    const auto [left, top, width, height] = box;
    print(left, top, width, height);
}

void show(const Move& move) {
    const auto [wanted, arrived, probes, hit, cut, axis, side, snapped] = move;
    const auto [cells, verdicts] = probes;
    const auto [first, last] = cells;
    const auto [col, row] = hit;
    show(wanted);
    show(arrived);
    print(first.col, last.row, verdicts[0], col, row, cut, letter(axis), letter(side), snapped);
    for (const Corner corner : kCorners)
        print(letter(corner), probes.cell(corner).col, probes.walkable(corner));
    std::cout << "|\n";
}

void walkAbout(const Grid& grid, Stepper stepper) {
    const Gait gait{pixels(3), Diagonal::Normalized, pixels(4), {}};
    const auto [speed, diagonal, cornerAssist, sizes] = gait;
    const auto [width, height] = sizes[0];
    print(letter(stepper), speed, letter(diagonal), cornerAssist, width, height, gait.sizeFacing(Direction::Up).width);
    Walker walker{Box::around(pixels(24), pixels(24), {pixels(12), pixels(12)}), Direction::Down};
    show(stand(grid, stepper, walker.box));
    for (int tick = 0; tick < 60; ++tick) {
        const auto [dx, dy] = Heading{1, tick < 12 ? 1 : 0};
        const auto [after, alongY, alongX, assist] = walk(grid, stepper, gait, walker, {dx, dy});
        walker = advance(grid, stepper, gait, walker, {dx, dy});
        const auto [box, facing] = after;
        if (tick % 10 == 9) {
            print(walker == after, box.centreX(), box.centreY(), letter(facing), alongY.has_value(),
                  assist.has_value());
            show(alongX.value_or(Move{}));
        }
    }
    show(resized(grid, stepper, walker.box, {pixels(15), pixels(15)}));
    std::cout << "|\n";
}

void playAGame(Terrain terrain) {
    const auto character = [](Role role, int x, int y, int width, bool harmful) {
        return Character{x,
                         role,
                         {pixels(x), pixels(y), pixels(width), pixels(8)},
                         {},
                         Direction::Left,
                         {pixels(2), pixels(-3)},
                         harmful};
    };
    const Scene scene{Stepper::Swept,
                      5,
                      {character(Role::Hero, 20, 68, 8, false), character(Role::Patrol, 70, 68, 8, true),
                       character(Role::Paddle, 40, 86, 24, false), character(Role::Ball, 48, 76, 8, false),
                       character(Role::Goal, 130, 20, 8, false)}};
    const auto& [stepper, spare, characters] = scene;
    for (const auto& [id, role, box, gait, direction, launch, harmful] : characters) {
        const auto [x, y] = launch;
        print(letter(stepper), spare, id, letter(role), box.right(), gait.speed, letter(direction), x, y, harmful);
    }
    std::cout << "|\n";
    State state = start(scene);
    Trace trace;
    for (int i = 0; i < 4 * kTicksPerSecond && state.status == Status::Playing; ++i) {
        const Input input{i > 40, false, false, i > 70, i % 30 == 1, pixels(60)};
        const auto [up, down, left, right, action, pointerX] = input;
        step(scene, terrain, state, {up, down, left, right, action, pointerX}, trace);
        const auto& [moves, events] = trace;
        const auto& [mover, move] = moves.front();
        for (const auto& [body, kind, side, cell, distance] : events)
            if (kind != EventKind::Snap)
                std::cout << state.tick << ' ' << body << letter(kind) << letter(side) << cell.col << ',' << cell.row
                          << ' ' << distance << ' ' << mover << letter(move.axis) << input.heading().dx << '\n';
    }
    const auto& [tick, lives, status, bodies] = state;
    print(tick, lives, letter(status), terrain.breakableCount());
    for (const auto& [box, velocity, facing, direction, waiting] : bodies)
        print(box.left, box.bottom(), velocity.x, letter(facing), letter(direction), waiting);
    std::cout << "|\n";
}

} // namespace

int main() {
    // A game's own grid may hold any byte but zero as a wall.
    constexpr std::string_view kLevel = "##########"
                                        "#........#"
                                        "#....*...#"
                                        "#...**...#"
                                        "#........#"
                                        "#........#"
                                        "##########";
    const GridShape shape{10, 7, 16, 16, {0, 0}};
    const auto [cols, rows, cellWidthPx, cellHeightPx, origin] = shape;
    std::vector<std::uint8_t> bytes;
    Terrain terrain(shape);
    for (const char c : kLevel) {
        const auto index = static_cast<int>(bytes.size());
        terrain.set({index % cols, index / cols},
                    c == '.' ? Cell::Walkable : (c == '#' ? Cell::Blocked : Cell::Breakable));
        bytes.push_back(c == '.' ? 0 : static_cast<std::uint8_t>(c * 3));
    }
    const Grid grid(bytes, shape);
    const Box box{pixels(20), pixels(50), 12 * kPixel, 12 * kPixel};
    print(rows, cellWidthPx, cellHeightPx, origin.col, shape.contains({9, 6}), shape.indexOf({1, 1}), shape.cellCount(),
          grid.shape() == terrain.shape(), grid.cellWidth(), grid.cellHeight(), grid.colAt(-1), grid.rowAt(pixels(16)),
          grid.walkable({4, 3}), grid.isClear(box), grid.firstWall(grid.cellsUnder(grid.boxOf({4, 3}))).has_value(),
          letter(terrain.at({4, 3})), letter(terrain.grid().at({-1, 0})), terrain.bytes().size(),
          box.overlaps(box.moved(Axis::Y, box.size().height)), isClassicSafe(shape, box, pixels(2)));
    show(sweep(grid, box, Axis::X, pixels(90)));
    show(classicMove(grid, box, Axis::X, pixels(90), {1, 3}));
    walkAbout(grid, Stepper::Swept);
    walkAbout(grid, Stepper::Classic);
    playAGame(terrain);
}
