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

Problem tooNarrow(const Evidence& evidence, const GoalVerdict& result, const Bottleneck& narrow) {
    const sim::Character& hero = evidence.atlas().cast(evidence.home).scene.characters[result.hero];
    const sim::Box goal = evidence.atlas().cast(result.goal.map).scene.characters[result.goal.index].start;
    const MapId map = result.mapOfBottleneck;
    const sim::Size size = narrow.hero;
    const std::string who = evidence.nameOfCharacter(Item{evidence.home, result.hero});
    const sim::Box start{hero.start.left, hero.start.top, std::max(size.width, hero.start.width),
                         std::max(size.height, hero.start.height)};
    std::string message = "The gap at " + placeName(narrow.cell) + " is ";
    if (narrow.gap)
        message += pixelsText(narrow.gap->size()) + "; " + who + " is " +
                   (narrow.gap->isWidth ? pixelsText(size.width) + " wide" : pixelsText(size.height) + " tall");
    else
        message += "too tight for " + who + ", which is " + pixelsText(size.width) + " by " + pixelsText(size.height);
    message += ". Widen it, or shrink the hero to " + std::to_string(narrow.largestSquarePx) + " px, to reach " +
               evidence.nameOfCharacter(result.goal) +
               (result.goal.map != map ? evidence.whereIs(result.goal.map, goal, map) : "") + ".";
    Problem problem = evidence.problemAt(Code::TooNarrow, message, map,
                                         evidence.atlas().meaning(map).terrain().grid().boxOf(narrow.cell));
    problem.maxSizePx = narrow.largestSquarePx;
    const bool isOneWalk = evidence.home == map && !evidence.cast.hasWarps();
    if (map == evidence.map)
        problem.fixes.push_back(
            {"Widen the gap", [start, goal, narrow, isOneWalk, meaning = evidence.meaning](Level& level) {
                 meaning.terrain().shapes().empty() && isOneWalk
                     ? widenWay(level, meaning.terrain(), start, goal)
                     : clearAround(level, meaning.terrain().walls(), narrow);
             }});
    if (evidence.home == evidence.map)
        problem.fixes.push_back(shrinkFix(evidence.cast.keys[result.hero], hero, narrow.largestSquarePx));
    return problem;
}

/// How many gates of the game want a kind of key, or with none given spend any.
std::ptrdiff_t gatesOfGame(const Evidence& evidence, const std::string* kind) {
    std::ptrdiff_t gates = 0;
    for (const MapId map : evidence.judgement.maps)
        gates += std::ranges::count_if(evidence.atlas().cast(map).things, [kind](const Thing& thing) {
            return thing.role == sim::ThingRole::Gate && (kind != nullptr ? thing.keyKind == *kind : thing.spendsKey);
        });
    return gates;
}

/// `goal` has its name and its place, in `map`.
std::string whyLockedOut(const Evidence& evidence, const Obstacle& obstacle, const std::string& goal, MapId map) {
    using Why = Obstacle::Kind;
    const std::string where = evidence.whereIs(obstacle.item.map, obstacle.place, map);
    const auto thing = [&] { return capitalised(evidence.nameOfThing(obstacle.item)) + where; };
    const auto named = [&](const Item& own) {
        return evidence.nameOfThing(own) +
               evidence.whereIs(own.map, evidence.atlas().cast(own.map).things[own.index].box, map);
    };
    const auto key = [&] { return named(obstacle.key.value_or(obstacle.item)); };
    const std::string keeps = " keeps the hero from " + goal;
    switch (obstacle.kind) {
    case Why::Hazard: return "The hazard" + where + keeps + ". Leave a way past it that is as wide as the hero.";
    case Why::Guard:
        return capitalised(evidence.nameOfCharacter(obstacle.item)) + where + " never steps aside, and" + keeps +
               ". Move it, or open a way round.";
    case Why::Ledge:
        return "The ledge" + where + " cannot be crossed that way, and" + keeps + ". Turn it, or open a way round.";
    case Why::Warp: return thing() + " lies across the way, and" + keeps + ". Move it, or make it need Up.";
    case Why::NoKey: return thing() + keeps + ", and there is no key of its kind. Place one.";
    case Why::KeyOutOfReach:
        return thing() + keeps + ". It needs " + key() +
               (obstacle.root ? ", and that needs " + named(obstacle.root->first) + " open. That needs " +
                                    named(obstacle.root->second)
                              : "") +
               ", which cannot be reached before it. Move that key.";
    case Why::KeyNotBrought:
        if (gatesOfGame(evidence, &evidence.atlas().cast(obstacle.item.map).things[obstacle.item.index].keyKind) == 1)
            return thing() + keeps + ". There is no way back to it from " + key() +
                   ". Look for a ledge, a hazard or a warp that leads only one way.";
        return thing() + keeps + ". No run gets there with a key left: " + key() +
               " is spent on the way, or there is no way back from it. Add a key, or a way back.";
    case Why::Coin: return thing() + " cannot be reached, and " + goal + " needs every coin. Move it.";
    case Why::Coins: break;
    }
    return capitalised(goal) + " needs every coin, and no one run can take them all and get there. " +
           (gatesOfGame(evidence, nullptr) > 1
                ? "There are too few keys for the gates, or there is no way back from a coin."
                : "Open a way back.");
}

std::string whyUndecided(const Evidence& evidence, const GoalVerdict& result, const std::string& goal) {
    if (!result.wallsAllowIt)
        return "The search for a route to " + goal + " used its budget of " + std::to_string(evidence.budget.total) +
               " states. Play it to be sure; a whole-pixel speed is quicker to search.";
    return isPlain(evidence.atlas(), evidence.home) && !evidence.cast.isPlatformer()
               ? "The walls allow a route to " + goal +
                     ", but the search found none past what moves. Play it to be sure."
               : "The search found no route to " + goal + ", and no proof that there is none. Play it to be sure.";
}

} // namespace

void findGoalProblems(const Evidence& evidence, Problems& problems) {
    for (const GoalVerdict& result : evidence.judgement.goals) {
        const MapId map = result.goal.map;
        const sim::Character& hero = evidence.atlas().cast(evidence.home).scene.characters[result.hero];
        const sim::Box& box = evidence.atlas().cast(map).scene.characters[result.goal.index].start;
        const std::string goal = evidence.nameOfCharacter(result.goal) + evidence.whereIs(map, box, map);
        const auto add = [&](Code code, std::string message) -> Problem& {
            return problems.emplace_back(evidence.problemAt(code, std::move(message), map, box,
                                                            evidence.atlas().cast(map).keys[result.goal.index]));
        };
        if (result.verdict == Verdict::Unreachable) {
            add(Code::Unreachable, evidence.atlas().cast(evidence.home).hasWarps()
                                       ? "Neither a walk nor a warp leads to " + goal + ". Open a way to it."
                                       : "Walls cut off " + goal + " from a hero of any size. Open a way to it.");
        } else if (result.verdict == Verdict::TooNarrow && result.bottleneck) {
            problems.push_back(tooNarrow(evidence, result, *result.bottleneck));
        } else if (result.verdict == Verdict::CannotLineUp) {
            Problem& problem =
                add(Code::CannotLineUp, "The hero fits, but at " + pixelsText(hero.gait.speed) +
                                            " a tick no keys get it to " + goal +
                                            ". Change its speed, turn on corner assist, or widen the doors.");
            if (hero.gait.cornerAssist < hero.gait.speed)
                problem.fixes.push_back(settingFix("Turn on corner assist", evidence.cast.keys[result.hero],
                                                   "cornerAssist", std::ceil(toPixels(hero.gait.speed))));
        } else if (result.verdict == Verdict::CannotJump) {
            problems.push_back(cannotJump(evidence, result));
        } else if (result.verdict == Verdict::LockedOut && result.obstacle) {
            add(Code::LockedOut,
                whyLockedOut(evidence, *result.obstacle, goal, map) +
                    (result.shortfall
                         ? " " + describeShortfall(evidence, *result.shortfall, result.hero, map).first + "."
                         : ""));
            if (result.shortfall && result.shortfall->map == map)
                problems.back().shortfall = result.shortfall;
        } else if (result.verdict == Verdict::Undecided && result.wasSearched) {
            add(Code::Undecided, whyUndecided(evidence, result, goal));
        }
    }
}

} // namespace wallsnap
