#include "cast.h"

#include "level_limits.h"
#include "names.h"
#include "outline.h"

namespace wallsnap {

std::optional<std::size_t> Cast::first(sim::Role role) const {
    const auto found = std::ranges::find(scene.characters, role, &sim::Character::role);
    return found == scene.characters.end() ? std::nullopt
                                           : std::optional(static_cast<std::size_t>(found - scene.characters.begin()));
}

std::optional<std::size_t> Cast::indexOf(Key key) const {
    const auto found = std::ranges::find(keys, key);
    return found == keys.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - keys.begin()));
}

const Thing* Cast::thing(Key key) const {
    const auto found = std::ranges::find(things, key, &Thing::key);
    return found != things.end() ? &*found : nullptr;
}

const sim::Rail* Cast::railOf(Key key) const {
    const sim::Rail* rail = nullptr;
    if (const std::optional<std::size_t> index = indexOf(key))
        rail = &partOf(*index).rail;
    else if (const Thing* own = thing(key))
        rail = &own->rail;
    else if (const auto mover = std::ranges::find(movers, key, &Mover::key); mover != movers.end())
        rail = &mover->rail;
    return rail != nullptr && rail->moves() ? rail : nullptr;
}

const sim::Feel& Cast::heroFeel() const {
    const std::optional<std::size_t> hero = first(sim::Role::Hero);
    return hero ? partOf(*hero).feel : standInFeel;
}

sim::Size Cast::heroSize() const {
    const std::optional<std::size_t> hero = first(sim::Role::Hero);
    return (hero ? scene.characters[*hero] : standIn).start.size();
}

bool Cast::hasWarps() const {
    return std::ranges::any_of(things,
                               [](const Thing& each) { return each.role == sim::ThingRole::Warp && each.leadsOn; });
}

void Cast::insert(std::size_t index, const sim::Character& character, Key key, const Kind& kind, sim::Part part) {
    const auto at = static_cast<std::ptrdiff_t>(index);
    parts.resize(keys.size());
    scene.characters.insert(scene.characters.begin() + at, character);
    parts.insert(parts.begin() + at, std::move(part));
    keys.insert(keys.begin() + at, key);
    kinds.insert(kinds.begin() + at, &kind);
}

void Cast::erase(std::size_t index) {
    const auto at = static_cast<std::ptrdiff_t>(index);
    parts.resize(keys.size());
    scene.characters.erase(scene.characters.begin() + at);
    parts.erase(parts.begin() + at);
    keys.erase(keys.begin() + at);
    kinds.erase(kinds.begin() + at);
}

Cast startingAt(Cast cast, const sim::Walls& walls, Point centre) {
    if (!cast.hasPlayer())
        cast.insert(cast.keys.size(), cast.standIn, Key::None, kindNamed("hero"), {.feel = cast.standInFeel});
    if (const std::optional<std::size_t> index = cast.first(sim::Role::Hero)) {
        sim::Box& start = cast.scene.characters[*index].start;
        start.left = toSubpixels(std::round(centre.x - toPixels(start.width) / 2));
        start.top = toSubpixels(std::round(centre.y - toPixels(start.height) / 2));
        start = nearestFreePlace(walls, start).value_or(start);
    }
    return cast;
}

std::vector<std::string> noticesOf(const Level& level, const Cast& cast) {
    std::vector<std::string> warnings;
    const Property* format = findProperty(*level.properties, "wallsnap.format");
    if (format != nullptr && parseNumber(format->value).value_or(0) > limits::kFormat)
        warnings.push_back("This map has wallsnap.format " + std::string(trimmed(format->value)) +
                           ", from a newer Wallsnap. Everything in it is kept, but it may play differently.");
    if (level.game && level.game->format > limits::kFormat)
        warnings.push_back(level.game->path + " has the format " + formatNumber(level.game->format) +
                           ", from a newer Wallsnap. Its maps may play differently.");

    if (const std::optional<PlacedObject> hero = cast.heroWasMoved ? findObject(level, cast.guessedHero) : std::nullopt)
        warnings.push_back("The hero was guessed from " + describe(*hero->object) +
                           ", which overlaps a wall. It starts at the nearest free place.");
    return warnings;
}

std::vector<std::string> warningsOf(const Level& level, const Cast& cast) {
    std::vector<std::string> warnings = noticesOf(level, cast);
    for (const BadValue& bad : cast.badValues)
        warnings.push_back(bad.message);
    return warnings;
}

} // namespace wallsnap
