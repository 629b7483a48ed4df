#include "jump_figures.h"
#include "jump_levels.h"
#include "object_edits.h"
#include "owner_edits.h"
#include "prospect.h"
#include "side_reach.h"

#include <QRegularExpression>
#include <QTest>

namespace wallsnap::test {
namespace {

/// For a longer run, set `WALLSNAP_ROUNDS` to a factor.
std::uint32_t roundsOf(std::uint32_t usual) {
    return usual * static_cast<std::uint32_t>(std::max(1, qEnvironmentVariableIntValue("WALLSNAP_ROUNDS")));
}

Report checkedLevel(const Level& level, Budget budget = {}) {
    return check(interpret(level), budget);
}

QString verdictIn(const Report& report) {
    QStringList words(report.route ? 1 : 0, "won");
    for (const Problem& problem : report.problems)
        if (problem.dependsOnTheStart())
            words.append(qs(nameOf(problem.code)));
    return words.join(' ');
}

QString verdictOn(const QStringList& rows, const std::vector<Property>& feel = {}) {
    Level level = drawnSideView(rows);
    give(level, objectOfType(level, "hero"), feel);
    return verdictIn(checkedLevel(level));
}

void addWall(Level& level, const Rect& box) {
    addCharacter(level, kindNamed("wall"), box);
}

/// The hero's floor is at y = 112, and the goal stands on a ledge at x = 96.
Level ledgeOf(double height, const std::vector<Property>& feel = {}) {
    Level level = drawnSideView({"..........", "..........", "..........", "..........", "..........", "..........",
                                 "H.........", "##########"});
    addWall(level, {96, 112 - height, 64, height});
    addCharacter(level, kindNamed("goal"), {144, 112 - height - 16, 16, 16});
    give(level, objectOfType(level, "hero"), feel);
    return level;
}

/// The hero's floor ends at x = 64.
Level pitOf(double width, const std::vector<Property>& feel = {}) {
    QStringList rows(8, QString(30, '.'));
    rows[5][0] = 'H';
    rows[5][29] = 'G';
    rows[6].replace(0, 4, "####");
    Level level = drawnSideView(rows);
    addWall(level, {64 + width, 96, 416 - width, 32});
    give(level, objectOfType(level, "hero"), feel);
    return level;
}

/// The ticks at which a hero that holds right all the way can jump and win.
int takeOffsThatWin(const Level& level) {
    int count = 0;
    Atlas atlas;
    const MapId map = atlas.add({}, interpret(level));
    for (int ticks = 5; ticks < 60; ++ticks) {
        const Outcome end = play(atlas, map, parseReplay(std::to_string(ticks) + " right\n300 right+jump", "keys"));
        count += end.state.status == sim::Status::Won && end.state.lives == 3 ? 1 : 0;
    }
    return count;
}

} // namespace

class JumpSolverTest : public QObject {
    Q_OBJECT

private slots:
    void noErrorAndNoWinIsFalse() {
        std::map<QString, int> counts;
        for (std::uint32_t seed = 0; seed < roundsOf(120); ++seed) {
            Dice dice(seed);
            const Level level = randomSideView(dice, true);
            const Report report = checkedLevel(level, {300'000});
            const QString verdict = verdictIn(report).remove(" dead-end").remove(" unreachable-item");
            const auto says = [&] { return QString("seed %1: %2").arg(seed).arg(verdict).toLocal8Bit(); };
            if (report.route) {
                Atlas atlas;
                QVERIFY2(play(atlas, atlas.add({}, interpret(level)), *report.route).state.status == sim::Status::Won,
                         says());
                ++counts["won"];
            } else if (const std::optional<bool> truth = canBeWonAtAll(level, 60'000)) {
                QVERIFY2(!*truth || verdict == "undecided", says());
                ++counts[verdict != "undecided" ? "proven" : (*truth ? "missed" : "unproven")];
            }
        }
        qInfo("won %d, missed %d; proven %d, unproven %d", counts["won"], counts["missed"], counts["proven"],
              counts["unproven"]);
        QVERIFY(counts["won"] > 50 * counts["missed"] && counts["proven"] > 5 * counts["unproven"]);
    }

    void noRunLeavesWhatIsNotRuledOut() {
        for (std::uint32_t seed = 0; seed < roundsOf(300); ++seed) {
            Dice dice(seed);
            Atlas atlas;
            const MapId map = atlas.add({}, interpret(randomSideView(dice, false)));
            const std::size_t hero = atlas.cast(map).first(sim::Role::Hero).value();
            JumpCharts charts(atlas, athleteOf(atlas.cast(map), hero), nullptr);
            charts.finelyCharted = map;
            const Prospect prospect(charts, map, {});
            const Area possible = Area::of(prospect.web().chartOf(map).possibleSpots());
            Cast cast = atlas.cast(map);
            cast.scene.lives = 1'000'000;
            cast.scene.characters[cast.first(sim::Role::Goal).value()].start.top = sim::pixels(9999);
            sim::Venue venue(atlas.meaning(map).terrain(), sim::Stepper::Swept, atlas.fixtures(map));
            sim::GameState state = sim::start(cast);
            sim::GameTrace trace;
            sim::Input keys;
            while (state.tick < 4000 && prospect.web().isSound()) {
                if (dice.oneIn(25))
                    keys = {dice.oneIn(4), dice.oneIn(6), dice.oneIn(3), !dice.oneIn(3), keys.action};
                keys.action = keys.action != dice.oneIn(keys.action ? 20 : 4);
                sim::step(cast, venue, state, keys, trace);
                const sim::Box& box = state.bodies[hero].box;

                QVERIFY2(possible.holds({box.left, box.top}),
                         qPrintable(QString("seed %1, tick %2").arg(seed).arg(state.tick)));
            }
        }
    }

    void aLedgeAtTheApexIsWonAndOneJustAboveIsProven() {
        for (const std::vector<Property>& feel :
             {std::vector<Property>(), namedFeels({16, 16})[0].properties, namedFeels({16, 16})[2].properties}) {
            const double apex = jumpOf(feelFrom(feel)).value().heightPx;
            QCOMPARE(verdictIn(checkedLevel(ledgeOf(apex, feel))), "won");
            for (const double more : {1.0 / 256, 0.5, 6.0}) {
                const Report report = checkedLevel(ledgeOf(apex + more, feel));
                QCOMPARE(verdictIn(report), "cannot-jump");
                const Shortfall jump = report.problems.at(0).shortfall.value();
                QCOMPARE(std::pair(jump.isTooHigh, toPixels(jump.by)), std::pair(true, more));
                QCOMPARE(report.problems[0].cell.value().col, 6);
            }
        }
        QVERIFY(qs(checkedLevel(ledgeOf(58.5)).problems.at(0).message)
                    .contains("ledge at column 6, row 3 is 6 px too high"));
    }

    void aPitAtTheLimitIsWonFromItsOneTickAndAWiderOneIsProven() {
        for (const std::vector<Property>& feel : {std::vector<Property>(),
                                                  {feelProperty("coyoteTicks", 4)},
                                                  {feelProperty("speed", 3.3), feelProperty("acceleration", 0.4)}}) {
            double widest = 80;
            while (takeOffsThatWin(pitOf(widest + 1, feel)) > 0)
                ++widest;
            QCOMPARE(takeOffsThatWin(pitOf(widest, feel)), 1);
            const Report report = checkedLevel(pitOf(widest, feel));
            QCOMPARE(verdictIn(report), "won");
            QCOMPARE(std::ranges::min(report.jumps, {}, &RouteJump::window).window, 1);
            const Problem problem = checkedLevel(pitOf(widest + 12, feel)).problems.at(0);
            QVERIFY2(qs(problem.message).contains("px too wide"), problem.message.c_str());
            QVERIFY(problem.shortfall.value().by > sim::pixels(7) && problem.shortfall->by <= sim::pixels(12));
            QVERIFY(problem.cell.value().col > 4 && problem.cell->col < 4 + widest / 16 && problem.cell->row == 6);
        }
        QCOMPARE(verdictIn(checkedLevel(pitOf(94))), "cannot-jump");
    }

    void aWindowIsTheNumberOfTakeOffsThatWork() {
        for (const double width : {60, 80, 86, 90}) {
            const Level level = pitOf(width);
            const Report report = checkedLevel(level);
            QCOMPARE(report.jumps.size(), 1U);
            QCOMPARE(report.jumps[0].window, takeOffsThatWin(level));
        }
    }

    void aForgivingDetourBeatsATightShortcut() {
        Level level = drawnSideView({"................", "................", "................", "H..............G",
                                     "####............", "................", "......=........."});
        addWall(level, {64 + 91, 64, 101, 48});
        QVERIFY(checkedLevel(pitOf(91)).jumps.at(0).window < 3);
        const Report report = checkedLevel(level);
        QVERIFY(std::ranges::min(report.jumps, {}, &RouteJump::window).window >= RouteJump::kAmpleWindow);
    }

    void theFirstJumpThatFailsIsNamedAndEachFixMakesIt() {
        const Level level = drawnSideView({"..............G", "............###", "............###", "............###",
                                           "............###", "............###", ".....##########", ".....##########",
                                           ".....##########", "H....##########", "###############"});
        const Problem problem = checkedLevel(level).problems.at(0);
        QCOMPARE(std::pair(problem.cell.value(), toPixels(problem.shortfall.value().by)),
                 std::pair(CellPos{5, 6}, 11.5));
        QCOMPARE(problem.fixes.size(), 2U);
        for (const Fix& fix : problem.fixes) {
            Level mended = level;
            fix.apply(mended);
            QCOMPARE(checkedLevel(mended).problems.at(0).cell.value(), (CellPos{12, 1}));
        }
        const Level pit = pitOf(112);
        const std::vector<Fix> fixes = checkedLevel(pit).problems.at(0).fixes;
        QCOMPARE(fixes.size(), 2U);
        for (const Fix& fix : fixes) {
            Level mended = pit;
            fix.apply(mended);
            QCOMPARE(verdictIn(checkedLevel(mended)), "won");
        }
    }

    void aRouteUsesWhateverTheLevelOffers() {
        const auto cliff = [](const QString& column, const std::vector<Property>& feel = {}) {
            QStringList rows{"....G", "...##", "...##", "...##", "...##", "...##", "H..##", "#####"};
            for (int row = 0; row < column.size(); ++row)
                rows[row][2] = column[row];
            return verdictOn(rows, feel);
        };
        QCOMPARE(cliff(""), "cannot-jump");
        QCOMPARE(cliff(".LLLLLL"), "won");
        QCOMPARE(cliff("....="), "won");
        QCOMPARE(cliff("......s"), "won");
        QCOMPARE(cliff("", {feelProperty("airJumps", 1)}), "won");
        QCOMPARE(cliff("", {{"wallJump", "bool", "true"}}), "won");
        QCOMPARE(verdictOn({".....G", "..../#", "H../##", "######"}, {feelProperty("jumpSpeed", 0)}), "won");
        QCOMPARE(verdictOn({"#H#", "#=#", "#.#", "#G#", "###"}), "won");
        QCOMPARE(verdictOn({".#.", "H#G", "###"}), "won");
        QCOMPARE(verdictOn({"############", "............", "H...-..-...G", "############"}), "won");
    }

    void aRouteWaitsForAMovingPlatform() {
        Level level = pitOf(300);
        const Key ferry = addCharacter(level, kindNamed("one-way"), {300, 96, 24, 4});
        givePath(level, ferry, {{0, 0}, {-220, 0}});
        QCOMPARE(verdictIn(checkedLevel(level)), "won");
        Atlas atlas;
        const MapId map = atlas.add({}, interpret(level));
        const Reach reach = sideReachOf(atlas, map, atlas.cast(map).first(sim::Role::Hero).value(), map, nullptr);
        QVERIFY(reach.certain.value().holds({sim::pixels(460), sim::pixels(90)}));
    }

    void keysAndCoinsAreTakenBeforeADropThatLeavesThemBehind() {
        QCOMPARE(verdictOn({"c.k....H....", "########.###", "......##.###", "......##.###", "......##.###",
                            "########.###", "C...K.....c#", "############"}),
                 "won dead-end");
        QCOMPARE(verdictOn({"#######", "H..K..G", "#######"}), "locked-out");
        QCOMPARE(verdictOn({"k######", ".######", ".######", ".######", ".######", "H..K..G", "#######"}),
                 "locked-out unreachable-item");
        QCOMPARE(verdictOn({"c..", "...", "...", "...", "...", "H.C", "###"}), "locked-out unreachable-item");
    }

    void wallsAndHazardsKeepTheirOwnCodes() {
        QCOMPARE(verdictOn({"#####", "H.#.G", "#####"}), "unreachable");
        QCOMPARE(verdictOn({"#####", "H.x.G", "#####"}), "locked-out");
        QCOMPARE(verdictOn({"#####", "H.g.G", "#####"}), "locked-out");
        QCOMPARE(verdictIn(checkedLevel(drawnSideView({"#######", "...#...", ".H....G", ".......", "#######"}, 40))),
                 "too-narrow");
        QCOMPARE(verdictOn({"................", "H..xxxxxxxxxx..G", "################"}), "cannot-jump");
    }

    void aLowCeilingIsProvenByTryingAllKeys() {
        QCOMPARE(verdictOn({"##########", "H........G", "###....###"}), "cannot-jump");
    }

    void aPitThatCannotBeLeftAndDoesNotKillIsADeadEnd() {
        QStringList rows{"H......G", "###..###", "###..###", "###..###", "###..###", "########"};
        const Level level = drawnSideView(rows);
        const Report report = checkedLevel(level);
        QCOMPARE(verdictIn(report), "won dead-end");
        const Problem& problem = *std::ranges::find(report.problems, Code::DeadEnd, &Problem::code);
        QCOMPARE(problem.cell.value().row, 4);
        Atlas atlas;
        QCOMPARE(play(atlas, atlas.add({}, interpret(level)), problem.replay.value()).state.bodies.at(0).box.bottom(),
                 sim::pixels(80));
        for (const char* bottom : {"###.x###", "###s.###", "########"}) {
            rows[4] = bottom;
            QCOMPARE(verdictOn(rows), "won");
        }
    }

    void aPlaceFromWhichTheHeroCanDieIsNoDeadEnd() {
        QCOMPARE(verdictOn({"H......G", "###...##", "###...##", "###...##", "###...##", "###...##", "####..##",
                            "###xxx##", "########"}),
                 "won");
        QCOMPARE(verdictOn({"H.......G", "###...###", "###...###", "###...###", "###...###", "###...###", "###.#.###",
                            "###x#x###", "###x#x###", "#########"}),
                 "won");
    }

    void leavingANeededKeyOrCoinBehindIsADeadEnd() {
        for (const auto& [top, bottom, name] :
             {std::tuple("k..H....", "###..K.G", "key"), {"c..H....", "###....C", "coin"}}) {
            QStringList rows{"########", top,        "####.###", "####.###", "####.###",
                             "####.###", "####.###", bottom,     "########"};
            const Report report = checkedLevel(drawnSideView(rows));
            QCOMPARE(verdictIn(report), "won dead-end");
            QVERIFY2(qs(report.problems.at(0).message).contains(QString("%1 at column 0, row 1 behind").arg(name)),
                     report.problems.at(0).message.c_str());
            rows[7][3] = 'x';
            QCOMPARE(verdictOn(rows), "won");
            rows[7][3] = '#';
            rows[1] = QString("H.%1.....").arg(top[0]); // There is no way past it.
            QCOMPARE(verdictOn(rows), "won");
        }
        QCOMPARE(verdictOn({"k..H....", "####..##", "###..K.G", "########"}), "won");
    }

    void theCornerOfAGateThatMayBeOpenStillAssists() {
        Level level = drawnSideView({"..............", "..............", "..............", "..............",
                                     "..............", "kH..........G.", "####......####"});
        addCharacter(level, kindNamed("gate"), {64, 0, 16, 64});
        give(level, objectOfType(level, "hero"), {feelProperty("cornerAssist", 12)});
        QCOMPARE(verdictIn(checkedLevel(level)), "won");
    }

    void aStartInAHazardThatTheFirstJumpClearsIsNotRuledOut() {
        Level level = drawnSideView({"..........", "........G.", ".......###", ".......###", "##########"});
        addCharacter(level, kindNamed("hero"), {18, 52, 12, 12});
        addCharacter(level, kindNamed("hazard"), {0, 62, 48, 2});
        give(level, objectOfType(level, "hero"), {feelProperty("maxFall", 16)});
        QVERIFY(checkedLevel(level).route);
    }

    void aPauseAtTheBrinkDoesNotWidenAWindow() {
        for (const double speed : {2.06, 2.08, 2.1, 2.12, 2.15}) {
            Level level = drawnSideView({"..............", ".H..........G.", "####......####"});
            give(level, objectOfType(level, "hero"), {feelProperty("speed", speed)});
            const Report report = checkedLevel(level);
            QVERIFY(!report.jumps.empty());
            QVERIFY2(std::ranges::min(report.jumps, {}, &Report::Jump::window).window <= 3,
                     qPrintable(QString::number(speed)));
        }
    }

    void aMessageNamesWhatIsInTheWay() {
        const auto says = [](const QStringList& rows, const QString& words, const std::vector<Property>& feel = {}) {
            Level level = drawnSideView(rows);
            give(level, objectOfType(level, "hero"), feel);
            const QString message = qs(checkedLevel(level).problems.at(0).message);
            return message.contains(QRegularExpression(words)) ? QString() : message;
        };
        QCOMPARE(says({"................", "H..xxxxxxxxx...G", "################"},
                      "^The hazard at column [67], row 1 is [0-9.]+ px too wide"),
                 "");
        QCOMPARE(says({"...x...", "...x...", "...x...", "...x...", "H..x..G", "#######"},
                      "^What stands before the floor .* too high"),
                 "");
        QCOMPARE(says({"################", "H..x......G..x..", "################"}, "hazard at column 3,"), "");
        QCOMPARE(says({".......", "...#...", "...#...", "...#...", "H..#..G", "#######"},
                      "^The ledge at column 3, row 1 is 11.5 px too high"),
                 "");
        QStringList tall(11, QString(16, '.'));
        tall[0][14] = 'G';
        tall[7][0] = '#';
        tall[10][8] = 'H';
        QCOMPARE(says(tall << QString(16, '#'), "^The goal at"), "");
        QCOMPARE(
            says({"..G", "..#", "..#", "H.#", "###"}, "ledge .* is 48 px too high", {feelProperty("jumpSpeed", 0)}),
            "");
        QCOMPARE(says({"k######", ".######", ".######", ".######", ".######", "H..K..G", "#######"},
                      "The key at column 0, row 0 is [0-9.]+ px too high"),
                 "");
        QCOMPARE(says({"##########", "H........G", "###....###"}, "stands nearest at column [23], row 1"), "");
    }

    void aLongRowOfNeededCoinsIsWon() {
        QCOMPARE(verdictOn({"H" + QString(300, 'c') + "C", QString(302, '#')}), "won");
    }

    void warpsLeadFromSideViewsToTopDownMapsAndBack() {
        DrawnGame game(
            {{"....1", "H..##", "#####"}, {"#####", "#1..#", "###.#", "#2..#", "#####"}, {"....G", "2..##", "#####"}});
        turnToTheSide(game.first());
        turnToTheSide(game.maps.at("c.tmx"));
        const Report report = game.checked();
        QVERIFY(report.route);
        QCOMPARE(report.jumps.back().file.ends_with("c.tmx"), true);
        give(game.first(), objectOfType(game.first(), "warp"), {{"auto", "bool", "false"}});
        QVERIFY(game.checked().route);
        give(game.first(), objectOfType(game.first(), "hero"), {feelProperty("jumpSpeed", 2)});
        QCOMPARE(verdictIn(game.checked()), "cannot-jump");
    }

    void coursesInRealGamesFeelsAreWon() {
        int made = 0;
        int undecided = 0;
        for (std::uint32_t seed = 0; seed < roundsOf(14); ++seed) {
            Dice dice(seed);
            if (const std::optional<Level> level =
                    jumpCourse(dice, realFeels()[seed % realFeels().size()], 8, 80, 20)) {
                const QString verdict = verdictIn(checkedLevel(*level));
                QVERIFY2(verdict.startsWith("won") || verdict == "undecided",
                         qPrintable(QString("seed %1: %2").arg(seed).arg(verdict)));
                ++made;
                undecided += verdict == "undecided" ? 1 : 0;
            }
        }
        qInfo("%d of %d undecided", undecided, made);
        QVERIFY(made > 7 && 50 * undecided < made);
    }

    void reachTellsWhatIsCertainFromWhatIsNotRuledOut() {
        Atlas atlas;
        const MapId map = atlas.add({}, interpret(drawnSideView({"..........", "..........", "..........", "..........",
                                                                 "....######", "H.........", "####....##"})));
        const Reach reach = sideReachOf(atlas, map, 0, map, nullptr);
        const auto kindAt = [&reach](double x, double y) {
            const Spot spot{toSubpixels(x), toSubpixels(y)};
            return QString(reach.certain.value().holds(spot) ? "certain"
                                                             : (reach.covered.holds(spot) ? "possible" : "no"));
        };
        QCOMPARE(kindAt(20, 40), "certain");
        QCOMPARE(kindAt(120, 10), "certain");

        const Interpretation pit = interpret(pitOf(200));
        const MapId other = atlas.add({}, pit);
        const Reach cut = sideReachOf(atlas, other, pit.cast().first(sim::Role::Hero).value(), other, nullptr);
        QVERIFY(!cut.covered.holds({sim::pixels(20), sim::pixels(28)}) &&
                !cut.covered.holds({sim::pixels(300), sim::pixels(90)}));
        QVERIFY(!cut.footings.empty() && std::ranges::all_of(cut.footings, &Reach::Footing::isCertain));
    }
};

WALLSNAP_SUITE(JumpSolverTest)

} // namespace wallsnap::test

#include "jump_solver_test.moc"
