#include "judgement.h"
#include "layer_edits.h"
#include "object_edits.h"
#include "quests.h"
#include "staged_reach.h"

#include <QTest>

#include <map>
#include <set>

namespace wallsnap::test {
namespace {

/// Every state that any keys lead to, found by playing them all. It uses nothing of the solver.
class EveryState {
public:
    explicit EveryState(const DrawnGame& game) : atlas_(game.source()), journey_(atlas_, atlas_.open("a.tmx")) {
        struct Visit {
            Moment moment;
            std::size_t state = 0;
            int nextKeys = 0;
        };
        sim::GameTrace trace;
        std::vector<std::size_t> winners;
        for (std::vector<Visit> path{{journey_.now(), numberOf(journey_).first}}; !path.empty();) {
            const int keys = path.back().nextKeys++;
            if (keys == 9) {
                path.pop_back();
                continue;
            }
            journey_.goTo(path.back().moment);
            journey_.step({keys / 3 == 1, keys / 3 == 2, keys % 3 == 1, keys % 3 == 2}, trace);
            for (const Feat& feat : journey_.feats())
                taken.emplace(atlas_[feat.map].file, feat.thing.value_or(Key::None));
            if (journey_.now().state.status == sim::Status::Won)
                winners.push_back(path.back().state);
            if (journey_.now().state.status != sim::Status::Playing)
                continue;
            const auto [state, isNew] = numberOf(journey_);
            before_[state].push_back(path.back().state);
            if (isNew)
                path.push_back({journey_.now(), state});
        }
        while (!winners.empty()) {
            const std::size_t state = winners.back();
            winners.pop_back();
            if (winning_.insert(state).second)
                winners.insert(winners.end(), before_[state].begin(), before_[state].end());
        }
    }

    [[nodiscard]] bool canBeWon() const { return winning_.contains(0); }

    [[nodiscard]] bool isStuckAfter(const InputLog& keys) {
        Journey journey(atlas_, journey_.firstMap());
        sim::GameTrace trace;
        for (int tick = 1; tick <= keys.ticks(); ++tick)
            journey.step(keys.at(tick), trace);
        const auto [state, isNew] = numberOf(journey);
        return journey.now().state.status == sim::Status::Playing && !isNew && !winning_.contains(state);
    }

    std::set<std::pair<std::string, Key>> taken;

private:
    std::pair<std::size_t, bool> numberOf(const Journey& journey) {
        const sim::GameState& state = journey.now().state;
        std::vector<int> key{static_cast<int>(journey.now().map), state.lives, state.upIsSpent ? 1 : 0};
        for (const Feat& feat : journey.feats())
            key.push_back(1000 * static_cast<int>(feat.map + 1) + static_cast<int>(feat.thing.value_or(Key::None)));
        std::sort(key.begin() + 3, key.end());
        for (const sim::Body& body : state.bodies)
            key.insert(key.end(), {body.box.left, body.box.top});
        for (const sim::Restart& restart : state.restarts)
            key.insert(key.end(), {restart.box.left, restart.box.top});
        const auto [entry, isNew] = numbers_.try_emplace(std::move(key), numbers_.size());
        before_.resize(numbers_.size());
        return {entry->second, isNew};
    }

    Atlas atlas_;
    Journey journey_;
    std::map<std::vector<int>, std::size_t> numbers_;
    std::vector<std::vector<std::size_t>> before_;
    std::set<std::size_t> winning_;
};

/// Its codes but for those that any bare drawing has, and "wins" if there is a route that does.
QString verdictOn(const DrawnGame& game) {
    const Report report = game.checked();
    QStringList words;
    if (report.route && game.played(formatReplay(*report.route)).state.status == sim::Status::Won)
        words.append("wins");
    for (const Problem& problem : report.problems)
        if (problem.code != Code::OpenEdge && problem.code != Code::NoWalls)
            words.append(qs(nameOf(problem.code)));
    return words.join(' ');
}

QString messageOf(const DrawnGame& game, Code code) {
    const std::vector<Problem> problems = game.checked().problems;
    const auto found = std::ranges::find(problems, code, &Problem::code);
    return found != problems.end() ? qs(found->map + ":" + found->message) : QString();
}

} // namespace

class QuestTest : public QObject {
    Q_OBJECT

private slots:
    void verdictsAgreeWithPlayingEveryKey() {
        const int count =
            qEnvironmentVariableIsSet("WALLSNAP_GAMES") ? qEnvironmentVariableIntValue("WALLSNAP_GAMES") : 250;
        std::map<QString, int> seen;
        for (int seed = 1; seed <= count; ++seed) {
            Dice dice(static_cast<std::uint32_t>(seed));
            const DrawnGame game = randomGame(dice);
            EveryState truth(game);
            const Report report = game.checked();
            const QByteArray which = "seed " + QByteArray::number(seed);
            QVERIFY2(!report.route || (truth.canBeWon() &&
                                       game.played(formatReplay(*report.route)).state.status == sim::Status::Won),
                     which);
            for (const Problem& problem : report.problems) {
                const QByteArray what = which + ": " + problem.message.c_str();
                QVERIFY2(!problem.isError() || !infoOf(problem.code).explainsNoWin || !truth.canBeWon(), what);
                QVERIFY2(problem.code != Code::UnreachableItem ||
                             !truth.taken.contains({problem.map.empty() ? "a.tmx" : problem.map, problem.object}),
                         what);
                QVERIFY2(problem.code != Code::DeadEnd ||
                             (truth.canBeWon() && truth.isStuckAfter(problem.replay.value_or(Replay{}).inputs)),
                         what);
                ++seen[qs(nameOf(problem.code))];
                if (problem.code == Code::Undecided && qEnvironmentVariableIsSet("WALLSNAP_GAMES"))
                    qInfo() << which << "is undecided;" << (truth.canBeWon() ? "it can be won" : "it cannot");
            }
            seen["winnable"] += truth.canBeWon() ? 1 : 0;
            seen["won"] += report.route ? 1 : 0;
        }
        qInfo() << seen;
        QVERIFY(seen["won"] > count / 4 && seen["locked-out"] > count / 8 && seen["dead-end"] > count / 50 &&
                seen["unreachable-item"] > count / 8);
        QVERIFY(seen["undecided"] < count / 12 && seen["winnable"] - seen["won"] < count / 30);
    }

    void smallGamesGetTheirVerdicts_data() {
        QTest::addColumn<QString>("maps");
        QTest::addColumn<QString>("verdict");
        for (const auto& [maps, verdict] :
             std::vector<std::pair<const char*, const char*>>{{"HkK.G", "wins"},
                                                              {"H.KkG", "locked-out unreachable-item"},
                                                              {"HrK.G", "locked-out"},
                                                              {"HkKKG", "locked-out"},
                                                              {"HkNKG", "wins"},
                                                              {"HkKNG", "locked-out"},
                                                              {"K.Hk.K.G", "wins dead-end"},
                                                              {"kK.Hk.K.G", "wins"},
                                                              {"H.>.G", "wins"},
                                                              {"H.<.G", "locked-out"},
                                                              {"..<H.G", "wins dead-end"},
                                                              {"k.H.>.KG", "wins dead-end"},
                                                              {"H.x.G", "locked-out"},
                                                              {"H.x.G/.....", "wins"},
                                                              {"H.g.G/##R##/..r..", "locked-out unreachable-item"},
                                                              {"xk.<.HKG", "wins"},
                                                              {".k.<.HKG", "locked-out"},
                                                              {"xkp<.HKG", "undecided"},
                                                              {"cH.C", "wins"},
                                                              {"c#H.C", "locked-out unreachable-item"},
                                                              {"c#H.G", "wins unreachable-item"},
                                                              {"c.<H>.cC", "locked-out"},
                                                              {"H1#1G", "wins"},
                                                              {"H1,1K.G,k", "locked-out"},
                                                              {"2H1,1K.G,2k", "wins"},
                                                              {"H1,1#G", "unreachable"},

                                                              {"H12,23,31", ""}})
            QTest::newRow(maps) << maps << verdict;
    }

    void smallGamesGetTheirVerdicts() {
        QFETCH(QString, maps);
        std::vector<QStringList> drawings;
        for (const QString& map : maps.split(','))
            drawings.push_back(map.split('/'));
        QTEST(verdictOn(DrawnGame(drawings)), "verdict");
    }

    void lockedOutSaysWhatIsMissingAndWhereItLies() {
        QCOMPARE(messageOf(DrawnGame({{"H1"}, {"1.R2G"}, {"2.r"}}), Code::LockedOut),
                 "b.tmx:The red gate at column 2, row 0 keeps the hero from the goal at column 4, row 0. It needs the "
                 "red key at column 2, row 0 of c.tmx, which cannot be reached before it. Move that key.");
        QVERIFY(messageOf(DrawnGame({{"r.k.K.H.R.G"}}), Code::LockedOut)
                    .contains("red key at column 0, row 0, and that needs the gate at column 4, row 0 open. That needs "
                              "the key at column 2, row 0,"));
        QVERIFY(messageOf(DrawnGame({{"HkKR.G"}}), Code::LockedOut)
                    .contains("red gate at column 3, row 0 keeps the hero from the goal at column 5, row 0, and there "
                              "is no key of its kind"));
        QVERIFY(messageOf(DrawnGame({{"HkKK.G"}}), Code::LockedOut)
                    .contains("the key at column 1, row 0 is spent on the way"));
        QVERIFY(messageOf(DrawnGame({{"H..x.G"}}), Code::LockedOut).startsWith(":The hazard at column 3, row 0"));
        QVERIFY(messageOf(DrawnGame({{"H..<.G"}}), Code::LockedOut).startsWith(":The ledge at column 3, row 0"));
        QVERIFY(messageOf(DrawnGame({{"c#H.C"}}), Code::LockedOut)
                    .startsWith(":The coin at column 0, row 0 cannot be reached"));
        QVERIFY(messageOf(DrawnGame({{"K.Hk.K.G"}}), Code::DeadEnd).contains("the gate at column 0, row 0"));
    }

    void aWarpWithNoWayBackBarsAWayOrIsADeadEnd() {
        for (const auto& [rows, verdict] :
             {std::pair{QStringList{"H.1.G"}, "locked-out"}, {{"H.1.G", "....."}, "wins dead-end"}}) {
            DrawnGame game({rows, {"1."}});
            editObject(game.maps["b.tmx"], objectOfType(game.maps["b.tmx"], "warp"),
                       [](Node& xml) { xml.removeAll("properties"); });
            QCOMPARE(verdictOn(game), verdict);
        }
    }

    void aGapInAnotherMapIsTooNarrowThere() {
        const DrawnGame game({{".....", ".H.1.", "....."}, {"...#...", ".1...G.", "...#..."}}, 20);
        QVERIFY2(messageOf(game, Code::TooNarrow).startsWith("b.tmx:The gap at column 3, row 1 is 16 px"),
                 qPrintable(verdictOn(game)));
    }

    void aHeroThatCannotLineUpIsStillToldSoAmongHazards() {
        DrawnGame game({{"......x", "H......", "###.###", "...G..."}}, 16);
        give(game.first(), objectOfType(game.first(), "hero"), {{"speed", "float", "5"}});
        QCOMPARE(verdictOn(game), "cannot-line-up");
    }

    void whatMovesIsDodgedOrMet() {
        DrawnGame game({{"###c###", "H..x..C", "###.###"}});
        Level& level = game.first();
        moveObjects(level, {objectOfType(level, "hazard")}, {0, -16});
        givePath(level, objectOfType(level, "hazard"), {{0, 0}, {0, 64}});
        moveObjects(level, {objectOfType(level, "coin")}, {-32, -32});
        givePath(level, objectOfType(level, "coin"), {{0, 0}, {0, 90}});
        QCOMPARE(verdictOn(game), "wins");
        QCOMPARE(game.played(formatReplay(game.checked().route.value_or(Replay{}))).state.lives, 3);

        DrawnGame door({{"H....G"}});
        givePath(door.first(), addCharacter(door.first(), kindNamed("wall"), {48, 0, 16, 16}), {{0, 0}, {0, 60}});
        QCOMPARE(verdictOn(door), "wins");
    }

    void aBrokenWarpSaysWhy() {
        for (const auto& [name, value, words] :
             {std::tuple{"map", "attic", "neither beside this one nor in a folder above"},
              {"to", "well", "this map has no such object"},
              {"map", "b", "b.tmx has no hero"},
              {"toX", "far", "no number"}}) {
            DrawnGame game({{"GH1"}, {"..."}});
            give(game.first(), objectOfType(game.first(), "warp"), {{name, "string", value}});
            QVERIFY2(messageOf(game, Code::BrokenWarp).contains(words), words);
            QCOMPARE(verdictOn(game), "wins broken-warp");
        }
        DrawnGame buried({{"GH1"}, QStringList(7, "#######")});
        give(buried.first(), objectOfType(buried.first(), "warp"),
             {{"dest_map", "string", "b"}, {"dest_x", "int", "3"}, {"dest_y", "int", "3"}});
        QVERIFY(messageOf(buried, Code::BrokenWarp).contains("column 3, row 3 of b.tmx, and the hero has no room"));
    }

    void aMapWithNoHeroIsJudgedFromTheOneThatLeadsToIt() {
        const DrawnGame game({{"H1"}, {"1KkG"}});
        const auto has = [](const Report& report, Code code) {
            return std::ranges::count(report.problems, code, &Problem::code) > 0;
        };
        QVERIFY(has(game.checked("b.tmx"), Code::NoHero));
        const Report fromHome = game.checked("b.tmx", Scope::FromHome);
        QVERIFY(fromHome.home == "a.tmx" && has(fromHome, Code::LockedOut) && !has(fromHome, Code::NoHero));
        QVERIFY(!has(game.checked("b.tmx", Scope::OneOfAll), Code::NoHero));
    }

    void aRouteLeavesOutWhatItDoesNotNeed() {
        const DrawnGame game({{"c..r..R.H.k.K.G"}});
        const Outcome end = game.played(formatReplay(game.checked().route.value_or(Replay{})));
        QVERIFY(end.state.status == sim::Status::Won && end.featCount == 2 && end.state.tick < 50);
    }

    void reachIsShadedInTheOrderOfTheKeys() {
        const DrawnGame game({{"x.Kr.Hk.R.#."}});
        Atlas atlas(game.source());
        Charts charts(atlas);
        const MapId map = atlas.open("a.tmx");
        const Reach reach = stagedReachOf(charts, map, 0, map, nullptr);
        QString shades;
        for (int col = 0; col < 12; ++col) {
            const Spot middle{sim::pixels(16 * col + 8), sim::pixels(8)};
            const auto stage = std::ranges::find_if(
                reach.stages, [middle](const Reach::Stage& each) { return each.covered.holds(middle); });
            shades += stage != reach.stages.end() ? qs(stage->keyKind + "k").left(1)
                                                  : (reach.covered.holds(middle) ? "o" : ".");
        }
        QCOMPARE(shades, ".kkooooorr..");
        QVERIFY(reach.stages.at(0).number == 1 && reach.stages.at(1).number == 2);
    }

    void aLargeDungeonIsWonWithAllItsCoins() {
        for (std::uint32_t seed = 1; seed <= 3; ++seed) {
            Atlas atlas;
            Charts charts(atlas);
            const MapId map = atlas.add({}, interpret(lockedDungeon(51, seed)));
            const sim::GameState end = play(atlas, map, judge(charts, map).route.value_or(Replay{})).state;
            QVERIFY(end.status == sim::Status::Won && end.coins == 50 && end.lives == 3);
        }
    }

    void aWinThatCostsALifeSaysSoAndOneGateIsNeverCalledSpent() {
        QCOMPARE(DrawnGame({{"GK.H.>.k.x"}}).checked().livesLostOnRoute, 1);
        QCOMPARE(DrawnGame({{"GK.H...k.x"}}).checked().livesLostOnRoute, 0);
        QVERIFY(messageOf(DrawnGame({{"GK.H.>.k"}}), Code::LockedOut).contains("no way back to it from the key"));
        QVERIFY(messageOf(DrawnGame({{"CK.Hk.Kc"}}), Code::LockedOut).contains("too few keys"));
    }
};

WALLSNAP_SUITE(QuestTest)

} // namespace wallsnap::test

#include "quest_test.moc"
