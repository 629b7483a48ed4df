#include "errors.h"
#include "game_command.h"
#include "menus.h"
#include "paths.h"
#include "warp_commands.h"
#include "writing.h"

#include <QFileDialog>

namespace wallsnap {
namespace {

/// With `prefersAWarp` or no pointer, from where heroes arrive.
void playFromPointer(Workspace& workspace, bool prefersAWarp = false) {
    const std::vector<Thing>& things = workspace.document().cast().things;
    const auto warp = std::ranges::find(things, sim::ThingRole::Warp, &Thing::role);
    const Point usual = warp != things.end() ? toRect(warp->box).centre() : workspace.canvas().camera().centre();
    const Point at =
        prefersAWarp && warp != things.end() ? usual : workspace.canvas().pointerPosition().value_or(usual);
    Replay script;
    script.start = Point{std::round(at.x), std::round(at.y)};
    workspace.map().startPlay(std::move(script));
}

void togglePlay(Workspace& workspace) {
    if (workspace.play() != nullptr) {
        workspace.map().stopPlay();
    } else if (workspace.document().cast().scene.characters.empty() ||
               (!workspace.document().cast().hasPlayer() && !workspace.document().cast().first(sim::Role::Ball))) {
        const bool isVisited = !workspace.map().inspection().report().home.empty();
        playFromPointer(workspace, isVisited);
        if (isVisited)
            workspace.canvas().tell(QMenu::tr("The game starts in %1. Here a hero stands in, with no keys.")
                                        .arg(qs(fileNameOf(workspace.map().inspection().report().home))));
        else if (!workspace.level().game || workspace.level().game->hero.empty())
            workspace.canvas().tell(
                QMenu::tr("This map has no hero, so one stands in. Tools > Place > Hero adds a real one."));
    } else {
        workspace.map().startPlay({});
    }
}

void saveReplay(const MenuContext& context) {
    Workspace& workspace = context.workspace;
    PlaySession* session = workspace.play();
    if (session != nullptr)
        session->setPaused(true);
    const Atlas::Page first =
        session != nullptr ? session->run().atlas()[session->run().firstMap()]
                           : Atlas::Page{workspace.document().path().toStdString(), workspace.document().meaning()};
    Replay replay = session != nullptr ? session->recording() : workspace.map().lastRun().replay().value_or(Replay{});
    const QString path = chooseSavePath(
        &workspace, QMenu::tr("Save Replay"),
        context.files.usualFolder() + "/" +
            QFileInfo(first.file.empty() ? workspace.document().name() : qs(first.file)).completeBaseName() + ".replay",
        QMenu::tr("Replays (*.replay)"), "replay");
    // The outcome is that of the level as it is now, which is what `wallsnap play` will find.

    sim::GameState end;
    const bool saved =
        !path.isEmpty() &&
        runWithProgress(
            &workspace, QMenu::tr("Saving the replay"),
            [&, maps = workspace.knownMaps().snapshot(), guard = workspace.guard()](Progress* progress) {
                Stamps ignored;
                Atlas atlas(maps(progress, ignored));
                const MapId map = atlas.add(first.file, meaningFor(replay, first.meaning.value(), progress));
                replay.edition = atlas.meaning(map).edition();
                const Outcome outcome =
                    play(atlas, map, replay, [progress](const Moment&, const sim::Trace&) { report(progress, 0); });
                end = outcome.state;
                replay.inputs.truncate(end.tick);
                replay.expectations = expectationsFor(outcome);
                const std::string text = formatReplay(replay);
                (void)parseReplay(text,
                                  path.toStdString()); // Refuses a start too far out to be read again.
                guard.write(path, [&text](const Sink& sink) { sink(text); });
            });
    if (saved && session != nullptr && end != session->run().frame().state)
        workspace.canvas().tell(
            QMenu::tr("The level was edited during this run, so the replay ends differently from it."));
}

void watchReplay(const MenuContext& context) {
    Workspace& workspace = context.workspace;
    const QString path =
        QFileDialog::getOpenFileName(&workspace, QMenu::tr("Watch Replay"), context.files.usualFolder(),
                                     QMenu::tr("Replays (*.replay);;All files (*)"));
    Replay replay;
    std::vector<Unmet> unmet;
    std::string warning;
    const Document& document = workspace.document();
    if (path.isEmpty() ||
        !runWithProgress(
            &workspace, QMenu::tr("Reading the replay"),
            [&, shown = document.meaning(), file = document.path().toStdString(),
             maps = workspace.knownMaps().snapshot()](Progress* progress) {
                replay = parseReplay(DiskFiles().read(path.toStdString()), path.toStdString());
                const Interpretation meaning = meaningFor(replay, shown, progress);
                warning = warningAboutRules(replay, meaning);
                Stamps ignored;
                Atlas atlas(maps(progress, ignored));
                unmet = play(atlas, atlas.add(file, meaning), replay, [progress](const Moment&, const sim::Trace&) {
                            report(progress, 0);
                        }).unmet;
            }))
        return;
    workspace.map().startPlay(std::move(replay));
    if (!unmet.empty())
        workspace.canvas().tell(
            QMenu::tr("Line %1 of the replay will fail: %2").arg(unmet.front().line).arg(qs(unmet.front().message)));
    else if (!warning.empty())
        workspace.canvas().tell(qs(warning));
}

} // namespace

void fillPlayMenu(QMenu* menu, const MenuContext& context) {
    Actions& actions = context.actions;
    Workspace& workspace = context.workspace;
    actions.add(menu, {"play", QMenu::tr("&Play"), {"F5"}, "play", [&] { togglePlay(workspace); }}, Shelf::Play);
    actions.add(menu, {"playFromPointer", QMenu::tr("Play from the Po&inter"), {"Shift+F5"}, {}, [&] {
                           playFromPointer(workspace);
                       }});
    actions
        .add(menu,
             {"showRoute",
              QMenu::tr("Show &Me a Win"),
              {"F6"},
              "route",
              [&] {
                  const Inspection& inspection = workspace.map().inspection();
                  if (const Replay* route = inspection.route())
                      watchFrom(workspace, context.files, std::string(inspection.report().home), *route,
                                QMenu::tr("This route wins in %1 s.")
                                    .arg(1.0 * route->inputs.ticks() / sim::kTicksPerSecond, 0, 'f', 1));
              },
              [&] { return workspace.map().inspection().route() != nullptr; }},
             Shelf::Verdict)
        ->setIconText(QMenu::tr("Show Me"));
    const auto deadEnd = [&workspace]() -> const Problem* {
        const Inspection& inspection = workspace.map().inspection();
        const auto found = std::ranges::find(inspection.problems(), Code::DeadEnd, &Problem::code);
        return inspection.isCurrent() && found != inspection.problems().end() ? &*found : nullptr;
    };
    actions.add(menu, {"showDeadEnd",
                       QMenu::tr("Show Me the Dead E&nd"),
                       {"Shift+F6"},
                       {},
                       [&workspace, &context, deadEnd] {
                           watchFrom(workspace, context.files, std::string(workspace.map().inspection().report().home),
                                     deadEnd()->replay.value_or(Replay{}),
                                     QMenu::tr("After these keys, the game cannot be won."));
                       },
                       [deadEnd] { return deadEnd() != nullptr; }});

    menu->addSeparator();
    actions.add(menu, {.id = "stop",
                       .text = QMenu::tr("Return to &Editing"),
                       .keys = {"Esc"},
                       .icon = "stop",
                       .run = [&] { workspace.map().stopPlay(); },
                       .forPlay = true});
    const auto transport = [&](const QString& id, const QString& text, const QString& key, const QString& iconName,
                               const std::function<void(PlaySession&)>& run, const Condition& checked = {}) {
        actions.add(menu,
                    {id, text, {key}, iconName, [&workspace, run] { run(*workspace.play()); }, {}, checked, {}, true},
                    Shelf::Transport);
    };
    transport("restart", QMenu::tr("&Restart"), "R", "restart", &PlaySession::restart);
    transport("stepBack", QMenu::tr("One Tick &Back"), ",", "step-back", &PlaySession::stepBack);
    transport(
        "pause", QMenu::tr("P&ause"), "P", "pause", [](PlaySession& play) { play.setPaused(!play.isPaused()); },
        [&] { return workspace.play() != nullptr && workspace.play()->isPaused(); });
    transport("stepForward", QMenu::tr("One Tick &Forward"), ".", "step-forward", &PlaySession::stepForward);
    transport(
        "slow", QMenu::tr("S&low Motion"), "M", "slow", [](PlaySession& play) { play.setSlow(!play.isSlow()); },
        [&] { return workspace.play() != nullptr && workspace.play()->isSlow(); });

    menu->addSeparator();
    context.addOption(menu, {"probes", QMenu::tr("Show Pr&obes"), {}, "probes"}, &ViewOptions::probes,
                      Shelf::PlayViews);
    context.addOption(menu, {"trail", QMenu::tr("Show the &Trail"), {}, "route"}, &ViewOptions::trail);
    context.addOption(menu,
                      {.id = "ghost",
                       .text = QMenu::tr("&Compare Steppers"),
                       .icon = "ghost",
                       .tip = QMenu::tr("Runs the other stepper as a ghost on the same keys, and says why they part."),
                       .shown = context.movesAs(Movement::TopDown)},
                      &ViewOptions::ghost, Shelf::PlayViews);

    menu->addSeparator();
    actions.add(menu, {"saveReplay",
                       QMenu::tr("&Save Replay…"),
                       {},
                       {},
                       [&] { saveReplay(context); },
                       [&] { return workspace.play() != nullptr || workspace.map().lastRun().replay(); }});
    actions.add(menu, {"watchReplay", QMenu::tr("&Watch Replay…"), {}, {}, [&] { watchReplay(context); }});
    menu->addSeparator();
    actions.add(menu, {"runInGame", QMenu::tr("Run in My &Game"), {"Ctrl+F5"}, {}, [&] {
                           runInGame(
                               &workspace,
                               [&] { return context.files.save() ? workspace.document().path() : QString(); },
                               context.launchGame);
                       }});
    actions.add(menu, {"gameCommand", QMenu::tr("Game Comman&d…"), {}, {}, [&] { editGameCommand(&workspace); }});
}

} // namespace wallsnap
