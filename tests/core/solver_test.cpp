#include "dungeons.h"

#include "names.h"
#include "plain_shapes.h"
#include "solver.h"
#include "timetable.h"

#include <set>

namespace wallsnap::test {
namespace {

sim::Box boxPx(int left, int top, int width, int height) {
    return {sim::pixels(left), sim::pixels(top), sim::pixels(width), sim::pixels(height)};
}

/// The reference: every key in every state of the whole game, until the hero is hurt.
bool canWinUnhurt(const Dungeon& dungeon, std::size_t mostStates = SIZE_MAX) {
    const sim::Scene& scene = dungeon.cast.scene;
    sim::Space terrain = dungeon.terrain;
    sim::Trace trace;
    std::set<std::vector<int>> seen;
    for (std::deque<sim::State> open{sim::start(scene)}; !open.empty() && seen.size() < mostStates; open.pop_front()) {
        for (int keys = 0; keys < 9; ++keys) {
            sim::State next = open.front();
            sim::step(scene, terrain, next, {keys / 3 == 1, keys / 3 == 2, keys % 3 == 1, keys % 3 == 2}, trace);
            if (next.lives < scene.lives)
                continue;
            if (next.status == sim::Status::Won)
                return true;
            std::vector<int> key;
            for (const sim::Body& body : next.bodies)
                key.insert(key.end(), {body.box.left, body.box.top, body.box.width, body.box.height,
                                       static_cast<int>(body.direction)});
            if (seen.insert(key).second)
                open.push_back(next);
        }
    }
    return false;
}

/// Cells of 6 px, a wall with doors down the middle, and guards in and near the doors.
Dungeon tinyDungeon(Dice& dice, bool guardsMove) {
    QStringList rows = randomRows(dice, 7, 4, 8);
    for (QString& row : rows)
        row[3] = dice.oneIn(3) ? '.' : '#';
    const int door = dice.roll(0, 3);
    rows[door].replace(2, 3, "...");
    rows[0][0] = '.';
    Dungeon dungeon{terrainFrom(rows, {6, 6}), {}};
    dungeon.cast.scene.stepper = dice.oneIn(4) ? sim::Stepper::Classic : sim::Stepper::Swept;
    const int side = dice.roll(2, 5);
    sim::Gait& gait =
        join(dungeon.cast, "hero", boxPx(0, 0, side, side), sim::pixels(dice.pick(std::array{1, 2, 2, 3, 5, 9}))).gait;
    gait.cornerAssist = sim::pixels(dice.oneIn(4) ? 2 : 0);
    if (dice.oneIn(5))
        gait.sizes[static_cast<std::size_t>(dice.roll(0, 3))].width = sim::pixels(dice.roll(1, 6));
    join(dungeon.cast, "goal", boxPx(dice.roll(22, 38), dice.roll(0, 20), 4, 4));
    for (int guards = dice.roll(1, 2); guards > 0; --guards) {
        const sim::Box box = boxPx(dice.roll(16, 20), 6 * door + dice.roll(0, 2), dice.roll(1, 6), dice.roll(1, 4));
        join(dungeon.cast, "patrol", box, sim::pixels(guardsMove && guards == 1 ? dice.roll(1, 3) : 0)).direction =
            dice.pick(kDirections);
    }
    return dungeon;
}

Dungeon corridor(const QStringList& rows) {
    Dungeon dungeon{terrainFrom(rows), {}};
    join(dungeon.cast, "hero", boxPx(18, 18, 12, 12), sim::pixels(2)).gait.diagonal = sim::Diagonal::Normalized;
    return dungeon;
}

bool winsUnhurt(const Dungeon& dungeon, const Replay& replay) {
    const sim::State end = play(dungeon.cast, dungeon.terrain, replay).state;
    return end.status == sim::Status::Won && end.lives == dungeon.cast.scene.lives;
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT
private slots:
    void verdictsAmongGuardsAgreeWithAnExhaustiveSearchOfTheGame() {
        std::map<Verdict, int> counts;
        for (std::uint32_t seed = 0; seed < 400; ++seed) {
            Dice dice(seed);
            const bool guardsMove = seed % 4 == 0;
            const Dungeon dungeon = tinyDungeon(dice, guardsMove);
            const Solution solution = solve(dungeon.cast, dungeon.terrain);
            const Verdict verdict = solution.goals.at(0).verdict;
            const QByteArray where = QString("seed %1").arg(seed).toLatin1();
            ++counts[verdict];
            QVERIFY2((verdict == Verdict::Reached) == canWinUnhurt(dungeon), where);
            QVERIFY2((verdict == Verdict::Reached) == (solution.route && winsUnhurt(dungeon, *solution.route)), where);
            QVERIFY2(guardsMove || verdict != Verdict::Undecided, where);
            if (verdict == Verdict::LockedOut)
                QVERIFY2(dungeon.cast.scene.characters.at(solution.goals[0].guard).harmful, where);
        }
        QVERIFY(counts[Verdict::Reached] > 50 && counts[Verdict::LockedOut] > 50);
    }

    void noSearchOfTheGameWinsWhatIsCalledImpossibleAmongShapes() {
        std::map<Verdict, int> counts;
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            Dungeon dungeon{terrainFrom(randomRows(dice, 4, 2, 14), {6, 6}), {}};
            const int side = dice.roll(2, 5);
            sim::Gait& gait =
                join(dungeon.cast, "hero", boxPx(0, 0, side, side), sim::pixels(dice.pick(std::array{2, 3, 9}))).gait;
            if (dice.oneIn(5))
                gait.sizes[static_cast<std::size_t>(dice.roll(0, 3))].width = sim::pixels(dice.roll(1, 6));
            join(dungeon.cast, "goal", boxPx(22, dice.roll(0, 10), 2, 2));
            if (dice.oneIn(3))
                join(dungeon.cast, "patrol", boxPx(dice.roll(8, 14), dice.roll(0, 6), 6, 6));
            const Point top{dice.roll(28, 60) / 4.0, dice.roll(-16, 16) / 4.0};
            addShapes(dungeon.terrain,
                      {sim::Form::lines(
                           pathOf({top, {dice.oneIn(2) ? top.x : dice.roll(28, 60) / 4.0, dice.roll(30, 60) / 4.0}})),
                       sim::Form::area(sim::rectangleIn(
                           boxPx(dice.roll(8, 16), dice.roll(0, 10), dice.roll(0, 3), dice.roll(1, 5))))});
            const Solution solution = solve(dungeon.cast, dungeon.terrain, {.total = 20'000});
            const Verdict verdict = solution.goals.at(0).verdict;
            ++counts[verdict];
            QVERIFY2(verdict == Verdict::Reached ? winsUnhurt(dungeon, solution.route.value_or(Replay{}))
                                                 : verdict == Verdict::Undecided || !canWinUnhurt(dungeon, 3000),
                     qPrintable(QString::number(seed)));
        }
        QVERIFY(counts[Verdict::Reached] > 25 && counts[Verdict::TooNarrow] > 25 && counts[Verdict::Unreachable] > 25 &&
                counts[Verdict::Undecided] < 20);
    }

    void theFloorLeavesOutNoSpotThatFitsAndLetsNoneThroughAnEdge() {
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            sim::Space space({4, 4, 8, 8});
            const sim::Box frame = boxPx(dice.roll(-4, 8), dice.roll(-4, 8), 28, 28);
            space.shapes() = sim::Shapes(
                space.shape(), {randomShape(dice, frame, dice.pick(std::array{1, 256})), randomShape(dice, frame, 64)});
            const sim::Size size{dice.roll(256, 2000), dice.roll(256, 2000)};
            const Area fine = Floor(space).spotsFor(size);
            const Area coarse = Floor(space, 1).spotsFor(size);
            for (int i = 0; i < 200; ++i) {
                const Spot spot{dice.roll(0, sim::pixels(32) - size.width),
                                dice.roll(0, sim::pixels(32) - size.height)};
                QVERIFY(!isPlainlyClear(space, spot.box(size)) || (fine.holds(spot) && coarse.holds(spot)));
                QVERIFY(!fine.holds(spot) || isPlainlyClear(space, grownBy(spot.box(size), -8)));
            }
            addShapes(space, {sim::Form::lines(pathOf({{-1, dice.roll(9, 23) + 0.3}, {33, dice.roll(9, 23) + 0.6}}))});
            QVERIFY(!Floor(space, 1).spotsFor(size).floodedFrom(boxPx(0, 0, 32, 1)).overlaps(boxPx(0, 24, 32, 8)));
        }
    }

    void aGapBetweenShapesIsMeasuredInTruePixels() {
        Dungeon dungeon = corridor({"########", "#......#", "#......#", "#......#", "########"});
        join(dungeon.cast, "goal", boxPx(96, 16, 16, 16));
        addShapes(dungeon.terrain, {sim::Form::area(pathOf({{60, 0}, {70, 0}, {70, 30}, {60, 30}})),
                                    sim::Form::lines(pathOf({{65, 40.5}, {65, 80}}))});
        const GoalResult result = solve(dungeon.cast, dungeon.terrain).goals.at(0);
        QCOMPARE(result.verdict, Verdict::TooNarrow);
        const Bottleneck narrow = result.bottleneck.value_or(Bottleneck{});
        QCOMPARE(narrow.largestSquarePx, 10);
        QCOMPARE(toPixels(narrow.gap.value_or(Gap{}).size()), 10.5);
    }

    void theTimetableSaysWhereTheGamePutsEachPatrol() {
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            Dungeon dungeon = generatedDungeon(20, 20, 1, seed);
            sim::Scene scene{
                dice.oneIn(3) ? sim::Stepper::Classic : sim::Stepper::Swept, 0, {dungeon.cast.scene.characters[2]}};
            if (dice.oneIn(3))
                scene.characters[0].gait.sizes[static_cast<std::size_t>(dice.roll(0, 3))] = {sim::pixels(15),
                                                                                             sim::pixels(7)};
            const Timetable timetable(scene, dungeon.terrain, nullptr);
            const sim::Box watched = scene.characters[0].start.moved(sim::Axis::X, sim::pixels(dice.roll(-20, 20)));
            sim::State state = sim::start(scene);
            sim::Trace trace;
            for (int tick = 1, clearUntil = 0; tick < 3000; ++tick) {
                sim::step(scene, dungeon.terrain, state, {}, trace);
                const sim::Box& box = state.bodies[0].box;
                const QByteArray where = QString("seed %1, tick %2").arg(seed).arg(tick).toLatin1();
                QVERIFY2(timetable.hits({box.left, box.top, 1, 1}, tick) &&
                             timetable.hits({box.right() - 1, box.bottom() - 1, 1, 1}, tick),
                         where);
                QVERIFY2(timetable.hits(watched, tick) == box.overlaps(watched), where);
                clearUntil = std::max(clearUntil, timetable.firstPass(watched, tick));
                QVERIFY2(!timetable.moves() || tick >= clearUntil || !box.overlaps(watched), where);
            }
        }
    }

    void generatedDungeonsAreWonUnhurt() {
        int won = 0;
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            const Dungeon dungeon = generatedDungeon(40, 30, 4, seed);
            const Solution solution = solve(dungeon.cast, dungeon.terrain, {.total = 30'000});
            QVERIFY2(!solution.route || winsUnhurt(dungeon, *solution.route), qPrintable(QString::number(seed)));
            won += solution.route ? 1 : 0;
        }
        QVERIFY(won >= 15);
    }

    void aHeroWaitsInANicheForAPatrolToPass() {
        QStringList rows{QString(60, '#'), "#" + QString(58, '.') + "#", QString(60, '#'), QString(60, '#')};
        rows[2][1] = rows[2][30] = '.';
        Dungeon dungeon = corridor(rows);
        join(dungeon.cast, "goal", boxPx(58 * 16, 16, 16, 16));
        join(dungeon.cast, "patrol", boxPx(50 * 16, 17, 14, 14), sim::pixels(1)).direction = sim::Direction::Left;
        QVERIFY(winsUnhurt(dungeon, solve(dungeon.cast, dungeon.terrain, {.total = 100'000}).route.value_or(Replay{})));
        QVERIFY(winsUnhurt(dungeon, {witnessFor(dungeon).value_or(InputLog()), {}, std::nullopt, std::nullopt}));
    }

    void aGoalBehindAGuardIsLockedOutWithNoSearchThoughANearerOneWins() {
        Dungeon dungeon = corridor({"############", "#..........#", "############"});
        join(dungeon.cast, "goal", boxPx(48, 16, 16, 16));
        join(dungeon.cast, "goal", boxPx(160, 16, 16, 16));
        join(dungeon.cast, "patrol", boxPx(96, 16, 16, 16));
        const Solution solution = solve(dungeon.cast, dungeon.terrain, {.total = 100});
        QVERIFY(solution.route.has_value());
        QCOMPARE(solution.goals.at(0).verdict, Verdict::Reached);
        QCOMPARE(solution.goals.at(1).verdict, Verdict::LockedOut);
        QCOMPARE(solution.goals[1].guard, 3U);
        dungeon.cast.scene.characters[3].harmful = false;
        QCOMPARE(solve(dungeon.cast, dungeon.terrain).goals.at(1).verdict, Verdict::Reached);
    }

    void aStillBallLocksOutAHeroThatGrowsOnBothAxes() {
        Dungeon dungeon = corridor({"############", "#..........#", "############"});
        sim::Gait& gait = dungeon.cast.scene.characters[0].gait;
        gait.speed = toSubpixels(1.3);
        gait.diagonal = sim::Diagonal::Normalized;
        gait.sizes[0] = {gait.sizes[0].width - sim::pixels(2), gait.sizes[0].height - sim::pixels(2)};
        join(dungeon.cast, "goal", boxPx(160, 16, 16, 16));
        join(dungeon.cast, "patrol", boxPx(96, 16, 16, 16)).role = sim::Role::Ball;
        QCOMPARE(solve(dungeon.cast, dungeon.terrain, {.total = 100}).goals.at(0).verdict, Verdict::LockedOut);
    }

    void breakingTheLastBrickWinsButReachesNoGoal() {
        Dungeon dungeon = corridor({"############", "#..........#", "############", "#.*#########"});
        join(dungeon.cast, "goal", boxPx(160, 16, 16, 16));
        sim::Character& ball = join(dungeon.cast, "patrol", boxPx(16, 48, 8, 8));
        ball.role = sim::Role::Ball;
        ball.launch = {sim::pixels(1), 0};
        const Solution solution = solve(dungeon.cast, dungeon.terrain, {.total = 20'000});
        QCOMPARE(solution.goals.at(0).verdict, Verdict::Undecided);
        QCOMPARE(solution.route.value_or(Replay{}).inputs.ticks(), 9);
    }

    void aPatrolThatCannotBePassedIsNeverAWin() {
        Dungeon dungeon = corridor({"########", "#......#", "########"});
        join(dungeon.cast, "goal", boxPx(110, 16, 2, 16));
        join(dungeon.cast, "patrol", boxPx(64, 16, 16, 16), sim::pixels(1)).direction = sim::Direction::Left;
        const GoalResult result = solve(dungeon.cast, dungeon.terrain, {.total = 50'000}).goals.at(0);
        QVERIFY(result.verdict == Verdict::Undecided && result.wallsAllowIt);
    }

    void manyGoalsAndPennedPatrolsCostNothingOfTheBudget() {
        const Dungeon goals = fieldOfGoals(150, 40);
        QCOMPARE(std::ranges::count(solve(goals.cast, goals.terrain, {.total = 20'000}).goals, Verdict::Reached,
                                    &GoalResult::verdict),
                 40);
        const Dungeon pens = fieldOfPens(100, 100);
        QVERIFY(winsUnhurt(pens, solve(pens.cast, pens.terrain, {.total = 20'000}).route.value_or(Replay{})));
    }
};

WALLSNAP_SUITE(SolverTest)

} // namespace wallsnap::test

#include "solver_test.moc"
