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

bool aGoalNeedsCoins(const Evidence& evidence) {
    const auto says = [](const std::vector<Property>& properties) {
        return boolProperty(properties, "needsCoins") == true;
    };
    return std::ranges::count(evidence.cast.things, &kindNamed("coin"), &Thing::kind) > 0 &&
           (std::ranges::any_of(allObjects(evidence.level),
                                [&](const PlacedObject& placed) {
                                    return says(evidence.meaning.reading().senseOf(placed).properties);
                                }) ||
            (evidence.level.game &&
             std::ranges::any_of(evidence.level.game->rules, [&](const GameRule& rule) { return says(rule.set); })));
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

std::optional<Problem> doubtAbout(const Evidence& evidence, const Replay& route) {
    if (evidence.cast.movement == Movement::Platformer)
        return Problem{Code::Undecided,
                       "The walls leave a way to a goal, but Wallsnap does not know whether the hero can jump it."};
    if (evidence.cast.lacksSome)
        return Problem{Code::Undecided, "The route that was found knows nothing of the characters past the limit."};
    if (aGoalNeedsCoins(evidence))
        return Problem{Code::Undecided,
                       "The hero can reach a goal, but Wallsnap does not count the coins that it needs."};
    return firstUnplayedOn(evidence, route);
}

} // namespace wallsnap
