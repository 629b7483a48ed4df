#include "suite.h"

#include <wallsnap/sim/walker.h>

namespace wallsnap::test {
namespace {

using sim::Axis;
using sim::Box;
using sim::pixels;

/// The reference: it knows only which cell a single point lies in, and creeps a quarter pixel at a time.
class Creeper {
public:
    static constexpr int kCreep = 64;
    Creeper(QStringList rows, PixelSize cell) : rows_(std::move(rows)), cell_(cell) {}

    [[nodiscard]] bool inWall(const Box& box) const {
        const auto cellOf = [](int at, int px) { return static_cast<int>(std::floor(at / 256.0 / px)); };
        for (int row = cellOf(box.top, cell_.height); row <= cellOf(box.bottom() - 1, cell_.height); ++row)
            for (int col = cellOf(box.left, cell_.width); col <= cellOf(box.right() - 1, cell_.width); ++col)
                if (row < 0 || col < 0 || row >= rows_.size() || col >= rows_[row].size() || rows_[row][col] != '.')
                    return true;
        return false;
    }
    [[nodiscard]] Box move(Box box, Axis axis, int distance) const {
        const int step = distance > 0 ? kCreep : -kCreep;
        for (; distance != 0 && !inWall(box.moved(axis, step)); distance -= step)
            box = box.moved(axis, step);
        return box;
    }

private:
    QStringList rows_;
    PixelSize cell_;
};

Box boxAt(int left, int top, int width, int height) {
    return {pixels(left), pixels(top), pixels(width), pixels(height)};
}

} // namespace

class StepperTest : public QObject {
    Q_OBJECT
private slots:
    void sweptMatchesTheCreeperAndItsMirrorImage() {
        int snaps = 0;
        for (std::uint32_t seed = 0; seed < 1500; ++seed) {
            Dice dice(seed);
            const PixelSize cell{dice.roll(3, 24), dice.roll(3, 24)};
            const QStringList rows = randomRows(dice, 14, 12, 12);
            QStringList flipped = rows;
            for (QString& row : flipped)
                std::ranges::reverse(row);
            const sim::Space terrain = terrainFrom(rows, cell);
            const sim::Space mirror = terrainFrom(flipped, cell);
            const auto mirrored = [&](Box box) {
                return Box{pixels(14 * cell.width) - box.right(), box.top, box.width, box.height};
            };
            const Creeper creeper(rows, cell);
            const auto quarters = [&](int low, int highPx) { return dice.roll(low, 4 * highPx) * Creeper::kCreep; };
            sim::Walker walker{{quarters(0, 10 * cell.width), quarters(0, 8 * cell.height), quarters(4, 3 * cell.width),
                                quarters(4, 3 * cell.height)}};
            const sim::Gait gait{quarters(0, dice.oneIn(3) ? 90 : 6)};
            for (int tick = 0; tick < 40 && (tick > 0 || !creeper.inWall(walker.box)); ++tick) {
                const sim::Heading heading{dice.roll(-1, 1), dice.roll(-1, 1)};
                const sim::Walk walk = sim::walk(terrain.grid(), sim::Stepper::Swept, gait, walker, heading);
                const Box between = creeper.move(walker.box, Axis::Y, heading.dy * gait.speed);
                const Box expected = creeper.move(between, Axis::X, heading.dx * gait.speed);
                QVERIFY2(walk.after.box == expected && !creeper.inWall(walk.after.box),
                         qPrintable(QString("seed %1").arg(seed)));
                if (walk.alongX) {
                    QCOMPARE(walk.alongX->cut, gait.speed - std::abs(expected.left - between.left));
                    QCOMPARE(walk.alongX->snapped, walk.alongX->cut > 0);
                    snaps += walk.alongX->snapped ? 1 : 0;
                }
                QVERIFY(sim::walk(mirror.grid(), sim::Stepper::Swept, gait, {mirrored(walker.box)},
                                  {-heading.dx, heading.dy})
                            .after.box == mirrored(expected));
                walker = walk.after;
            }
        }
        QVERIFY(snaps > 1000);
    }

    void classicEqualsSweptInsideItsSafeRange() {
        int compared = 0;
        for (std::uint32_t seed = 0; seed < 3000; ++seed) {
            Dice dice(seed);
            const PixelSize cell{dice.roll(4, 20), dice.roll(4, 20)};
            const sim::Space terrain = terrainFrom(randomRows(dice, 10, 10, 5), cell);
            sim::Walker walker{boxAt(dice.roll(0, 8 * cell.width), dice.roll(0, 8 * cell.height),
                                     dice.roll(1, cell.width), dice.roll(1, cell.height))};
            const sim::Gait gait{pixels(dice.roll(1, 12)), sim::Diagonal::Full, pixels(dice.roll(0, 1) * 4)};
            if (!terrain.grid().isClear(walker.box) || !sim::isClassicSafe(terrain.shape(), walker.box, gait.speed))
                continue;
            for (int tick = 0; tick < 60; ++tick, ++compared) {
                const sim::Heading heading{dice.roll(-1, 1), dice.roll(-1, 1)};
                const sim::Walk classic = sim::walk(terrain.grid(), sim::Stepper::Classic, gait, walker, heading);
                const sim::Walk swept = sim::walk(terrain.grid(), sim::Stepper::Swept, gait, walker, heading);
                QVERIFY2(classic.after == swept.after && classic.alongX == swept.alongX &&
                             classic.alongY == swept.alongY,
                         qPrintable(QString("seed %1").arg(seed)));
                walker = swept.after;
            }
        }
        QVERIFY(compared > 20'000);
    }

    void advanceEndsWhereWalkDoes() {
        int assists = 0;
        for (std::uint32_t seed = 0; seed < 2000; ++seed) {
            Dice dice(seed);
            const sim::Space terrain = terrainFrom(randomRows(dice, 10, 10, 6), {dice.roll(4, 20), dice.roll(4, 20)});
            sim::Gait gait{dice.roll(0, pixels(9)), static_cast<sim::Diagonal>(dice.roll(0, 1)),
                           pixels(dice.roll(0, 5))};
            for (sim::Size& size : gait.sizes)
                size = {pixels(dice.roll(1, 14)), pixels(dice.roll(1, 14))};
            const auto stepper = static_cast<sim::Stepper>(dice.roll(0, 1));
            sim::Walker walker{boxAt(dice.roll(0, 40), dice.roll(0, 40), 6, 6)};
            for (int tick = 0; tick < 40; ++tick) {
                const sim::Heading heading{dice.roll(-1, 1), dice.roll(-1, 1)};
                const sim::Walk walk = sim::walk(terrain.grid(), stepper, gait, walker, heading);
                QVERIFY2(sim::advance(terrain.grid(), stepper, gait, walker, heading) == walk.after,
                         qPrintable(QString("seed %1").arg(seed)));
                assists += walk.assist ? 1 : 0;
                walker = walk.after;
            }
        }
        QVERIFY(assists > 100);
    }

    void tallHeroStopsAtPillarBetweenItsCorners() {
        const sim::Space terrain = terrainFrom({"....", "..#.", "...."});
        const sim::Move move = sim::sweep(terrain.grid(), boxAt(18, 4, 12, 40), Axis::X, pixels(5));
        QCOMPARE(move.cut, pixels(3));
        QCOMPARE(move.hit, (CellPos{2, 1}));
        QCOMPARE(move.probes.verdicts, (std::array{true, true, true, true}));
    }

    void boxWalksOutOfAWallButNotIntoTheNext() {
        const sim::Space terrain = terrainFrom({".##."});
        QCOMPARE(sim::sweep(terrain.grid(), boxAt(18, 2, 12, 12), Axis::X, pixels(-17)).arrived, boxAt(1, 2, 12, 12));
        QCOMPARE(sim::sweep(terrain.grid(), boxAt(18, 2, 12, 12), Axis::X, pixels(17)).arrived, boxAt(20, 2, 12, 12));
    }

    void negativePositionsFallInNegativeCells() {
        for (const int px : {16, 10}) {
            const sim::Space terrain({4, 4, px, px, {-2, -2}});
            QCOMPARE(terrain.grid().colAt(-1), -1);
            QCOMPARE(terrain.grid().colAt(pixels(-px)), -1);
            QCOMPARE(sim::sweep(terrain.grid(), boxAt(0, 0, 4, 4), Axis::Y, pixels(-99)).arrived.top, pixels(-2 * px));
        }
    }

    void normalizedDiagonalIsSlowerOnEachAxis() {
        const sim::Space terrain = terrainFrom({"...", "..."});
        const sim::Walk walk = sim::walk(terrain.grid(), sim::Stepper::Swept, {pixels(2), sim::Diagonal::Normalized},
                                         {boxAt(0, 0, 4, 4)}, {1, 1});
        QCOMPARE(walk.after.box, (Box{362, 362, pixels(4), pixels(4)}));
        QCOMPARE(walk.after.facing, sim::Direction::Right);
    }

    void cornerAssistSlidesOnlyAsFarAsItIsAllowed() {
        const sim::Space terrain = terrainFrom({".#", "..", ".#"});
        const auto topAfter = [&](int top, int assistPx) {
            return sim::walk(terrain.grid(), sim::Stepper::Swept, {pixels(2), sim::Diagonal::Full, pixels(assistPx)},
                             {boxAt(4, top, 12, 12)}, {1, 0})
                       .after.box.top /
                   256;
        };
        QCOMPARE(topAfter(13, 3), 15);
        QCOMPARE(topAfter(15, 3), 16);
        QCOMPARE(topAfter(23, 3), 21);
        QCOMPARE(topAfter(12, 3), 12);
    }

    void growingShiftsByTheLeastThatATrialOfAllShiftsFinds() {
        int shifted = 0;
        for (std::uint32_t seed = 0; seed < 3000; ++seed) {
            Dice dice(seed);
            const QStringList rows = randomRows(dice, 8, 8, 5);
            const Creeper creeper(rows, {8, 6});
            const Box box = boxAt(dice.roll(0, 50), dice.roll(0, 40), 2 * dice.roll(1, 5), 2 * dice.roll(1, 5));
            const Box grown =
                Box::around(box.centreX(), box.centreY(), {pixels(2 * dice.roll(1, 9)), pixels(2 * dice.roll(1, 9))});
            if (creeper.inWall(box))
                continue;
            int least = INT_MAX;
            const int roomX = std::max(0, grown.width - box.width);
            const int roomY = std::max(0, grown.height - box.height);
            for (int dx = -roomX; dx <= roomX; dx += 256)
                for (int dy = -roomY; dy <= roomY; dy += 256)
                    if (const Box there = grown.moved(Axis::X, dx).moved(Axis::Y, dy);
                        !creeper.inWall(there) && there.overlaps(box))
                        least = std::min(least, std::abs(dx) + std::abs(dy));
            const sim::Space terrain = terrainFrom(rows, {8, 6});
            const Box got = sim::resized(terrain.grid(), sim::Stepper::Swept, box, grown.size());
            QVERIFY(!creeper.inWall(got));
            QVERIFY(least == INT_MAX ? got == box
                                     : got.size() == grown.size() &&
                                           std::abs(got.left - grown.left) + std::abs(got.top - grown.top) == least);
            QCOMPARE(sim::resized(terrain.grid(), sim::Stepper::Classic, box, grown.size()), grown);
            shifted += least > 0 && least < INT_MAX ? 1 : 0;
        }
        QVERIFY(shifted > 100);
    }
};

WALLSNAP_SUITE(StepperTest)

} // namespace wallsnap::test

#include "stepper_test.moc"
