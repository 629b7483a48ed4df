#include "staged_reach.h"

#include "planner.h"

namespace wallsnap {

Reach stagedReachOf(Charts& charts, MapId first, std::size_t hero, MapId shown, Progress* progress) {
    Quest quest(charts, first, hero);
    Planner planner(quest, progress);
    const sim::Space& terrain = charts.atlas().meaning(shown).terrain();
    const Chart& chart = quest.chartOf(shown);
    const sim::Size size = chart.core().size;
    Reach reach{Floor(terrain).open(), {}, {}};
    std::optional<std::size_t> opened;
    int number = 0;
    const auto addStage = [&](const Outlook& outlook, std::optional<std::size_t> next) {
        std::vector<sim::Box> boxes;
        for (Zone zone = 0; zone < chart.zones().count(); ++zone)
            if (outlook.sites[quest.siteOf(shown, zone)])
                std::ranges::copy(chart.zones().boxesOf(zone), std::back_inserter(boxes));
        const Area covered = (Area::of(std::move(boxes)) & chart.safe()).dilated(size);
        if (opened && covered != reach.covered)
            reach.stages.push_back({covered - reach.covered, quest.keyKinds()[*opened], number});
        reach.covered = covered;
        opened = next;
        ++number;
    };
    const Outlook outlook = planner.hopes(planner.start(), {charts.atlas().cast(first).scene.lives > 0}, addStage);

    // Only walls make gaps, so those are as a hero finds them that nothing else stops.
    constexpr std::size_t kMostEntries = 4;
    Area explained;
    for (std::size_t tried = 0; const auto& [box, site] : quest.entriesOf(shown)) {
        if (!outlook.sites[site] || explained.overlaps(box) || ++tried > kMostEntries)
            continue;
        sim::Character there = quest.hero();
        there.start = box;
        const Reach own = reachOf(terrain, there);
        explained = explained | own.covered;
        std::ranges::copy_if(own.gaps, std::back_inserter(reach.gaps),
                             [&](const Gap& gap) { return reach.covered.overlaps(grownBy(gap.box, 2 * sim::kPixel)); });
    }
    return reach;
}

} // namespace wallsnap
