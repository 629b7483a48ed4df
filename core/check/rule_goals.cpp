#include "rules.h"

#include "object_edits.h"

namespace wallsnap {
namespace {

Fix settingFix(const std::string& label, Key hero, const std::string& name, double value) {
    return {label, [=](Level& level) {
                editObject(level, hero, [&](Node& xml) { setProperty(xml, {name, "float", formatNumber(value)}); });
                claimFormat(level);
            }};
}

Fix shrinkFix(Key key, const sim::Character& hero, int sidePx) {
    return {"Shrink the hero to " + std::to_string(sidePx) + " px", [=](Level& level) {
                const std::optional<PlacedObject> placed = findObject(level, key);
                if (!placed)
                    return;
                const Rect old = toRect(boxOf(level, *placed));
                const double width = std::min<double>(old.width, sidePx);
                const double height = std::min<double>(old.height, sidePx);
                setBox(level, key,
                       {old.x + std::floor((old.width - width) / 2), old.y + std::floor((old.height - height) / 2),
                        width, height});
                editObject(level, key, [&](Node& xml) {
                    for (const sim::Direction facing : kDirections) {
                        const sim::Size size = hero.gait.sizeFacing(facing);
                        for (const auto& [name, px, own] :
                             {std::tuple{nameOf(facing) + "Width", toPixels(size.width), old.width},
                              {nameOf(facing) + "Height", toPixels(size.height), old.height}})
                            if (px > sidePx && (px != own || findProperty(propertiesOf(xml), name) != nullptr))
                                setProperty(xml, {name, "float", std::to_string(sidePx)});
                    }
                });
            }};
}

/// Among shapes the way need not follow the grid, so only the gap itself is opened.
void clearAround(Level& level, const sim::Walls& walls, const Bottleneck& narrow) {
    const sim::Box gap = narrow.gap ? narrow.gap->box : walls.grid().boxOf(narrow.cell);
    std::vector<CellPos> cells;
    forEachCell(toCellRect(walls.grid().cellsUnder(
                               grownBy(sim::Box::around(gap.centreX(), gap.centreY(), narrow.hero), sim::kPixel)))
                    .intersected(level.extent),
                [&](CellPos cell) {
                    if (!walls.grid().walkable(cell) || walls.shapeIn(grownBy(walls.grid().boxOf(cell), 1)) != nullptr)
                        cells.push_back(cell);
                });
    paintCells(level, cells, kindNamed("walkable"));
}

Problem tooNarrow(const Evidence& evidence, const GoalResult& result, const Bottleneck& narrow) {
    const sim::Character& hero = evidence.cast.scene.characters[result.hero];
    const sim::Box goal = evidence.cast.scene.characters[result.goal].start;
    const sim::Size size = narrow.hero;
    const std::string who = evidence.nameOfCharacter(result.hero);
    const sim::Box start{hero.start.left, hero.start.top, std::max(size.width, hero.start.width),
                         std::max(size.height, hero.start.height)};
    std::string message = "The gap at " + placeName(narrow.cell) + " is ";
    if (narrow.gap)
        message += pixelsText(narrow.gap->size()) + "; " + who + " is " +
                   (narrow.gap->isWidth ? pixelsText(size.width) + " wide" : pixelsText(size.height) + " tall");
    else
        message += "too tight for " + who + ", which is " + pixelsText(size.width) + " by " + pixelsText(size.height);
    message += ". Widen it, or shrink the hero to " + std::to_string(narrow.largestSquarePx) + " px, to reach " +
               evidence.nameOfCharacter(result.goal) + ".";
    return {Code::TooNarrow,
            message,
            narrow.cell,
            Key::None,
            {{"Widen the gap",
              [start, goal, narrow, meaning = evidence.meaning](Level& level) {
                  meaning.terrain().shapes().empty() ? widenWay(level, meaning.terrain(), start, goal)
                                                     : clearAround(level, meaning.terrain().walls(), narrow);
              }},
             shrinkFix(evidence.cast.keys[result.hero], hero, narrow.largestSquarePx)},
            narrow.largestSquarePx};
}

} // namespace

void findGoalProblems(const Evidence& evidence, Problems& problems) {
    for (const GoalResult& result : evidence.solution.goals) {
        const sim::Character& hero = evidence.cast.scene.characters[result.hero];
        const CellPos cell = evidence.cellOf(evidence.cast.scene.characters[result.goal].start);
        const Key key = evidence.cast.keys[result.goal];
        const std::string goal = evidence.nameOfCharacter(result.goal) + " at " + placeName(cell);
        if (result.verdict == Verdict::Unreachable) {
            problems.push_back({Code::Unreachable,
                                "Walls cut off " + goal + " from a hero of any size. Open a way to it.", cell, key});
        } else if (result.verdict == Verdict::TooNarrow && result.bottleneck) {
            problems.push_back(tooNarrow(evidence, result, *result.bottleneck));
        } else if (result.verdict == Verdict::CannotLineUp) {
            Problem& problem = problems.emplace_back(
                Problem{Code::CannotLineUp,
                        "The hero fits, but at " + pixelsText(hero.gait.speed) + " a tick no keys get it to " + goal +
                            ". Change its speed, turn on corner assist, or widen the doors.",
                        cell, key});
            if (hero.gait.cornerAssist < hero.gait.speed)
                problem.fixes.push_back(settingFix("Turn on corner assist", evidence.cast.keys[result.hero],
                                                   "cornerAssist", std::ceil(toPixels(hero.gait.speed))));
        } else if (result.verdict == Verdict::LockedOut) {
            problems.push_back({Code::LockedOut,
                                capitalised(evidence.nameOfCharacter(result.guard)) + " at " +
                                    placeName(evidence.cellOf(evidence.cast.scene.characters[result.guard].start)) +
                                    " never steps aside, and keeps the hero from " + goal +
                                    ". Move it, or open a way round.",
                                cell, key});
        } else if (result.verdict == Verdict::Undecided) {
            problems.push_back({Code::Undecided,
                                result.wallsAllowIt
                                    ? "The walls allow a route to " + goal +
                                          ", but the search found none past what moves. Play it to be sure."
                                    : "The search for a route to " + goal + " used its budget of " +
                                          std::to_string(evidence.budget.total) +
                                          " states. Play it to be sure; a whole-pixel speed is quicker to search.",
                                cell, key});
        }
    }
}

} // namespace wallsnap
