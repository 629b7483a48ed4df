#include "hero_guess.h"

#include <algorithm>

namespace wallsnap {

namespace {

bool mentionsPlayer(std::string_view text) {
    return split(text, " _-\t").size() <= 2 && lowerCase(text).find("player") != std::string::npos;
}

/// Whether it is something that happens to the player, or lies near, rather than the player: "move player".
bool isAboutPlayer(const PlacedObject& placed) {
    static const Rules::Words kEvents{"event",    "events", "trigger", "triggers", "init",
                                      "interact", "script", "scripts", "cutscene", "dialog",
                                      "dialogue", "sign",   "npc",     "zone",     "area"};
    static const Rules::Words kNearby{"move", "moves", "kill",    "kills", "hurt",     "hurts",  "damage", "heal",
                                      "stop", "block", "blocker", "push",  "teleport", "warp",   "follow", "face",
                                      "turn", "hide",  "show",    "lock",  "unlock",   "freeze", "above",  "below",
                                      "over", "under", "behind",  "house", "s"};
    const auto hasOneOf = [](const std::string& text, const Rules::Words& list) {
        const std::vector<std::string> words = wordsIn(text);
        return std::ranges::find_first_of(words, list) != words.end();
    };
    const Object& object = *placed.object;
    // Games also keep the place where the player starts among their events.
    const bool isAStart =
        hasOneOf(object.name, {"start", "spawn"}) || hasOneOf(object.type, {"start", "spawn", "player"});
    return (!isAStart && (hasOneOf(object.type, kEvents) || hasOneOf(placed.layer->name, kEvents))) ||
           std::ranges::none_of(
               std::array{&object.name, &object.type, &placed.layer->name}, [&](const std::string* text) {
                   return mentionsPlayer(*text) && !hasOneOf(*text, kNearby) && !hasOneOf(*text, kEvents);
               });
}

} // namespace

Key guessHero(const Reading& reading) {
    const std::array players{&kindNamed("hero"), &kindNamed("paddle")};
    Key named = Key::None;
    Key mentioned = Key::None;
    for (const PlacedObject& placed : allObjects(reading.level)) {
        const Object& object = *placed.object;
        if (!lostMeasureOf(object).empty())
            continue;
        const Sense sense = reading.senseOf(placed);
        if (std::ranges::count(players, sense.kind) > 0)
            return Key::None;
        if (sense.kind != nullptr || !sense.conventions)
            continue;
        if (named == Key::None && reading.rules.isNamedAsHero(object))
            named = object.key;
        if (mentioned == Key::None &&
            (mentionsPlayer(object.name) || mentionsPlayer(object.type) || mentionsPlayer(placed.layer->name)) &&
            (reading.edition == Edition::One || !isAboutPlayer(placed)))
            mentioned = object.key;
    }
    return named != Key::None ? named : mentioned;
}

} // namespace wallsnap
