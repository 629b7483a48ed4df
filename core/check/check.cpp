#include "rules.h"

#include "census.h"
#include "layer_edits.h"
#include "materials.h"
#include "muting.h"
#include "paths.h"
#include "side_judgement.h"

namespace wallsnap {

namespace {

/// Where the cause of a lost game may lie, if not in what its problems name.
void addHints(const Evidence& evidence, std::vector<Problem>& problems) {
    if (std::ranges::none_of(problems, &Problem::dependsOnTheStart))
        return;
    Atlas& atlas = evidence.atlas();
    const std::vector<MapId>& maps = evidence.judgement.maps;
    const auto rival = std::find_if(maps.begin() + 1, maps.end(),
                                    [&](MapId map) { return atlas.cast(map).first(sim::Role::Hero).has_value(); });
    const std::string start = rival != maps.end() && std::ranges::count(atlas.mapsAfter(*rival), maps.front()) > 0
                                  ? " This is for a run that starts in " + fileNameOf(atlas[maps.front()].file) + "; " +
                                        fileNameOf(atlas[*rival].file) + " has a hero too."
                                  : "";
    const bool hasBrokenWarps = std::ranges::count(problems, Code::BrokenWarp, &Problem::code) > 0;
    for (Problem& problem : problems)
        if (problem.dependsOnTheStart())
            problem.message = (hasBrokenWarps && problem.isError() ? "A broken warp may be the cause. " : "") +
                              problem.message + start;
}

} // namespace

Report check(Charts& charts, MapId map, Scope scope, Budget budget, const PathTest& exists) {
    Atlas& atlas = charts.atlas();
    const Interpretation& meaning = atlas.meaning(map);
    const MapId home = scope != Scope::Alone ? atlas.homeOf(map).value_or(map) : map;
    const MapId first = scope == Scope::FromHome ? home : map;
    const Judgement judgement =
        scope == Scope::Visited
            ? Judgement{{map}}
            : (hasPlatformers(atlas, first) ? judgeFromTheSide : judge)(
                  charts, first, budget, scope == Scope::OneOfAll ? Effort::OwnGoals : Effort::EveryGoal);
    const Evidence evidence{meaning, meaning.level(), meaning.terrain(), meaning.cast(), charts, map, home, judgement,
                            budget,  exists};
    Report result{{},
                  judgement.route,
                  noticesOf(meaning.level(), meaning.cast()),
                  ignoredRuleOfMovement(meaning),
                  !judgement.goals.empty(),
                  home != map ? atlas[home].file : "",
                  judgement.livesLost};
    for (const MapId other : judgement.maps)
        if (other != map)
            result.visited.push_back(atlas[other].file);
    for (const auto rule :
         {findMissingFiles, findUnknownTiles, findStartsInWalls, findGoalProblems, findLostItems, findDeadEnds,
          findBrokenWarps, findNothingToPlay, findOpenEdge, findBadValues, findUnreadProperties, findClassicUnsafe,
          findApproximateShapes, findChangedImages, findDuplicateIds, findBrokenReferences}) {
        report(budget.progress, 1);
        rule(evidence, result.problems);
    }
    doubtWhatIsNotPlayed(evidence, result);
    addHints(evidence, result.problems);
    std::ranges::stable_sort(result.problems, {}, [](const Problem& problem) { return &infoOf(problem.code); });
    const std::set<Code> muted = mutedIn(meaning.level());
    for (Problem& problem : result.problems)
        problem.isMuted = problem.isMuted || muted.contains(problem.code);
    if (std::ranges::any_of(result.problems, &Problem::hidesMeaning))
        result.route.reset();
    for (const RouteJump& jump : result.route ? std::span(judgement.jumps) : std::span<const RouteJump>())
        result.jumps.push_back({jump, jump.map != map ? atlas[jump.map].file : "",
                                cellAt(toRect(jump.boxes.front()).centre(), atlas.meaning(jump.map).level().tileSize)});
    return result;
}

Report check(const Interpretation& meaning, Budget budget, const PathTest& exists) {
    Atlas atlas;
    Charts charts(atlas);
    return check(charts, atlas.add({}, meaning), Scope::Alone, budget, exists);
}

std::string Evidence::nameOfCharacter(const Item& character) const {
    const Cast& own = atlas().cast(character.map);
    const Kind* kind = own.kinds[character.index];
    return std::ranges::count(own.kinds, kind) == 1
               ? "the " + kind->name
               : kind->name + " " + std::to_string(own.scene.characters[character.index].id);
}

std::string Evidence::nameOfThing(const Item& thing) const {
    const Thing& own = atlas().cast(thing.map).things[thing.index];
    const bool isPlainWord =
        own.keyKind.size() < 24 && std::ranges::all_of(own.keyKind, [](char c) { return c >= 'a' && c <= 'z'; });
    return "the " + (own.keyKind.empty() ? "" : (isPlainWord ? own.keyKind : inQuotes(own.keyKind)) + " ") +
           own.kind->name;
}

std::string Evidence::whereIs(MapId in, const sim::Box& box, MapId seenFrom) const {
    const std::string& file = atlas()[in].file;
    return " at " + placeName(cellAt(toRect(box).centre(), atlas().meaning(in).level().tileSize)) +
           (in == seenFrom ? "" : " of " + (file.empty() ? "the first map" : fileNameOf(file)));
}

Problem Evidence::problemAt(Code code, std::string message, MapId in, const sim::Box& box, Key object) const {
    const Level& own = atlas().meaning(in).level();
    return {.code = code,
            .message = std::move(message),
            .cell = cellAt(toRect(box).centre(), own.tileSize),
            .object = object,
            .isMuted = in != map && mutedIn(own).contains(code),
            .map = in != map ? atlas()[in].file : ""};
}

std::string placeName(CellPos cell) {
    return "column " + std::to_string(cell.col) + ", row " + std::to_string(cell.row);
}

std::string pixelsText(sim::Subpixels length) {
    return formatNumber(std::round(toPixels(length) * 100) / 100) + " px";
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

Fix upgradeFix() {
    return {"Upgrade to exact walls…", upgradeFormat, true};
}

void paintCells(Level& level, const std::vector<CellPos>& cells, const Kind& kind) {
    Region region;
    for (const CellPos cell : cells)
        region.push_back(CellRect::spanning(cell, cell));
    Material material = materialsOf(level, *standardRules()).front();
    material.kind = &kind;
    if (material.isBuiltIn() || kind.surface() != Surface::None)
        paintSurface(level, *standardRules(), material, region);
    else
        clearSurface(level, *standardRules(), Surface::Wall, region);
}

} // namespace wallsnap
