#include "census.h"
#include "rules.h"

namespace wallsnap {

namespace {

/// Whether a one-way surface may have a direction, without which it is floor.
bool mayHaveLedges(const Interpretation& meaning) {
    const Level& level = meaning.level();
    const Reading reading = meaning.reading();
    const auto says = [](const std::vector<Property>& properties) {
        return findProperty(properties, "direction") != nullptr;
    };
    bool may =
        std::ranges::any_of(meaning.meanings().otherSurfaces,
                            [&](const WallObject& each) { return says(reading.propertiesOf(*each.object)); }) ||
        std::ranges::any_of(flatten(level.layers),
                            [&](const PlacedLayer& placed) { return says(reading.propertiesOf(*placed.layer)); }) ||
        (level.game && std::ranges::any_of(level.game->rules,
                                           [&](const GameRule& rule) { return says(rule.set) || !rule.from.empty(); }));
    for (const TilesetUse& use : level.tilesets)
        may = may || std::ranges::any_of(use.tileset->tiles,
                                         [&](const auto& entry) { return says(reading.propertiesOf(&entry.second)); });
    return may;
}

bool anythingHasAPath(const Interpretation& meaning) {
    std::optional<std::unordered_map<Key, const Kind*>> kinds;
    return std::ranges::any_of(allObjects(meaning.level()), [&](const PlacedObject& placed) {
        const Sense sense = meaning.reading().senseOf(placed);
        const Property* path = findProperty(sense.properties, "path");
        if (path == nullptr || path->value.empty() || path->value == "0" || path->type == "file")
            return false;
        return (kinds ? *kinds : kinds.emplace(kindsOfObjects(meaning))).contains(placed.object->key);
    });
}

/// What may both bar a way and open one, as the end of a sentence; else empty.
std::string whatMovesOtherwise(const Evidence& evidence) {
    if (evidence.cast.movement == Movement::Platformer)
        return "it does not know how the hero jumps";
    return anythingHasAPath(evidence.meaning) ? "it does not move what has a path" : "";
}

/// The first place where a hero on `route` meets what would act on it in the real game.
std::optional<Problem> firstUnplayedOn(const Evidence& evidence, const Replay& route) {
    const Interpretation& meaning = evidence.meaning;
    std::vector<std::pair<std::string, sim::Space>> areas;
    for (const Surface surface : {Surface::Hazard, Surface::OneWay})
        if (std::optional<sim::Space> area = meaning.areaOf(surface, evidence.level.extent);
            area && (surface == Surface::Hazard || mayHaveLedges(meaning)))
            areas.emplace_back(surface == Surface::Hazard ? "hazard" : "ledge", std::move(*area));
    for (const std::string name : {"gate", "warp"}) {
        std::vector<sim::Shape> shapes;
        for (const Thing& thing : evidence.cast.things)
            if (thing.kind->name == name)
                shapes.push_back({share(sim::Form::area(sim::rectangleIn(thing.box)))});
        if (!shapes.empty())
            areas.emplace_back(name, sim::Space(evidence.terrain.shape())).second.shapes() =
                sim::Shapes(evidence.terrain.shape(), std::move(shapes));
    }

    std::optional<Problem> first;
    const auto look = [&](const sim::State&, const sim::Trace& trace) {
        for (const auto& [body, move] : trace.moves)
            for (const auto& [name, area] : areas)
                if (!first && evidence.cast.scene.characters[body].role == sim::Role::Hero &&
                    !area.walls().isClear(move.arrived))
                    first = {Code::Undecided,
                             "The route that was found meets a " + name + " at " +
                                 placeName(evidence.cellOf(move.arrived)) +
                                 ", which Wallsnap shows but does not play. Try it in your game to be sure.",
                             evidence.cellOf(move.arrived)};
    };
    if (!areas.empty())
        (void)play(meaning, route, look);
    return first;
}

} // namespace

void doubtWhatIsNotPlayed(const Evidence& evidence, Report& report) {
    if (evidence.meaning.edition() == Edition::One || evidence.solution.goals.empty())
        return;
    const std::string motion = whatMovesOtherwise(evidence);
    if (const std::string why = motion.empty() && evidence.cast.hasWarps ? "it does not follow warps" : motion;
        !why.empty())
        for (Problem& problem : report.problems)
            if (problem.isError() && infoOf(problem.code).explainsNoWin)
                problem = {Code::Undecided, "Wallsnap finds no way to a goal, but " + why + ". " + problem.message,
                           problem.cell, problem.object};
    if (!report.route)
        return;

    std::string why = motion;
    if (evidence.cast.lacksSome)
        why = "it leaves out the characters past the limit";
    else if (evidence.cast.needsCoins && std::ranges::count(evidence.cast.things, &kindNamed("coin"), &Thing::kind) > 0)
        why = "it does not count the coins that are needed";
    if (const std::optional<Problem> doubt =
            why.empty() ? firstUnplayedOn(evidence, *report.route)
                        : Problem{Code::Undecided,
                                  "Wallsnap finds a way to a goal, but " + why + ". Try it in your game to be sure."}) {
        report.problems.push_back(*doubt);
        report.route.reset();
    }
}

} // namespace wallsnap
