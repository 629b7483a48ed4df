
#include "feel.h"
#include "json_output.h"
#include "map_files.h"
#include "paths.h"

#include <iostream>
#include <iterator>

namespace wallsnap {
namespace {

/// Exact, as with `pixelsJson`.
Json paceJson(sim::Pace pace) {
    return pace % sim::kPixelATick == 0 ? Json(pace / sim::kPixelATick) : Json(fromPace(pace));
}

Json eventJson(const sim::Scene& scene, const sim::Event& event) {
    using sim::EventKind;
    const EventKind kind = event.kind;
    const bool hasDistance = kind == EventKind::Snap || kind == EventKind::Bounce || kind == EventKind::Assist;
    Json json{{"body", scene.characters[event.body].id}, {"kind", nameOf(kind)}};
    if (hasDistance || kind == EventKind::Break)
        json["side"] = nameOf(event.side);
    if (hasDistance || kind == EventKind::Break || kind == EventKind::InWall)
        json.update({{"col", event.cell.col}, {"row", event.cell.row}});
    if (hasDistance)
        json["distance"] = pixelsJson(event.distance);
    return json;
}

Json tickJson(const Moment& now, const sim::GameTrace& trace, const std::string& map) {
    const Cast& cast = *now.cast;
    const sim::GameState& state = now.state;
    const sim::Scene& scene = cast.scene;
    std::vector<Json> probes(state.bodies.size(), Json::array());
    for (const auto& [body, move] : trace.moves)
        for (const sim::Corner corner : sim::kCorners)
            probes[body].push_back({{"axis", nameOf(move.axis)},
                                    {"corner", nameOf(corner)},
                                    {"col", move.probes.cell(corner).col},
                                    {"row", move.probes.cell(corner).row},
                                    {"walkable", move.probes.walkable(corner)}});
    Json json{{"tick", state.tick},
              {"state", nameOf(state.status)},
              {"lives", state.lives},
              {"bodies", Json::array()},
              {"events", Json::array()},
              {"map", map},
              {"coins", state.coins},
              {"keys", state.keys},
              {"movers", moversJson(cast, state.clock)}};
    for (std::size_t i = 0; i < state.bodies.size(); ++i) {
        if (scene.characters[i].role == sim::Role::Goal)
            continue;
        Json& body = json["bodies"].emplace_back(characterJson(cast, i, state.bodies[i].box));
        body.update({{"facing", nameOf(state.bodies[i].facing)}, {"probes", std::move(probes[i])}});
        if (cast.isPlatformer())
            body.update({{"vx", paceJson(state.jumpers[i].vx)},
                         {"vy", paceJson(state.jumpers[i].vy)},
                         {"grounded", static_cast<bool>(now.grounded[i])}});
    }
    for (const auto& [body, takeOff] : trace.takeOffs)
        json["events"].push_back({{"body", scene.characters[body].id}, {"kind", nameOf(takeOff)}});
    const auto goal = std::ranges::find(trace.events, sim::EventKind::Goal, &sim::Event::kind);
    const auto addEvent = [&](const sim::Event& event) { json["events"].push_back(eventJson(scene, event)); };
    std::for_each(trace.events.begin(), goal, addEvent);
    for (const sim::Deed& deed : trace.deeds)
        json["events"].push_back(
            {{"body", scene.characters[deed.body].id}, {"kind", nameOf(deed.role)}, {"thing", deed.id}});
    std::for_each(goal, trace.events.end(), addEvent);
    return json;
}

Exit runPlay(const QCommandLineParser& parser) {
    if (!parser.isSet("inputs"))
        throw UsageError("--inputs FILE is missing");
    const std::optional<sim::Stepper> stepper = fromName<sim::Stepper>(parser.value("stepper").toStdString());
    if (parser.isSet("stepper") && !stepper)
        throw UsageError("--stepper is swept or classic, not \"" + parser.value("stepper") + "\"");
    const QString path = parser.positionalArguments().first();
    const DiskFiles files;
    const Interpretation loaded = readMeaning(path, files);
    const bool piped = parser.value("inputs") == "-";
    const std::string inputs = piped ? "standard input" : parser.value("inputs").toStdString();
    Replay replay = parseReplay(
        piped ? std::string(std::istreambuf_iterator<char>(std::cin), {}) : DiskFiles().read(inputs), inputs);
    replay.stepper = stepper ? stepper : replay.stepper;

    const Interpretation meaning = meaningFor(replay, loaded);
    const Cast cast = castFor(replay.terms(), meaning);
    if (const std::string warning = warningAboutRules(replay, meaning); !warning.empty())
        printMessage(inputs + ": warning: " + warning);
    printWarnings(path, meaning.level(), cast);
    if (cast.isPlatformer() && replay.stepper == sim::Stepper::Classic)
        printMessage(path.toStdString() + ": warning: A platformer is always swept.");
    if (!cast.hasPlayer())
        printMessage(path.toStdString() + ": warning: There is no hero or paddle, so the keys steer nothing.");
    if (replay.inputs.ticks() == 0 && replay.expectations.empty())
        printMessage(inputs + ": warning: The replay is empty, so it tests nothing.");
    const bool traces = parser.isSet("trace");
    Atlas atlas(savedMaps(files));
    const MapId first = atlas.add(realFileAt(path.toStdString()), meaning);
    const Outcome outcome = play(atlas, first, replay, [&](const Moment& now, const sim::GameTrace& trace) {
        if (traces)
            printJsonLine(tickJson(now, trace, fileNameOf(atlas[now.map].file)));
    });
    if (!traces) {
        printResult(nameOf(outcome.state.status) + " after " + std::to_string(outcome.state.tick) + " ticks, with " +
                    std::to_string(outcome.state.lives) + " lives" +
                    (outcome.hasTravelled ? ", in " + outcome.mapName : "") + "\n");
        for (std::size_t i = 0; i < outcome.state.bodies.size(); ++i)
            if (outcome.cast->scene.characters[i].role != sim::Role::Goal)
                printResult(characterText(*outcome.cast, i, outcome.state.bodies[i].box) + "\n");
    }
    for (const Unmet& unmet : outcome.unmet)
        printMessage(inputs + ":" + std::to_string(unmet.line) + ": " + unmet.message);
    return outcome.unmet.empty() ? Exit::Fine : Exit::Failed;
}

} // namespace

Subcommand playCommand() {
    return {"play",
            "MAP --inputs FILE",
            "Play a replay on a map, and test its expectations.",
            {{"inputs", "The replay; - is standard input.", "FILE"},
             {"stepper", "swept or classic, in place of the map's.", "NAME"},
             {"trace", "Print one JSON object for each tick."}},
            1,
            1,
            runPlay};
}

} // namespace wallsnap
