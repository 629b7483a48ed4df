#include "suite.h"

namespace wallsnap::test {

class SpaceTest : public QObject {
    Q_OBJECT
private slots:
    void holdsWhatATerrainHoldsThroughEditsAndCopies() {
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            const sim::GridShape shape{dice.roll(1, 3000), dice.roll(1, 6), 8, 8, {dice.roll(-9, 9), dice.roll(-9, 9)}};
            const CellRect extent = extentOf(shape);
            sim::Terrain plain(shape);
            sim::Space edited(shape);
            for (int edit = dice.roll(0, 12); edit > 0; --edit) {
                const auto kind = static_cast<sim::Cell>(dice.roll(0, 2));
                forEachCell(
                    {dice.roll(-20, shape.cols), dice.roll(extent.row, extent.bottom()), dice.oneIn(3) ? 1500 : 2, 1},
                    [&](CellPos cell) {
                        plain.set(cell, kind);
                        edited.set(cell, kind);
                    });
            }
            sim::Space space = edited;
            QVERIFY(space == edited);
            QCOMPARE(space.breakableCount(), plain.breakableCount());
            QCOMPARE(space.wallCount(), std::ssize(plain.bytes()) - std::ranges::count(plain.bytes(), 0));
            for (int row = extent.row; row < extent.bottom(); ++row) {
                for (int col = extent.right() - 1, end = extent.right(); col >= extent.col; --col) {
                    end = plain.at({col, row}) == plain.at({end - 1, row}) ? end : col + 1;
                    QVERIFY(space.at({col, row}) == plain.at({col, row}) &&
                            space.grid().at({col, row}) == plain.at({col, row}));
                    if (col % 50 == 0 || end == col + 1)
                        QCOMPARE(space.endOfRun({col, row}), end);
                }
            }
            space.set(shape.origin,
                      plain.at(shape.origin) == sim::Cell::Blocked ? sim::Cell::Walkable : sim::Cell::Blocked);
            QVERIFY(space != edited);
        }
    }

    void refusesWhatAGridRefuses() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, sim::Space({-1, 4, 8, 8}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, sim::Space({4, 4, 0, 8}));
    }
};

WALLSNAP_SUITE(SpaceTest)

} // namespace wallsnap::test

#include "space_test.moc"
