#include "driver.h"
#include "quests.h"

#include <QTest>

namespace wallsnap::test {
namespace {

const PlaySession& playOf(const Driver& ui) {
    return *ui.workspace().play();
}

QString messagesOf(const Driver& ui, Code code) {
    QStringList messages;
    for (const Problem& problem : ui.workspace().map().inspection().problems())
        if (problem.code == code)
            messages.append(qs(problem.message));
    return messages.join('\n');
}

void openGame(Driver& ui, const DrawnGame& game) {
    game.saveIn(ui.file("."));
    ui.window().start({ui.file("a.tmx")});
    Driver::settle();
}

void doubleClick(const Driver& ui, CellPos cell) {
    ui.paint(cell, cell);
    sendMouse(ui.canvas(), QEvent::MouseButtonDblClick, ui.at(cell), Qt::LeftButton);
    sendMouse(ui.canvas(), QEvent::MouseButtonRelease, ui.at(cell), Qt::LeftButton);
    Driver::settle();
}

} // namespace

class AdventureTest : public QObject {
    Q_OBJECT

private slots:
    void hazardsAndLedgesArePaintedErasedAndUndone() {
        Driver ui;
        ui.open(drawnLevel({"H....G", "......"}));
        const std::string before = textOf(ui.level());
        ui.key("Shift+D");
        ui.paint({2, 0}, {2, 1});
        QVERIFY(ui.checked());
        QVERIFY(messagesOf(ui, Code::LockedOut).contains("hazard"));
        ui.key("Shift+E");
        ui.choose("ledge.left");
        ui.paint({2, 1}, {2, 1});
        QVERIFY(ui.checked());
        QVERIFY(!ui.workspace().map().inspection().route());
        ui.choose("ledge.right");
        ui.paint({2, 1}, {2, 1});
        QVERIFY(ui.checked());
        QVERIFY(ui.workspace().map().inspection().route());
        for (int stroke = 0; stroke < 3; ++stroke)
            ui.key("Ctrl+Z");
        QCOMPARE(textOf(ui.level()), before);
    }

    void aKeyAndItsGateArePlacedAndGivenTheirKindTogether() {
        Driver ui;
        ui.open(drawnLevel({"H....G"}));
        ui.choose("tool.gate");
        ui.paint({3, 0}, {3, 0});
        QVERIFY(ui.checked());
        QVERIFY(messagesOf(ui, Code::LockedOut).contains("gate"));
        ui.choose("tool.key");
        ui.paint({1, 0}, {1, 0});
        ui.key("V");
        ui.paint({3, 0}, {3, 0}, Qt::LeftButton, Qt::ShiftModifier);
        ui.type("key", "green");
        QCOMPARE(ui.document().cast().things.size(), 2U);
        for (const Thing& thing : ui.document().cast().things)
            QCOMPARE(thing.keyKind, "green");
        QVERIFY(ui.checked());
        QVERIFY(ui.workspace().map().inspection().route());
    }

    void aDestinationIsPickedInTheOtherMapAndADoubleClickFollowsIt() {
        Driver ui;
        openGame(ui, DrawnGame({{"H.1"}, {"...G"}}));
        ui.key("V");
        ui.paint({2, 0}, {2, 0});
        ui.answerButton("Pick a Place There");
        ui.choose("pickDestination");
        QCOMPARE(ui.document().name(), "b.tmx");
        ui.answerButton("Both Ways");
        ui.paint({1, 0}, {1, 0});
        Driver::settle();
        doubleClick(ui, {1, 0});
        QCOMPARE(ui.document().name(), "a.tmx");
        QVERIFY(ui.checked());
        QVERIFY(ui.workspace().map().inspection().route()); // Although neither map is saved.
        doubleClick(ui, {2, 0});
        QCOMPARE(ui.document().name(), "b.tmx");
        ui.key("Ctrl+Z");
        QVERIFY(ui.document().cast().things.empty());
    }

    void aPathIsDrawnForTheSelectedObjectAndMakesNoWall() {
        Driver ui;
        ui.open(drawnLevel({"-....", "....H"}));
        ui.key("V");
        ui.paint({0, 0}, {0, 0});
        const bool showedWalls = ui.workspace().map().showsWalls();
        ui.key("Shift+A");
        ui.paint({3, 0}, {3, 0});
        ui.key("Return");
        const sim::Rail* rail = ui.document().cast().railOf(objectOfType(ui.level(), "patrol"));
        QVERIFY(rail != nullptr && rail->corners()[1].x > sim::pixels(32));
        QVERIFY(ui.document().meaning().terrain().shapes().empty());
        QCOMPARE(ui.workspace().map().showsWalls(), showedWalls);
        ui.key("Ctrl+Z");
        QVERIFY(!ui.document().cast().railOf(objectOfType(ui.level(), "patrol")));
    }

    void aRunCrossesTabsMeetsUnsavedWallsAndRewinds() {
        Driver ui;
        openGame(ui, DrawnGame({{"Hc1"}, {"1...G"}}));
        ui.key("F5");
        ui.steer(Qt::Key_Right, 12);
        QCOMPARE(ui.document().name(), "b.tmx");
        QCOMPARE(playOf(ui).run().frame().state.coins, 1);
        ui.choose("ink.wall");
        ui.paint({3, 0}, {3, 0});
        ui.steer(Qt::Key_Right, 30);
        QCOMPARE(playOf(ui).run().frame().state.bodies[0].box.right(), sim::pixels(48));
        while (playOf(ui).run().tick() > 1)
            ui.key(",");
        QCOMPARE(ui.document().name(), "a.tmx");
        QCOMPARE(playOf(ui).run().frame().state.coins, 0);
        ui.steer(Qt::Key_Right, 12);
        ui.steer(Qt::Key_Right, 40);
        QCOMPARE(playOf(ui).run().frame().state.bodies[0].box.right(), sim::pixels(48));
        ui.answerPath(ui.file("run.replay"));
        ui.choose("saveReplay");
        QVERIFY(bytesOf(ui.file("run.replay")).find("expect map b") != std::string::npos);
    }

    void theExampleIsWonByShowMeAndAKeyBehindItsGateIsReported() {
        Driver ui;
        ui.choose("example.yard");
        QVERIFY(ui.checked());
        QVERIFY(ui.workspace().map().inspection().problems().empty());
        ui.key("F6");
        std::set<QString> seen;
        ui.choose("pause");
        for (int tick = 0; tick < 3000 && playOf(ui).run().frame().state.status == sim::Status::Playing; ++tick) {
            ui.key(".");
            seen.insert(ui.document().name());
        }
        QCOMPARE(playOf(ui).run().frame().state.status, sim::Status::Won);
        QCOMPARE(seen, (std::set<QString>{"yard.tmx", "cellar.tmx", "vault.tmx"}));

        ui.choose("stop");
        ui.choose("previousMap");
        QCOMPARE(ui.document().name(), "cellar.tmx");
        ui.key("V");
        ui.paint({12, 10}, {17, 2});
        QVERIFY(ui.checked());
        QVERIFY(messagesOf(ui, Code::LockedOut).contains("blue key"));
        QVERIFY(!ui.workspace().map().inspection().route());
    }

    void aDeadEndIsShown() {
        Driver ui;
        ui.open(drawnLevel({"K.Hk.K.G"}));
        QVERIFY(ui.checked());
        ui.key("Shift+F6");
        ui.choose("pause");
        for (int tick = 0; tick < 60; ++tick)
            ui.key(".");
        const Run& run = playOf(ui).run();
        QVERIFY(run.venue().isGone(0) && !run.venue().isGone(2) && run.frame().state.keys.empty());
    }

    void aMapWithNoHeroIsPlayedFromWhereHeroesArrive() {
        Driver ui;
        openGame(ui, DrawnGame({{"H1"}, {"1.x.G", "....."}}));
        ui.window().start({ui.file("b.tmx")});
        QVERIFY(ui.checked());
        ui.hover(ui.at(CellPos{2, 0}));
        ui.key("F5");
        ui.steer(Qt::Key_Down, 2);
        QCOMPARE(ui.document().name(), "b.tmx");
        const Run& run = playOf(ui).run();
        QCOMPARE(run.frame().state.bodies.at(run.cast().first(sim::Role::Hero).value_or(9)).box.centreX(),
                 sim::pixels(8));
    }
};

WALLSNAP_SUITE(AdventureTest)

} // namespace wallsnap::test

#include "adventure_test.moc"
