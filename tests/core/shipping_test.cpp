#include "jump_levels.h"
#include "map_files.h"
#include "shipping.h"

#include <wallsnap/sim/inner.h>

#include <QTest>

#include <sstream>

namespace wallsnap::test {
namespace {

std::vector<sim::Level> levelsIn(const std::string& text) {
    std::istringstream file(text);
    return sim::readLevels(file, "game.sim");
}

std::string shipped(Atlas& atlas, MapId first) {
    std::vector<std::string> notes;
    return sim::formatLevels(levelsToShip(atlas, first, notes));
}

std::string shipped(const DrawnGame& game) {
    Atlas atlas(game.source());
    return shipped(atlas, atlas.open("a.tmx"));
}

std::string whyUnreadable(const std::string& text) {
    try {
        (void)levelsIn(text);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return {};
}

/// Plays random keys in the editor's way and in a game's. Adds the changes of map to `travels`.
bool playsAlike(Atlas& atlas, MapId first, Dice& dice, int ticks, int& travels) {
    const std::string text = shipped(atlas, first);
    if (sim::formatLevels(levelsIn(text)) != text)
        return false;
    sim::Playthrough game(levelsIn(text));
    Journey journey(atlas, first);
    sim::GameTrace own;
    sim::GameTrace editors;
    sim::Input keys;
    for (int tick = 0; tick < ticks; ++tick) {
        if (dice.oneIn(12))
            keys = {dice.oneIn(3), dice.oneIn(3), dice.oneIn(3), dice.oneIn(2), dice.oneIn(2)};
        const MapId before = journey.now().map;
        game.step(keys, own);
        journey.step(keys, editors);
        travels += journey.now().map != before ? 1 : 0;
        if (game.state() != journey.now().state || own != editors)
            return false;
    }
    return game.venue().space() == journey.venue().space();
}

} // namespace

class ShippingTest : public QObject {
    Q_OBJECT

private slots:
    void randomAdventuresPlayAsInTheEditor() {
        int travels = 0;
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            const DrawnGame game = randomGame(dice);
            Atlas atlas(game.source());
            QVERIFY2(playsAlike(atlas, atlas.open("a.tmx"), dice, 600, travels), qPrintable(QString::number(seed)));
        }
        QVERIFY(travels > 20);
    }

    void randomPlatformersPlayAsInTheEditor() {
        int travels = 0;
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            Atlas atlas;
            const MapId map = atlas.add("a.tmx", interpret(randomSideView(dice, false)));
            QVERIFY2(playsAlike(atlas, map, dice, 300, travels), qPrintable(QString::number(seed)));
        }
    }

    void realGamesPlayAsInTheEditor() {
        WALLSNAP_NEEDS_CORPUS();
        const DiskFiles files;
        Dice dice(1);
        int played = 0;
        int travels = 0;
        for (const QString& path : corpusMaps()) {
            Atlas atlas(savedMaps(files));
            if (const MapId map = atlas.open(path.toStdString()); atlas[map].fault.empty()) {
                QVERIFY2(playsAlike(atlas, map, dice, 200, travels), qPrintable(path));
                ++played;
            }
        }
        QVERIFY(played > 20);
    }

    void aCopyOfAPlaythroughGoesOnByItself() {
        sim::Playthrough game(levelsIn(shipped(DrawnGame({{"#####", "#Hc.#", "#####"}}))));
        const sim::Playthrough saved = game;
        sim::GameTrace trace;
        for (int tick = 0; tick < 10; ++tick)
            game.step({.right = true}, trace);
        QVERIFY(game.state().coins == 1 && game.venue().isGone(0));
        QVERIFY(saved.state().tick == 0 && !saved.venue().isGone(0));
    }

    void aBrokenWarpIsNotedAndDoesNothing() {
        DrawnGame game({{"#####", "#H1.#", "#####"}, {"####", "#1G#", "####"}});
        game.maps.erase("b.tmx");
        Atlas atlas(game.source());
        std::vector<std::string> notes;
        const std::vector<sim::Level> levels = levelsToShip(atlas, atlas.open("a.tmx"), notes);
        QVERIFY(levels.size() == 1 && levels[0].passages.empty());
        QVERIFY(notes.size() == 1 && qs(notes[0]).contains("will do nothing. It leads to the map"));
    }

    void aStreamThatThrowsIsReadToo() {
        std::istringstream file(shipped(DrawnGame({{"###", "#H#", "###"}})));
        file.exceptions(std::ios::failbit | std::ios::badbit);
        QCOMPARE(sim::readLevels(file, "game.sim").size(), 1U);
    }

    void mapsOfOneNameAreToldApartByTheirFolders() {
        DrawnGame game({{"#####", "#H1.#", "#####"}, {"####", "#1G#", "####"}});
        Atlas atlas({[](const std::string& path) { return path.ends_with("b.tmx") ? "/game/below/a.tmx" : ""; },
                     [&game](const std::string&) { return interpret(game.maps.at("b.tmx")); }});
        const std::vector<sim::Level> levels =
            levelsIn(shipped(atlas, atlas.add("/game/a.tmx", interpret(game.first()))));
        QVERIFY(levels.size() == 2 && levels[0].name == "a.tmx" && levels[1].name == "below/a.tmx");
    }

    void whatIsPastALimitIsNamed() {
        std::vector<sim::Level> levels = levelsIn(shipped(DrawnGame({{"###", "#H#", "###"}})));
        levels[0].troupe.scene.characters[0].start.left = INT32_MAX;
        QString why;
        try {
            (void)sim::formatLevels(levels);
        } catch (const std::runtime_error& error) {
            why = error.what();
        }
        QVERIFY2(why.startsWith("object 1 of a.tmx is past a limit"), qPrintable(why));
    }

    void anyTextSurvives() {
        std::vector<sim::Level> levels = levelsIn(shipped(DrawnGame({{"####", "#Hk#", "####"}})));
        levels[0].name = "a \"b\" \\ \n end \xC3\xA9";
        QCOMPARE(levelsIn(sim::formatLevels(levels))[0].name, levels[0].name);
    }

    void aFileSavedOnWindowsReadsTheSame() {
        const std::string text = shipped(DrawnGame({{"####", "#Hk#", "####"}}));
        QCOMPARE(sim::formatLevels(levelsIn("\xEF\xBB\xBF" + qs(text).replace("\n", "\r\n").toStdString())), text);
    }

    void damageIsRefusedWithItsLine() {
        const std::string text = shipped(DrawnGame({{"####", "#Hk#", "####"}}));
        const auto with = [&text](const char* old, const char* other) {
            return whyUnreadable(qs(text).replace(old, other).toStdString());
        };
        QCOMPARE(with("wallsnap-sim 1", "wallsnap-sim 2"), "game.sim:1: format 2 needs a newer Wallsnap::sim");
        QCOMPARE(with("\"a.tmx\" 4 3", "\"a.tmx\" 99999 3"), "game.sim:2: 99999 is not from 0 to 16384");
        QCOMPARE(with("run 0 0 4", "run 0 0 5"), "game.sim:4: 5 is not from 1 to 4");
        QCOMPARE(with("run 0 0 4", "run 0 0 x"), "game.sim:4: a whole number belongs here");
        QCOMPARE(whyUnreadable("<?xml version"), "game.sim:1: \"wallsnap-sim\" belongs here");
        QVERIFY(whyUnreadable(text + text).ends_with("more follows after the end"));
        for (std::size_t length = 0; length + 1 < text.size(); ++length)
            QVERIFY(whyUnreadable(text.substr(0, length)).starts_with("game.sim:"));
    }
};

WALLSNAP_SUITE(ShippingTest)

} // namespace wallsnap::test

#include "shipping_test.moc"
