#include "route.h"

#include <list>

namespace wallsnap {
namespace {

/// The likeliest first. The last leaves nothing out.
std::vector<Grain> grainsFor(const Errand& errand) {
    constexpr int kMomentTicks = 4;
    constexpr int kMostPhases = 6;
    constexpr int kGreatHaste = 12;
    const sim::Gait& gait = errand.hero.gait;
    // A hero that can step over all the play it has in a door needs the right phase to line up with it.
    sim::Subpixels play = gait.speed;
    for (const sim::Size size : gait.sizes)
        play = std::min({play, errand.walls.grid().cellWidth() - 1 - (size.width - 1) % errand.walls.grid().cellWidth(),
                         errand.walls.grid().cellHeight() - 1 - (size.height - 1) % errand.walls.grid().cellHeight()});
    std::vector<Grain> grains{{.everyPlace = false, .momentTicks = kMomentTicks, .turns = 3}};
    if (errand.walls.hasShapes() || errand.isOffTheGrid) // A gap between them may lie anywhere in a cell.
        for (const sim::Subpixels pitch : {std::max(gait.speed, sim::kPixel), sim::kPixel / 4})
            grains.push_back({.everyPlace = false, .pitch = pitch, .momentTicks = kMomentTicks, .turns = 2});
    if (errand.harm.moves()) { // Each of these is quick past patrols that hold up the others.
        grains.push_back({.diagonals = false,
                          .everyPlace = false,
                          .phaseStep = sim::kPixel / 2,
                          .momentTicks = kMomentTicks,
                          .haste = kGreatHaste,
                          .turns = 3});
        grains.push_back({.diagonals = false, .everyPlace = false, .momentTicks = 2 * kMomentTicks, .turns = 2});
    }
    if (play < gait.speed)
        grains.push_back({.everyPlace = false,
                          .phaseStep = std::max(play, gait.speed / kMostPhases + 1),
                          .momentTicks = kMomentTicks});
    grains.push_back({.diagonals = false, .everyPlace = false, .phaseStep = 1, .momentTicks = kMomentTicks});
    if (errand.harm.moves())
        grains.push_back({.diagonals = false, .momentTicks = 2});
    grains.push_back({});
    return grains;
}

Area cellsVisitedBy(const Search<WalkModel>& search, const sim::Grid& grid) {
    std::set<std::array<int, 4>> seen;
    std::vector<sim::Box> boxes;
    search.forEachState([&](const WalkModel::State& state) {
        const auto [first, last] = grid.cellsUnder(search.model().boxOf(state));
        if (seen.insert({first.col, first.row, last.col, last.row}).second)
            boxes.push_back(boxSpanning({grid.boxOf(first).left, grid.boxOf(first).top},
                                        {grid.boxOf(last).right() - 1, grid.boxOf(last).bottom() - 1}));
    });
    return Area::of(std::move(boxes));
}

} // namespace

Route findRoute(const Errand& errand, Budget& budget) {
    constexpr std::int64_t kTurnStates = 8192;
    std::list<Search<WalkModel>> searches;
    for (const Grain& grain : grainsFor(errand))
        searches.emplace_back(WalkModel(errand, grain));
    for (auto search = searches.begin(); budget.spent < budget.total;) {
        report(budget.progress, static_cast<double>(budget.spent) / static_cast<double>(budget.total));
        Budget turn{std::min(search->model().grain().turns * kTurnStates, budget.total - budget.spent)};
        const SearchEnd end = search->run(turn);
        budget.spent += turn.spent;
        if (end == SearchEnd::Found)
            return {end, WalkModel::keysFor(search->route())};
        if (end == SearchEnd::Exhausted && std::next(search) == searches.end())
            return {end, {}, cellsVisitedBy(*search, errand.walls.grid())};
        search = end == SearchEnd::Exhausted ? searches.erase(search) : std::next(search);
        if (search == searches.end())
            search = searches.begin();
    }
    return {SearchEnd::OutOfBudget};
}

} // namespace wallsnap
