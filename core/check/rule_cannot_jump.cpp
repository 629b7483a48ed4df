#include "rules.h"

#include "jump_figures.h"
#include "object_edits.h"
#include "side_judgement.h"

#include <cmath>

namespace wallsnap {
namespace {

int wayOf(const Shortfall& jump) {
    return jump.to.left >= jump.from.left ? 1 : -1;
}

/// The first cell under the feet of a hero that has just got there.
CellPos cellOfLanding(const Shortfall& jump, const sim::Grid& grid) {
    const sim::Box& to = jump.to;
    const bool isAFloor = jump.aim == Shortfall::Aim::Ledge || jump.aim == Shortfall::Aim::MovingPlatform;
    const sim::Subpixels x = to.left == jump.from.left ? to.centreX() : (wayOf(jump) > 0 ? to.right() - 1 : to.left);
    return {grid.colAt(x), grid.rowAt(isAFloor ? to.bottom() : to.top)};
}

/// The first cell beyond the floor that it takes off from, at the height of that floor.
CellPos cellOfBrink(const Shortfall& jump, const sim::Grid& grid) {
    return {grid.colAt(wayOf(jump) > 0 ? jump.from.left + 1 : jump.from.right() - 2), grid.rowAt(jump.from.bottom())};
}

std::vector<Fix> fixesOfWalls(const Shortfall& jump, const sim::Grid& grid, const JumpShape& shape) {
    const auto painting = [](const std::string& label, const std::vector<CellPos>& cells) {
        return Fix{label, [cells](Level& level) { paintCells(level, cells, kindNamed("wall")); }};
    };
    const CellPos landing = cellOfLanding(jump, grid);
    const CellPos brink = cellOfBrink(jump, grid);
    std::vector<Fix> fixes;
    if (jump.isTooHigh) {
        const int rows = std::max(1, static_cast<int>(shape.heightPx / grid.shape().cellHeightPx));
        for (const int away : {1, 2})
            fixes.push_back(painting(
                "Add a step",
                {{landing.col - away * wayOf(jump), landing.row + std::min(rows, (brink.row - landing.row + 1) / 2)}}));
        return fixes;
    }
    const int least = (jump.by + grid.cellWidth() - 1) / grid.cellWidth();
    int depth = 1; // Of the ground that it goes on from.
    while (grid.shape().contains({brink.col, brink.row + depth}) &&
           !grid.walkable({brink.col - wayOf(jump), brink.row + depth}))
        ++depth;
    for (const int cols : {least + 1, least}) { // The least would leave a jump that works from a tick or two.
        std::vector<CellPos> cells;
        forEachCell({0, 0, cols, depth}, [&](CellPos at) {
            cells.push_back({brink.col + at.col * wayOf(jump), brink.row + at.row});
        });
        fixes.push_back(
            painting("Narrow the gap by " + std::to_string(cols) + (cols == 1 ? " tile" : " tiles"), cells));
    }
    return fixes;
}

std::vector<Fix> fixesOfTheHero(const Shortfall& jump, Key hero, const sim::Feel& feel, const JumpShape& shape,
                                int tilePx) {
    std::vector<Fix> fixes;
    const auto offer = [&](const std::string& label, const std::vector<Property>& properties) {
        fixes.push_back({label, [hero, properties](Level& level) { setFeel(level, {hero}, properties); }});
    };
    const double width = toPixels(std::abs(jump.to.left - jump.from.left));
    for (const double spare : {1, 3}) {
        if (jump.isTooHigh) {
            const double tiles = std::floor(4 * (shape.heightPx + toPixels(jump.by)) / tilePx + spare) / 4;
            offer("Jump " + formatNumber(tiles) + " tiles high",
                  propertiesFor({tiles * tilePx, std::max(2, shape.ticksToTop)}, feel));
        } else if (width > toPixels(jump.by)) {
            // A fifth more than it needs, for the same reason as with a gap; or else, where that overshoots, a little.
            const double margin = spare == 1 ? 1.2 : 1.05;
            const double speed =
                std::ceil(10 * fromPace(feel.speed) * width / (width - toPixels(jump.by)) * margin) / 10;
            offer("Run at " + formatNumber(speed) + " px a tick", {feelProperty("speed", speed)});
        }
    }
    return fixes;
}

/// Whether the search then gets the hero to where that jump was to end.
bool mends(const Evidence& evidence, const Shortfall& jump, const Fix& fix) {
    Level level = evidence.level;
    fix.apply(level);
    const sim::Box& to = jump.to;
    const Key mark = addCharacter(
        level, kindNamed("goal"),
        {toPixels(wayOf(jump) > 0 ? to.right() : to.left - sim::kPixel),
         toPixels(jump.aim == Shortfall::Aim::Ledge ? to.bottom() - sim::kPixel : to.top - sim::kPixel), 1, 1});
    if (level.game && !level.game->conventions) { // Else that would be no goal.
        Game game = *level.game;
        game.rules.insert(game.rules.begin(), {.selector = {.object = "goal"}, .is = "goal"});
        level.game = share(std::move(game));
    }
    Atlas atlas = evidence.atlas();
    Interpretation meaning = evidence.meaning;
    const Change change = reinterpret(meaning, std::move(level));
    (void)atlas.update(evidence.map, meaning, change);
    const std::optional<std::size_t> goal = atlas.cast(evidence.map).indexOf(mark);
    return goal && findsAWayTo(atlas, evidence.judgement.maps.front(), {evidence.map, *goal},
                               {evidence.budget.total / 16, 0, evidence.budget.progress});
}

} // namespace

std::pair<std::string, sim::Box> describeShortfall(const Evidence& evidence, const Shortfall& jump, std::size_t hero,
                                                   MapId from) {
    constexpr std::array kAims{"ledge", "ladder", "moving platform", "spring", "wall", "warp", "goal", "key", "coin"};
    const sim::Grid grid = evidence.atlas().meaning(jump.map).terrain().grid();
    const sim::Feel& feel = evidence.atlas().cast(evidence.judgement.maps.front()).partOf(hero).feel;
    CellPos cell = cellOfLanding(jump, grid);
    std::string subject = std::string("The ") + kAims.at(static_cast<std::size_t>(jump.aim));
    std::string fault = jump.isTooHigh ? " px too high" : " px too far";
    if (jump.aim == Shortfall::Aim::Ledge && !jump.isTooHigh) {
        const CellPos brink = cellOfBrink(jump, grid);
        cell = {brink.col + (cell.col - wayOf(jump) - brink.col) / 2, brink.row};
        const bool hasFloor = grid.shape().contains(cell) && !grid.walkable(cell);
        cell.row -= hasFloor ? 1 : 0;
        subject = hasFloor ? "The hazard" : "The gap";
        fault = " px too wide";
    } else if (jump.aim == Shortfall::Aim::Ledge && !jump.isFromASpring &&
               toPixels(jump.from.top - jump.to.top) < jumpOf(feel).value_or(JumpShape{}).heightPx) {
        subject = "What stands before the floor";
    }
    const sim::Box place = jump.object.value_or(grid.boxOf(cell));
    return {subject + evidence.whereIs(jump.map, place, from) + " is " + formatNumber(jump.roundedPx()) + fault +
                (jump.isFromASpring ? " for the spring" : " for the hero's best jump"),
            place};
}

Problem cannotJump(const Evidence& evidence, const GoalVerdict& verdict) {
    const Cast& cast = evidence.atlas().cast(verdict.goal.map);
    const sim::Box& box = cast.scene.characters[verdict.goal.index].start;
    const auto goalFrom = [&](MapId map) {
        return evidence.nameOfCharacter(verdict.goal) + evidence.whereIs(verdict.goal.map, box, map);
    };
    if (!verdict.shortfall) {
        const MapId map = verdict.goal.map;
        return evidence.problemAt(
            Code::CannotJump,
            "However it is played, the hero does not get to " + goalFrom(map) +
                (verdict.nearest ? ". It stands nearest" + evidence.whereIs(map, *verdict.nearest, map) : "") +
                ". Look for a low ceiling, a short run-up, or a jump that just fails.",
            map, verdict.nearest.value_or(box), verdict.nearest ? Key::None : cast.keys[verdict.goal.index]);
    }
    const Shortfall& jump = *verdict.shortfall;
    const sim::Grid grid = evidence.atlas().meaning(jump.map).terrain().grid();
    auto [message, place] = describeShortfall(evidence, jump, verdict.hero, jump.map);
    message += jump.aim == Shortfall::Aim::Goal ? "." : ", which keeps it from " + goalFrom(jump.map) + ".";
    Problem problem = evidence.problemAt(Code::CannotJump, std::move(message), jump.map, place);
    problem.shortfall = jump;

    const MapId first = evidence.judgement.maps.front();
    const sim::Feel& feel = evidence.atlas().cast(first).partOf(verdict.hero).feel;
    const JumpShape shape = jumpOf(feel).value_or(JumpShape{});
    for (const std::vector<Fix>& sort : {fixesOfWalls(jump, grid, shape),
                                         first == evidence.map ? fixesOfTheHero(jump, evidence.cast.keys[verdict.hero],
                                                                                feel, shape, grid.shape().cellHeightPx)
                                                               : std::vector<Fix>()})
        if (const auto fix = std::ranges::find_if(
                sort, [&](const Fix& each) { return jump.map == evidence.map && mends(evidence, jump, each); });
            fix != sort.end())
            problem.fixes.push_back(*fix);
    return problem;
}

} // namespace wallsnap
