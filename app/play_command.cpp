
#include "json_output.h"

#include <iostream>
#include <iterator>

namespace wallsnap {
namespace {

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

Json tickJson(const Cast& cast, const sim::State& state, const sim::Trace& trace) {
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
              {"events", Json::array()}};
    for (std::size_t i = 0; i < state.bodies.size(); ++i)
        if (scene.characters[i].role != sim::Role::Goal)
            json["bodies"]
                .emplace_back(characterJson(cast, i, state.bodies[i].box))
                .update({{"facing", nameOf(state.bodies[i].facing)}, {"probes", std::move(probes[i])}});
    for (const sim::Event& event : trace.events)
        json["events"].push_back(eventJson(scene, event));
    return json;
}

Exit runPlay(const QCommandLineParser& parser) {
    if (!parser.isSet("inputs"))
        throw UsageError("--inputs FILE is missing");
    const std::optional<sim::Stepper> stepper = fromName<sim::Stepper>(parser.value("stepper").toStdString());
    if (parser.isSet("stepper") && !stepper)
        throw UsageError("--stepper is swept or classic, not \"" + parser.value("stepper") + "\"");
    const QString path = parser.positionalArguments().first();
    const Interpretation loaded = loadOrthogonal(path);
    const bool piped = parser.value("inputs") == "-";
    const std::string inputs = piped ? "standard input" : parser.value("inputs").toStdString();
    Replay replay = parseReplay(
        piped ? std::string(std::istreambuf_iterator<char>(std::cin), {}) : DiskFiles().read(inputs), inputs);
    replay.stepper = stepper ? stepper : replay.stepper;

    const Interpretation meaning = meaningFor(replay, loaded);
    const Cast cast = castFor(replay, meaning);
    if (const std::string warning = warningAboutRules(replay, meaning); !warning.empty())
        printMessage(inputs + ": warning: " + warning);
    printWarnings(path, meaning.level(), cast);
    if (!cast.hasPlayer())
        printMessage(path.toStdString() + ": warning: There is no hero or paddle, so the keys steer nothing.");
    if (replay.inputs.ticks() == 0 && replay.expectations.empty())
        printMessage(inputs + ": warning: The replay is empty, so it tests nothing.");
    const bool traces = parser.isSet("trace");
    const Outcome outcome = play(meaning, replay, [&](const sim::State& state, const sim::Trace& trace) {
        if (traces)
            printJsonLine(tickJson(cast, state, trace));
    });
    if (!traces) {
        printResult(nameOf(outcome.state.status) + " after " + std::to_string(outcome.state.tick) + " ticks, with " +
                    std::to_string(outcome.state.lives) + " lives\n");
        for (std::size_t i = 0; i < outcome.state.bodies.size(); ++i)
            if (cast.scene.characters[i].role != sim::Role::Goal)
                printResult(characterText(cast, i, outcome.state.bodies[i].box) + "\n");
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
