#include "suite.h"

#include "distances.h"

namespace wallsnap::test {
namespace {

constexpr CellRect kFrame{-12, -12, 44, 44};
/// The plain reference: a set with an entry for each spot.
using Dots = std::set<std::pair<int, int>>;

Dots dotsWhere(const std::function<bool(int, int)>& test) {
    Dots dots;
    forEachCell(kFrame, [&](CellPos at) {
        if (test(at.col, at.row))
            dots.emplace(at.col, at.row);
    });
    return dots;
}

Dots dotsOf(const Area& area) {
    return dotsWhere([&area](int x, int y) { return area.holds({x, y}); });
}

int dotsIn(const Dots& dots, const sim::Box& box) {
    int count = 0;
    forEachCell({box.left, box.top, box.width, box.height}, [&](CellPos at) {
        count += dots.contains({at.col, at.row}) ? 1 : 0;
    });
    return count;
}

std::vector<sim::Box> randomBoxes(Dice& dice, int count, int longest) {
    std::vector<sim::Box> boxes(static_cast<std::size_t>(count));
    for (sim::Box& box : boxes)
        box = {dice.roll(-8, 14), dice.roll(-8, 14), dice.roll(1, longest), dice.roll(1, longest)};
    return boxes;
}

std::map<std::pair<int, int>, int> stepsOver(const Dots& dots, const sim::Box& target) {
    std::map<std::pair<int, int>, int> steps;
    std::vector<std::pair<int, int>> queue;
    const auto reach = [&](int x, int y, int count) {
        if (dots.contains({x, y}) && steps.try_emplace({x, y}, count).second)
            queue.emplace_back(x, y);
    };
    forEachCell({target.left, target.top, target.width, target.height}, [&](CellPos at) { reach(at.col, at.row, 0); });
    for (std::size_t next = 0; next < queue.size();) {
        const auto [x, y] = queue[next++];
        for (const CellPos side : {CellPos{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
            reach(x + side.col, y + side.row, steps[{x, y}] + 1);
    }
    return steps;
}

} // namespace

class AreaTest : public QObject {
    Q_OBJECT
private slots:
    void eachOperationAgreesWithASetOfDots() {
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            Dice dice(seed);
            const std::vector<sim::Box> boxes = randomBoxes(dice, dice.roll(0, 25), 10);
            const Area a = Area::of(boxes);
            const Area b = Area::of(randomBoxes(dice, dice.roll(0, 40), 4));
            const Dots dots = dotsOf(a);
            QCOMPARE(
                dots, dotsWhere([&](int x, int y) {
                    return std::ranges::any_of(boxes, [&](const sim::Box& box) { return box.overlaps({x, y, 1, 1}); });
                }));
            QCOMPARE(dotsOf(a & b), dotsWhere([&](int x, int y) { return a.holds({x, y}) && b.holds({x, y}); }));
            QCOMPARE(dotsOf(a | b), dotsWhere([&](int x, int y) { return a.holds({x, y}) || b.holds({x, y}); }));
            QCOMPARE(dotsOf(a - b), dotsWhere([&](int x, int y) { return a.holds({x, y}) && !b.holds({x, y}); }));
            QCOMPARE((a - b) | (a & b), a);
            const sim::Size size{dice.roll(1, 4), dice.roll(1, 7)};
            QCOMPARE(dotsOf(a.eroded(size)), dotsWhere([&](int x, int y) {
                         return dotsIn(dots, Spot{x, y}.box(size)) == size.width * size.height;
                     }));
            QCOMPARE(dotsOf(a.dilated(size)), dotsWhere([&](int x, int y) {
                         return dotsIn(dots, spotsOver({x, y, 1, 1}, size)) > 0;
                     }));
        }
    }

    void floodsAndDistancesAgreeWithASearchOfDots() {
        int ways = 0;
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            Dice dice(seed);
            const Area area = Area::of(randomBoxes(dice, 25, 12)) - Area::of(randomBoxes(dice, 30, 3));
            const sim::Box target = randomBoxes(dice, 1, 4)[0];
            const Dots dots = dotsOf(area);
            const std::map<std::pair<int, int>, int> steps = stepsOver(dots, target);
            QCOMPARE(dotsOf(area.floodedFrom(target)), dotsWhere([&](int x, int y) { return steps.contains({x, y}); }));
            const Distances distances(area, target);
            for (const auto& [x, y] : dots)
                QCOMPARE(distances.from({x, y, 1, 1}).value_or(-1), steps.contains({x, y}) ? steps.at({x, y}) : -1);
            if (steps.empty())
                continue;
            ++ways;
            const auto [x, y] = steps.rbegin()->first;
            int length = 0;
            Spot at{x, y};
            for (const Spot next : distances.wayFrom(at.box())) {
                const sim::Box leg = boxSpanning(std::exchange(at, next), next);
                QCOMPARE(dotsIn(dots, leg), leg.width * leg.height);
                length += leg.width + leg.height - 2;
            }
            QVERIFY(target.overlaps(at.box()));
            QCOMPARE(length, steps.rbegin()->second);
        }
        QVERIFY(ways > 50);
    }
};

WALLSNAP_SUITE(AreaTest)

} // namespace wallsnap::test

#include "area_test.moc"
