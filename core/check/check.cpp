#include "rules.h"

#include "census.h"
#include "layer_edits.h"
#include "materials.h"
#include "muting.h"

namespace wallsnap {

Report check(const Interpretation& meaning, Budget budget, const PathTest& exists) {
    const Solution solution = solve(meaning.cast(), meaning.terrain(), budget);
    const Evidence evidence{meaning, meaning.level(), meaning.terrain(), meaning.cast(), solution, budget, exists};
    Report result{{}, solution.route, noticesOf(meaning.level(), meaning.cast()), ignoredRuleOfMovement(meaning)};
    for (const auto rule : {findMissingFiles, findUnknownTiles, findStartsInWalls, findGoalProblems, findNothingToPlay,
                            findOpenEdge, findBadValues, findUnreadProperties, findClassicUnsafe, findApproximateShapes,
                            findChangedImages, findDuplicateIds, findBrokenReferences}) {
        report(budget.progress, 1);
        rule(evidence, result.problems);
    }
    doubtWhatIsNotPlayed(evidence, result);
    std::ranges::stable_sort(result.problems, {}, [](const Problem& problem) { return &infoOf(problem.code); });
    const std::set<Code> muted = mutedIn(meaning.level());
    for (Problem& problem : result.problems)
        problem.isMuted = muted.contains(problem.code);
    if (std::ranges::any_of(result.problems, &Problem::hidesMeaning))
        result.route.reset();
    return result;
}

std::string Evidence::nameOfCharacter(std::size_t index) const {
    const Kind* kind = cast.kinds[index];
    return std::ranges::count(cast.kinds, kind) == 1
               ? "the " + kind->name
               : kind->name + " " + std::to_string(cast.scene.characters[index].id);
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
