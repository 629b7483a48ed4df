#include "side_reach.h"

#include "excursion.h"
#include "prospect.h"
#include "spots.h"
#include "tour.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

namespace wallsnap {
namespace {

/// Spots on a raster of a quarter of a cell.
class Footprints {
public:
    Footprints(const sim::GridShape& shape, sim::Size hero)
        : whole_(wholeOf(shape)), grain_{std::max(1, std::min(sim::pixels(shape.cellWidthPx) / 4, hero.width)),
                                         std::max(1, std::min(sim::pixels(shape.cellHeightPx) / 4, hero.height))} {}

    /// Returns whether it is the first in its place.
    bool add(const sim::Box& box) {
        const std::int64_t col = (std::int64_t{box.left} - whole_.left) / grain_.width;
        const std::int64_t row = (std::int64_t{box.top} - whole_.top + box.height) / grain_.height;
        return box.bottom() > whole_.top && boxes_.try_emplace(row << 32U | col, box).second;
    }

    [[nodiscard]] std::vector<sim::Box> boxes() const {
        std::vector<sim::Box> all;
        for (const auto& [key, box] : boxes_) // Rounded out, so that neighbours join up. The floor cuts that back.
            all.push_back({whole_.left + static_cast<sim::Subpixels>(key & INT32_MAX) * grain_.width,
                           whole_.top + static_cast<sim::Subpixels>(key >> 32U) * grain_.height - box.height,
                           box.width + grain_.width, box.height + grain_.height});
        return all;
    }

private:
    sim::Box whole_;
    sim::Size grain_;
    std::unordered_map<std::int64_t, sim::Box> boxes_;
};

/// Plays everywhere, and then on from each key, gate and warp that it has met.
class Explorer {
public:
    Explorer(JumpCharts& charts, const Prospect& prospect, MapId first, std::size_t hero, MapId shown)
        : flown(charts.atlas().meaning(shown).terrain().shape(), charts.hero().size()),
          excursion_(charts, first, hero, std::nullopt), shown_(shown) {
        constexpr std::int64_t kTicksForEachCell = 40;
        const auto cells = static_cast<std::int64_t>(charts.atlas().meaning(shown).terrain().shape().cellCount());
        ticksInARound_ = std::clamp<std::int64_t>(cells * kTicksForEachCell, 240'000, 3'000'000);
        ticksLeft_ = 4 * ticksInARound_;
        explore();
        for (std::size_t i = 0; i < charts.atlas().cast(shown).keys.size(); ++i)
            if (const sim::Character& each = charts.atlas().cast(shown).scene.characters[i];
                each.role == sim::Role::Goal && prospect.has(Use::Goal, {shown, i}) &&
                !Area::of(flown.boxes()).overlaps(each.start)) {
                exploreAlongARoute(Excursion(charts, first, hero, Item{shown, i}), {shown, i});
                break;
            }
    }

    Footprints flown;
    std::set<std::pair<sim::Subpixels, sim::Subpixels>> stood; ///< Spots, as y and x.

private:
    /// A search that has an aim gets past what stops one that has none, such as a long ride.
    void exploreAlongARoute(Excursion route, const Item& goal) {
        constexpr int kMostStarts = 8;
        Budget budget{ticksInARound_, 0, excursion_.charts().progress()};
        route.mindsLeeway = false;
        if (!playToWin(route, goal, budget))
            return;
        ticksLeft_ = ticksInARound_ / 2;
        ticksInARound_ = ticksLeft_ / kMostStarts;
        const InputLog& keys = route.trip().keys;
        for (int tick = 1; tick <= keys.ticks(); ++tick) {
            if (!excursion_.play(std::array{Stride{{}, {keys.at(tick).heading(), keys.at(tick).action}}}))
                return;
            const Moment& now = excursion_.journey().now();
            if (now.map != shown_ || now.state.status != sim::Status::Playing)
                continue;
            const Runner runner = excursion_.runway(std::nullopt).start();
            const bool isNew = flown.add(runner.jumper.box);
            if (isNew && runner.hasFooting && ticksLeft_ > 0)
                explore();
        }
    }

    void explore() {
        const MapId map = excursion_.journey().now().map;
        const Shared<Cast> cast = excursion_.journey().now().cast;
        std::vector<std::vector<Stride>> ways;
        {
            Runway runway = excursion_.runway(std::nullopt);
            Hunt hunt(runway, nullptr, 0, 0);
            std::map<std::size_t, Hunt::Index> met;
            runway.onMeeting = [&](std::size_t thing) {
                const sim::ThingRole role = cast->things[thing].role;
                if (role != sim::ThingRole::Coin && role != sim::ThingRole::Checkpoint &&
                    !done_.contains({map, thing}) && !met.contains(thing))
                    met[thing] = hunt.markThisTick();
            };
            if (map == shown_)
                hunt.onTick = [this](const Runner& runner) {
                    flown.add(runner.jumper.box);
                    if (runner.hasFooting && !runner.jumper.isClimbing)
                        stood.emplace(runner.jumper.box.top, runner.jumper.box.left & ~(sim::pixels(2) - 1));
                };
            (void)hunt.run(std::min(ticksLeft_, ticksInARound_), excursion_.charts().progress());
            ticksLeft_ -= runway.ticksPlayed();
            runway.onMeeting = {};
            for (const auto& [thing, state] : met) {
                done_.insert({map, thing});
                ways.push_back(hunt.runTo(state));
                if (cast->things[thing].role ==
                    sim::ThingRole::Key) { // The others may need it, so they wait their turn.
                    for (const auto& other : met)
                        if (other.first != thing)
                            done_.erase({map, other.first});
                    ways = {std::move(ways.back())};
                    break;
                }
            }
        }
        const Excursion::Mark mark = excursion_.mark();
        for (const std::vector<Stride>& way : ways) {
            if (ticksLeft_ > 0 && excursion_.play(way))
                explore();
            excursion_.goBackTo(mark);
        }
    }

    Excursion excursion_;
    MapId shown_;
    std::int64_t ticksInARound_;
    std::int64_t ticksLeft_;
    std::set<Item> done_;
};

} // namespace

Reach sideReachOf(Atlas& atlas, MapId first, std::size_t hero, MapId shown, Progress* progress) {
    JumpCharts charts(atlas, athleteOf(atlas.cast(first), hero), progress);
    charts.finelyCharted = shown;
    const sim::Size size = charts.hero().size();
    const sim::Space& terrain = atlas.meaning(shown).terrain();
    const Prospect prospect(charts, first, {});
    Web& web = prospect.web();
    std::vector<sim::Box> possible = web.chartOf(shown).possibleSpots();
    for (sim::Box& spots : possible)
        spots = boxBetween(spots.left, std::max(spots.top, wholeOf(terrain.shape()).top),
                           spots.right() - 1 + size.width, spots.bottom() - 1 + size.height);
    std::erase_if(possible, [](const sim::Box& box) { return box.height <= 0; });

    const Explorer explorer(charts, prospect, first, hero, shown);
    Reach reach{Area::floorOf(terrain), {}, {}};
    reach.covered = Area::of(std::move(possible)) & reach.floor;
    reach.certain = Area::of(explorer.flown.boxes()) & reach.covered;
    if (!terrain.shapes().empty()) // The inside of a slope is no place that is cut off.
        reach.floor = Floor(terrain, Reach::kQuickPieces).open();
    for (Web::Node node = 0; node < web.size() && atlas.cast(shown).isPlatformer(); ++node) {
        const Web::Stop& stop = web[node];
        if (stop.map != shown || stop.use != Use::Floor || !stop.place || !prospect.distances().has(node))
            continue;
        for (const Spread::Source& source : web.chartOf(shown).places()[*stop.place].sources) {
            const auto above = explorer.stood.lower_bound({source.y, source.left - size.width});
            const bool isCertain = stop.spots.height > 1
                                       ? reach.certain->overlaps({source.left, source.y, size.width, size.height})
                                       : above != explorer.stood.end() && above->first == source.y &&
                                             above->second <= source.right + size.width;
            reach.footings.push_back(
                {{source.left + size.width / 2, source.y + size.height, source.right + 1 - source.left, 1}, isCertain});
        }
    }
    return reach;
}

} // namespace wallsnap
