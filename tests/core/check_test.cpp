#include "suite.h"

#include "check.h"
#include "object_edits.h"

#include <set>

namespace wallsnap::test {
namespace {

/// The reference: every key in every state, facing included, breadth first.
bool canWalkTo(const sim::Grid& grid, sim::Stepper stepper, const sim::Character& hero, const sim::Box& goal) {
    std::set<std::tuple<int, int, int, int, sim::Direction>> seen;
    for (std::deque<sim::Walker> open{{hero.start}}; !open.empty(); open.pop_front()) {
        for (int keys = 0; keys < 9; ++keys) {
            const sim::Walker next =
                sim::walk(grid, stepper, hero.gait, open.front(), {keys % 3 - 1, keys / 3 - 1}).after;
            if (next.box.overlaps(goal))
                return true;
            // Classic can leave the map for ever. This goes three times as far out as the solver does.
            if (std::abs(next.box.left) + std::abs(next.box.top) < sim::pixels(600) &&
                seen.emplace(next.box.left, next.box.top, next.box.width, next.box.height, next.facing).second)
                open.push_back(next);
        }
    }
    return false;
}

/// Whether a box of this size, moving a pixel at a time from within the hero's cells, gets there.
bool fitsThrough(const sim::Grid& grid, sim::Character hero, int widthPx, int heightPx, const sim::Box& goal) {
    const sim::Box corner = grid.boxOf(grid.cellsUnder(hero.start).first);
    hero.start = {corner.left, corner.top, sim::pixels(widthPx), sim::pixels(heightPx)};
    hero.gait = {sim::kPixel};
    return grid.isClear(hero.start) && canWalkTo(grid, sim::Stepper::Swept, hero, goal);
}

Level levelWith(const QStringList& rows, const Rect& hero, const Rect& goal,
                const std::vector<Property>& settings = {}) {
    Level level = levelFrom(rows);
    editObject(level, addCharacter(level, kindNamed("hero"), hero), [&](Node& xml) {
        for (const Property& setting : settings)
            setProperty(xml, setting);
    });
    addCharacter(level, kindNamed("goal"), goal);
    return level;
}

QStringList codesOf(const Level& level) {
    QStringList codes;
    for (const Problem& problem : check(interpret(level)).problems)
        codes.append(qs(nameOf(problem.code)));
    return codes;
}

QStringList twoRooms() {
    return {"#########", "#...#...#", "#...#...#", "#.......#", "#...#...#", "#########"};
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT
private slots:
    void verdictsAgreeWithAPlainExhaustiveSearch() {
        std::map<Verdict, int> counts;
        for (std::uint32_t seed = 0; seed < 900; ++seed) {
            Dice dice(seed);
            const PixelSize cell{dice.roll(5, 8), dice.roll(5, 8)};
            QStringList rows = randomRows(dice, 9, 7, dice.roll(3, 12));
            for (int row = 0; row < 7; ++row) {
                rows[row][4] = dice.oneIn(3) ? '.' : '#';
                if (row < 2)
                    rows[row].replace(0, 2, "..");
            }
            const sim::Space terrain = terrainFrom(rows, cell);
            const sim::Grid grid = terrain.grid();
            Cast cast{{{dice.oneIn(3) ? sim::Stepper::Classic : sim::Stepper::Swept, 0, {{}, {}}}},
                      {Key{1}, Key{2}},
                      {&kindNamed("hero"), &kindNamed("goal")},
                      Edition::Two,
                      Key::None,
                      false,
                      {}};
            sim::Character& hero = cast.scene.characters[0];
            const PixelSize size = dice.oneIn(2) ? cell : PixelSize{dice.roll(2, 10), dice.roll(2, 10)};
            hero.start = {0, 0, sim::pixels(size.width), sim::pixels(size.height)};
            hero.gait = {sim::pixels(dice.roll(1, 7)), sim::Diagonal::Full,
                         sim::pixels(dice.oneIn(4) ? dice.roll(1, 4) : 0)};
            hero.gait.sizes.fill(hero.start.size());
            const bool oneSize = !dice.oneIn(6);
            if (!oneSize)
                hero.gait.sizes[3] = {sim::pixels(dice.roll(2, 10)), sim::pixels(dice.roll(2, 10))};
            cast.scene.characters[1].role = sim::Role::Goal;
            const sim::Box goal = cast.scene.characters[1].start = grid.boxOf({dice.roll(6, 8), dice.roll(0, 6)});

            const Solution solution = solve(cast, terrain);
            const GoalResult& result = solution.goals.at(0);
            const QByteArray where = QString("seed %1").arg(seed).toLatin1();
            ++counts[result.verdict];
            QVERIFY2(result.verdict != Verdict::Undecided &&
                         solution.route.has_value() == (result.verdict == Verdict::Reached),
                     where);
            QVERIFY2(solution.route.has_value() == canWalkTo(grid, cast.scene.stepper, hero, goal), where);
            if (solution.route) {
                QCOMPARE(play(cast, terrain, *solution.route).state.status, sim::Status::Won);
            } else if (oneSize) {
                QVERIFY2(fitsThrough(grid, hero, 1, 1, goal) == (result.verdict != Verdict::Unreachable), where);
                QVERIFY2(fitsThrough(grid, hero, size.width, size.height, goal) ==
                             (result.verdict == Verdict::CannotLineUp),
                         where);
            }
            if (const std::optional<Bottleneck>& narrow = result.bottleneck; narrow && oneSize) {
                const int side = narrow->largestSquarePx;
                QVERIFY2(fitsThrough(grid, hero, side, side, goal) &&
                             !fitsThrough(grid, hero, side + 1, side + 1, goal),
                         where);
                QVERIFY2(grid.walkable(narrow->cell), where);
            }
        }
        for (const Verdict verdict :
             {Verdict::Reached, Verdict::CannotLineUp, Verdict::TooNarrow, Verdict::Unreachable})
            QVERIFY2(
                counts[verdict] >= 10,
                qPrintable(QString("verdict %1 came %2 times").arg(static_cast<int>(verdict)).arg(counts[verdict])));
    }

    void aNarrowDoorIsNamedAndMeasured() {
        const Level level = levelWith(twoRooms(), {18, 18, 20, 20}, {112, 16, 16, 16});
        const Problem problem = check(interpret(level)).problems.at(0);
        QVERIFY2(problem.message.starts_with("The gap at column 4, row 3 is 16 px; the hero is 20 px tall"),
                 problem.message.c_str());
        QCOMPARE(problem.maxSizePx, 16);
        const sim::Space terrain = terrainOf(level);
        const Reach reach = reachOf(terrain, Cast(interpret(level).cast()).scene.characters[0]);
        QCOMPARE(reach.gaps.size(), 1U);
        QCOMPARE(reach.gaps[0].box, terrain.grid().boxOf({4, 3}));
        const auto covers = [&](CellPos cell) { return reach.covered.overlaps(terrain.grid().boxOf(cell)); };
        QVERIFY(covers({3, 4}) && !covers({4, 3}) && !covers({5, 1}));
    }

    void everyQuickFixCuresItsProblem() {
        const Rect goal{112, 16, 16, 16};
        Level classic = levelWith(twoRooms(), {18, 18, 12, 12}, goal, {{"speed", "float", "1.5"}});
        editMap(classic, [](Node& map) { wallsnap::setProperty(map, {"wallsnap.stepper", "string", "classic"}); });
        const std::vector<std::pair<QString, Level>> cases{
            {"too-narrow", levelWith(twoRooms(), {18, 18, 20, 20}, goal)},
            {"starts-in-wall", levelWith(twoRooms(), {10, 18, 12, 12}, goal)},
            {"cannot-line-up", levelWith(twoRooms(), {16, 16, 16, 16}, goal, {{"speed", "int", "7"}})},
            {"open-edge", levelWith(twoRooms().replaceInStrings("#.......#", "........#"), {18, 18, 12, 12}, goal)},
            {"classic-unsafe", classic},
            {"no-hero", levelFrom({"###", "#.#", "###"})},
            {"unknown-tile",
             parse(qs(bytesOf(dataPath("awkward/clean.tmx"))).replace("2,1,2,1", "2,1,9,1").toStdString())}};
        for (const auto& [code, level] : cases) {
            QCOMPARE(codesOf(level), QStringList{code});
            const std::vector<Fix> fixes = check(interpret(level)).problems[0].fixes;
            QVERIFY(!fixes.empty());
            for (const Fix& fix : fixes) {
                Level fixed = level;
                fix.apply(fixed);
                QCOMPARE(codesOf(fixed), QStringList());
            }
        }
    }

    void theOtherCodesOccur() {
        QCOMPARE(codesOf(loadLevel(dataPath("awkward/missing-tilesets.tmx"))),
                 (QStringList{"missing-file", "missing-file"}));
        QCOMPARE(codesOf(levelWith({"#####", "#.#.#", "#####"}, {18, 18, 12, 12}, {48, 16, 16, 16},
                                   {{"speed", "string", "fast"}})),
                 (QStringList{"unreachable", "bad-value"}));
        Level level = levelWith(twoRooms(), {18, 18, 12, 12}, {112, 16, 16, 16});
        addObject(level, level.layers.back()->key, {16, 64, 20, 16}, "wall");
        addObject(level, level.layers.back()->key, {112, 64, 16, 16}, "wall");
        QCOMPARE(codesOf(level), QStringList());
        editMap(level, [](Node& map) { wallsnap::setProperty(map, {"wallsnap.format", "int", "1"}); });
        QCOMPARE(codesOf(level), QStringList{"approximate-shape"});
    }

    void aSpentBudgetIsUndecidedAndAGuardInTheDoorLocksOut() {
        Level level = levelWith(twoRooms(), {18, 18, 12, 12}, {112, 16, 16, 16});
        QVERIFY(qs(check(interpret(level), {2}).problems.at(0).message).contains("budget of 2 states"));
        editObject(level, addCharacter(level, kindNamed("patrol"), {64, 48, 16, 16}), [](Node& xml) {
            wallsnap::setProperty(xml, {"speed", "int", "0"});
        });
        const Report report = check(interpret(level), {50'000});
        QVERIFY(!report.route && report.problems.at(0).code == Code::LockedOut && report.problems[0].isError());
        QVERIFY2(qs(report.problems[0].message).contains("at column 4, row 3 never steps aside"),
                 report.problems[0].message.c_str());
    }

    void aBrickToLineUpOnIsNoProofAgainstAWin() {
        Level level =
            levelWith({"############", "#.....*....#", "#..........#", "#####.######", "#####.###.##", "############"},
                      {16, 16, 16, 16}, {80, 64, 16, 16}, {{"speed", "float", "7"}});
        addCharacter(level, kindNamed("ball"), {148, 68, 8, 8});
        QCOMPARE(codesOf(level), QStringList());
    }

    void rockNeedsNoSearchWhateverTheFacingSizes() {
        const Level level = levelWith({"#######", "#..#..#", "#######"}, {18, 18, 12, 12}, {64, 16, 16, 16},
                                      {{"leftWidth", "float", "8"}});
        QCOMPARE(check(interpret(level), {.total = 1}).problems.at(0).code, Code::Unreachable);
    }

    void aDoorTooNarrowForTheFacingThatUsesItIsTooNarrow() {
        Level level =
            levelWith({"#######", "#.....#", "#.....#", "###.###", "###.###", "#.....#", "#.....#", "#######"},
                      {20, 20, 20, 20}, {16, 96, 16, 16}, {{"upWidth", "float", "16"}});
        const Problem problem = check(interpret(level)).problems.at(0);
        QVERIFY2(qs(problem.message).contains("is 16 px; the hero is 20 px wide"), problem.message.c_str());
        problem.fixes.at(0).apply(level);
        QCOMPARE(codesOf(level), QStringList());
    }

    void aHardGoalDoesNotStarveAnEasyOne() {
        Level level = levelWith(twoRooms(), {17, 17, 16, 16}, {112, 16, 16, 16},
                                {{"speed", "float", "1.01"}, {"diagonal", "string", "normalized"}});
        addCharacter(level, kindNamed("goal"), {48, 16, 16, 16});
        const Report report = check(interpret(level), {.total = 4000});
        QVERIFY(report.route.has_value());
        QCOMPARE(std::ranges::count(report.problems, Code::Undecided, &Problem::code), 1);
    }

    void noExampleHasAnErrorAndTheDungeonIsWonUnhurt() {
        for (const QFileInfo& file : QDir(":/examples").entryInfoList({"*.tmx"}))
            QVERIFY2(std::ranges::none_of(check(interpret(loadLevel(file.filePath()))).problems, &Problem::isError),
                     qPrintable(file.fileName()));
        const Report orchard = check(interpret(loadLevel(":/examples/orchard.tmx")));
        QVERIFY(orchard.problems.empty() && orchard.route.has_value());
        const Level level = loadLevel(":/examples/dungeon.tmx");
        const sim::Space terrain = terrainOf(level);
        const sim::State end =
            play(Cast(interpret(level).cast()), terrain, check(interpret(level)).route.value_or(Replay{})).state;
        QVERIFY(end.status == sim::Status::Won && end.lives == 3);
    }
};

WALLSNAP_SUITE(CheckTest)

} // namespace wallsnap::test

#include "check_test.moc"
