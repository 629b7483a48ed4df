#include "dungeons.h"

#include "names.h"

#include <deque>

namespace wallsnap::test {
namespace {

constexpr int kNoWay = INT32_MAX;
constexpr std::array<CellPos, 5> kMoves{{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// For each cell, the steps over open cells to `goal`.
std::vector<int> stepsTo(const sim::Space& terrain, CellPos goal) {
    const CellRect extent = extentOf(terrain.shape());
    std::vector<int> steps(extent.count(), kNoWay);
    steps[extent.indexOf(goal)] = 0;
    for (std::deque<CellPos> open{goal}; !open.empty(); open.pop_front()) {
        for (const CellPos move : kMoves) {
            const CellPos next{open.front().col + move.col, open.front().row + move.row};
            if (terrain.grid().walkable(next) && steps[extent.indexOf(next)] == kNoWay) {
                steps[extent.indexOf(next)] = steps[extent.indexOf(open.front())] + 1;
                open.push_back(next);
            }
        }
    }
    return steps;
}

std::vector<CellPos> shortestWay(const sim::Space& terrain, CellPos from, CellPos to) {
    const std::vector<int> steps = stepsTo(terrain, to);
    const auto stepsAt = [&](CellPos cell) { return steps[extentOf(terrain.shape()).indexOf(cell)]; };
    std::vector<CellPos> way{from};
    while (way.back() != to)
        for (const CellPos move : kMoves)
            if (const CellPos next{way.back().col + move.col, way.back().row + move.row};
                stepsAt(next) < stepsAt(way.back()))
                way.push_back(next);
    return way;
}

/// The keys of a walk, last first: `move` was held from tick `since` on.
struct Held {
    std::shared_ptr<const Held> before;
    CellPos move;
    int since = 0;
};

InputLog keysOf(const Held& last, int ticks) {
    InputLog keys = last.before ? keysOf(*last.before, last.since) : InputLog();
    keys.add({last.move.row == -1, last.move.row == 1, last.move.col == -1, last.move.col == 1}, ticks - last.since);
    return keys;
}

} // namespace

sim::Character& join(Cast& cast, const std::string& kind, const sim::Box& box, sim::Subpixels speed) {
    const std::map<std::string, sim::Role> roles{
        {"hero", sim::Role::Hero}, {"goal", sim::Role::Goal}, {"patrol", sim::Role::Patrol}};
    sim::Character& character = cast.scene.characters.emplace_back();
    character.id = static_cast<int>(cast.scene.characters.size());
    character.role = roles.at(kind);
    character.start = box;
    character.gait.speed = speed;
    character.gait.sizes.fill(box.size());
    character.harmful = character.role == sim::Role::Patrol;
    cast.keys.push_back(Key{static_cast<std::uint32_t>(character.id)});
    cast.kinds.push_back(&kindNamed(kind));
    return character;
}

Dungeon generatedDungeon(int cols, int rows, int patrols, std::uint32_t seed) {
    constexpr int kPlot = 10;
    Dice dice(seed);
    QStringList cells(rows, QString(cols, '#'));
    const auto dig = [&cells](const CellRect& area) {
        forEachCell(area, [&](CellPos cell) { cells[cell.row][cell.col] = '.'; });
    };
    const auto within = [&dice](const CellRect& area) {
        return CellPos{dice.roll(area.col, area.right() - 1), dice.roll(area.row, area.bottom() - 1)};
    };
    const CellRect plots{0, 0, cols / kPlot, rows / kPlot};
    std::vector<CellRect> rooms;
    forEachCell(plots, [&](CellPos plot) {
        const CellPos size{dice.roll(3, kPlot - 2), dice.roll(3, kPlot - 2)};
        const CellPos corner =
            within({plot.col * kPlot + 1, plot.row * kPlot + 1, kPlot - 1 - size.col, kPlot - 1 - size.row});
        dig(rooms.emplace_back(CellRect{corner.col, corner.row, size.col, size.row}));
    });
    // Each room is joined to one before it, and now and then to both.
    forEachCell(plots, [&](CellPos plot) {
        const bool left = plot.row == 0 || (plot.col > 0 && dice.oneIn(2));
        const bool both = dice.oneIn(6);
        for (const auto& [other, wanted] :
             {std::pair{CellPos{plot.col - 1, plot.row}, left}, {{plot.col, plot.row - 1}, !left}}) {
            if (!plots.contains(other) || !(wanted || both))
                continue;
            const CellPos from = within(rooms[plots.indexOf(plot)]);
            const CellPos to = within(rooms[plots.indexOf(other)]);
            dig(CellRect::spanning(from, {to.col, from.row}));
            dig(CellRect::spanning({to.col, from.row}, to));
        }
    });

    Dungeon dungeon{terrainFrom(cells), {}};
    const sim::Grid grid = dungeon.terrain.grid();
    const auto boxIn = [&grid](CellPos cell, int px) {
        return sim::Box::around(grid.boxOf(cell).centreX(), grid.boxOf(cell).centreY(),
                                {sim::pixels(px), sim::pixels(px)});
    };
    const sim::Box start = boxIn(within(rooms.front()), dice.pick(std::array{8, 10, 12, 12, 12, 14}));
    sim::Character& hero = join(dungeon.cast, "hero", start,
                                toSubpixels(dice.pick(std::array{1.0, 1.25, 1.5, 1.7, 2.0, 2.0, 2.3, 2.5, 3.0, 3.33})));
    hero.gait.diagonal = dice.oneIn(2) ? sim::Diagonal::Normalized : sim::Diagonal::Full;
    const CellPos end = within(rooms.back());
    join(dungeon.cast, "goal", boxIn(end, 16));
    // Most patrols are put where the hero must pass: on a shortest way to the goal.
    std::vector<CellPos> shortest = shortestWay(dungeon.terrain, grid.cellsUnder(start).first, end);
    shortest.erase(shortest.begin(), shortest.begin() + 4); // Not on top of the hero.
    for (int i = 0; i < patrols; ++i) {
        const CellPos cell = dice.oneIn(4) ? within(dice.pick(rooms)) : dice.pick(shortest);
        const sim::Box box = boxIn(cell, dice.pick(std::array{10, 12, 12, 14}));
        // None walks across a corridor, which it would plug for good.
        const bool across = grid.walkable({cell.col - 1, cell.row}) || grid.walkable({cell.col + 1, cell.row});
        const bool down = grid.walkable({cell.col, cell.row - 1}) || grid.walkable({cell.col, cell.row + 1});
        join(dungeon.cast, "patrol", box, toSubpixels(dice.pick(std::array{0.5, 0.75, 1.0, 1.0, 1.3, 1.5, 2.0})))
            .direction = kDirections[static_cast<std::size_t>(dice.roll(down ? 0 : 2, across ? 3 : 1))];
    }
    return dungeon;
}

Dungeon fieldOfGoals(int side, int goals) {
    Dice dice(1);
    Dungeon dungeon{terrainFrom(QStringList(side, QString(side, '.'))), {}};
    join(dungeon.cast, "hero", {sim::pixels(2), sim::pixels(2), sim::pixels(12), sim::pixels(12)}, sim::pixels(2));
    for (int i = 0; i < goals; ++i)
        join(dungeon.cast, "goal", dungeon.terrain.grid().boxOf({dice.roll(2, side - 1), dice.roll(2, side - 1)}));
    return dungeon;
}

Dungeon fieldOfPens(int side, int patrols) {
    constexpr int kPenCols = 20;
    Dice dice(1);
    Dungeon dungeon = fieldOfGoals(side, 0);
    const sim::Grid grid = dungeon.terrain.grid();
    join(dungeon.cast, "goal", grid.boxOf({side - 1, side - 1}));
    const int across = (side - 4) / kPenCols;
    for (int i = 0; i < patrols; ++i) {
        const CellRect pen{2 + i % across * kPenCols, 4 + i / across * 2, dice.roll(2, kPenCols - 2), 1};
        forEachCell(pen.grown(1), [&](CellPos cell) {
            dungeon.terrain.set(cell, pen.contains(cell) ? sim::Cell::Walkable : sim::Cell::Blocked);
        });
        join(dungeon.cast, "patrol", grid.boxOf({pen.col, pen.row}), dice.roll(100, 600)).direction =
            sim::Direction::Right;
    }
    return dungeon;
}

std::optional<InputLog> witnessFor(const Dungeon& dungeon) {
    constexpr int kStepsBehind = 15;
    constexpr int kPatienceTicks = 1000;
    const std::vector<sim::Character>& all = dungeon.cast.scene.characters;
    const sim::Grid grid = dungeon.terrain.grid();
    const std::vector<int> steps = stepsTo(dungeon.terrain, grid.cellsUnder(all[1].start).first);
    const sim::Scene patrols{dungeon.cast.scene.stepper, 0, {all.begin() + 2, all.end()}};
    sim::State state = sim::start(patrols);
    sim::Space terrain = dungeon.terrain;
    sim::Trace trace;
    std::vector<std::pair<sim::Box, std::shared_ptr<const Held>>> places{{all[0].start, std::make_shared<Held>()}};
    const CellRect pixels{0, 0, grid.shape().cols * grid.shape().cellWidthPx,
                          grid.shape().rows * grid.shape().cellHeightPx};
    std::vector<int> lastHeldAt(pixels.count(), -1);
    int fewest = kNoWay - kStepsBehind;
    for (int tick = 0, deadline = kPatienceTicks; tick < deadline && !places.empty(); ++tick) {
        sim::step(patrols, terrain, state, {}, trace);

        for (const auto& [box, held] : std::exchange(places, {})) {
            for (const CellPos move : kMoves) {
                const sim::Box next = sim::advance(grid, patrols.stepper, all[0].gait, {box}, {move.col, move.row}).box;
                const int toGo = steps[extentOf(grid.shape()).indexOf(grid.cellsUnder(next).first)];
                int& heldAt = lastHeldAt[pixels.indexOf({next.left / sim::kPixel, next.top / sim::kPixel})];
                if (toGo > fewest + kStepsBehind || heldAt == tick ||
                    std::ranges::any_of(state.bodies,
                                        [&next](const sim::Body& body) { return body.box.overlaps(next); }))
                    continue;
                heldAt = tick;
                places.emplace_back(next, move == held->move ? held : std::make_shared<Held>(Held{held, move, tick}));
                if (next.overlaps(all[1].start))
                    return keysOf(*places.back().second, tick + 1);
                if (toGo < fewest)
                    std::tie(fewest, deadline) = std::pair(toGo, tick + kPatienceTicks);
            }
        }
    }
    return std::nullopt;
}

} // namespace wallsnap::test
