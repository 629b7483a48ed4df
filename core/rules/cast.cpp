#include "cast.h"

#include "level_limits.h"
#include "names.h"
#include "outline.h"

#include <numbers>

namespace wallsnap {
namespace {

/// Reads an owner's properties, and notes those that make no sense.
class Settings {
public:
    Settings(const std::vector<Property>& properties, const Object* owner, std::vector<BadValue>& bad)
        : properties_(properties), owner_(owner), bad_(bad) {}

    [[nodiscard]] double checked(const std::string& name, const std::string& text, double fallback, double low,
                                 double high) const {
        const std::optional<double> value = parseNumber(text);
        if (value && *value >= low && *value <= high)
            return *value;
        reject(name, text, "a number from " + formatNumber(low) + " to " + formatNumber(high), formatNumber(fallback));
        return fallback;
    }

    [[nodiscard]] double number(const std::string& name, double fallback, double low,
                                double high = limits::kCharacterPx) const {
        const Property* property = findProperty(properties_, name);
        return property != nullptr ? checked(name, property->value, fallback, low, high) : fallback;
    }

    [[nodiscard]] sim::Subpixels size(const std::string& name, sim::Subpixels fallback) const {
        return toSubpixels(number(name, toPixels(fallback), 1));
    }

    template <typename Enum>
    [[nodiscard]] Enum choice(const std::string& name, Enum fallback) const {
        const Property* property = findProperty(properties_, name);
        if (property == nullptr)
            return fallback;
        if (const std::optional<Enum> value = fromName<Enum>(property->value))
            return *value;
        std::string words;
        for (const char* word : Names<Enum>::kAll)
            words += (words.empty() ? "one of " : ", ") + std::string(word);
        reject(name, property->value, words, nameOf(fallback));
        return fallback;
    }

    [[nodiscard]] bool flag(const std::string& name, bool fallback) const {
        const Property* property = findProperty(properties_, name);
        if (property != nullptr && !parseBool(property->value))
            reject(name, property->value, "true or false", fallback ? "true" : "false");
        return boolProperty(properties_, name).value_or(fallback);
    }

private:
    void reject(const std::string& name, const std::string& value, const std::string& wanted,
                const std::string& used) const {
        bad_.push_back({owner_ != nullptr ? owner_->key : Key::None, name,
                        "The " + name + " of " + (owner_ != nullptr ? describe(*owner_) : "the map") + " is " +
                            inQuotes(value) + ", not " + wanted + ". Play uses " + used + "."});
    }

    const std::vector<Property>& properties_;
    const Object* owner_;
    std::vector<BadValue>& bad_;
};

sim::Box ownBox(const Level& level, const PlacedObject& placed, sim::Role role, const Settings& settings) {
    const Object& object = *placed.object;
    const sim::Size standard = defaultSize(level.tileSize);
    // Play has no rotation: a turned object counts by the upright box round it.
    const Rect frame = (object.rotationDegrees == 0 ? frameOf(level, object) : boundsOf(outlineOf(level, object)))
                           .moved(placed.offset);
    const sim::Subpixels x = toSubpixels(frame.centre().x);
    const sim::Subpixels y = toSubpixels(frame.centre().y);
    if (object.isPoint() && !isNoNumber(object.xml, "width") && !isNoNumber(object.xml, "height"))
        return sim::Box::around(x, y,
                                {settings.size("width", standard.width), settings.size("height", standard.height)});

    const double longest = role == sim::Role::Goal ? limits::kPixelsPerSide : limits::kCharacterPx;
    const auto side = [&](const std::string& name, double px, sim::Subpixels fallback) {
        const std::string text = isNoNumber(object.xml, name) ? object.xml.get(name) : formatNumber(px);
        return toSubpixels(settings.checked(name, text, toPixels(fallback), 1, longest));
    };
    const sim::Size size{side("width", frame.width, standard.width), side("height", frame.height, standard.height)};
    // A character that wears a tile may have a box of another size, about the same centre.
    const sim::Size own =
        object.gid != 0 ? sim::Size{settings.size("boxWidth", size.width), settings.size("boxHeight", size.height)}
                        : size;
    if (own == sim::Size{toSubpixels(frame.width), toSubpixels(frame.height)})
        return {toSubpixels(frame.x), toSubpixels(frame.y), own.width, own.height};
    return sim::Box::around(x, y, own);
}

sim::Character characterFrom(const Level& level, const PlacedObject& placed, sim::Role role,
                             std::vector<BadValue>& bad) {
    const Object& object = *placed.object;
    const std::vector<Property> properties = propertiesWithTile(level, object);
    const Settings settings(properties, &object, bad);

    sim::Character character;
    character.id = object.id;
    character.role = role;
    character.start = ownBox(level, placed, role, settings);
    character.gait.sizes.fill(character.start.size());
    if (role == sim::Role::Goal)
        return character;
    const double speed = settings.number("speed", defaultSpeed(role), 0);
    character.gait.speed = toSubpixels(speed);
    if (role == sim::Role::Hero) {
        character.gait.diagonal = settings.choice("diagonal", sim::Diagonal::Full);
        character.gait.cornerAssist = toSubpixels(settings.number("cornerAssist", 0, 0));
    } else if (role == sim::Role::Patrol) {
        character.direction = settings.choice("direction", sim::Direction::Right);
        character.harmful = settings.flag("harmful", true);
    } else if (role == sim::Role::Ball) {
        constexpr double kManyTurns = 36'000;
        const double radians = settings.number("angle", -45, -kManyTurns, kManyTurns) * std::numbers::pi / 180;
        character.launch = {toSubpixels(speed * std::cos(radians)), toSubpixels(speed * std::sin(radians))};
        character.harmful = settings.flag("harmful", false);
    }
    if (role == sim::Role::Hero || role == sim::Role::Patrol) {
        for (const sim::Direction facing : kDirections) {
            sim::Size& size = character.gait.sizes[static_cast<std::size_t>(facing)];
            size = {settings.size(nameOf(facing) + "Width", size.width),
                    settings.size(nameOf(facing) + "Height", size.height)};
        }
        character.start = sim::Box::around(character.start.centreX(), character.start.centreY(),
                                           character.gait.sizeFacing(sim::Direction::Down));
    }
    return character;
}

bool mentionsPlayer(std::string_view text) {
    return split(text, " _-\t").size() <= 2 && lowerCase(text).find("player") != std::string::npos;
}

const PlacedObject* guessHero(const Level& level, const std::vector<PlacedObject>& objects) {
    for (const PlacedObject& placed : objects)
        if (isNamedAsHero(*placed.object) && !roleOf(level, *placed.object))
            return &placed;
    for (const PlacedObject& placed : objects)
        if ((mentionsPlayer(placed.object->name) || mentionsPlayer(placed.object->type) ||
             mentionsPlayer(placed.layer->name)) &&
            !roleOf(level, *placed.object))
            return &placed;
    return nullptr;
}

} // namespace

std::optional<std::size_t> Cast::first(sim::Role role) const {
    const auto found = std::ranges::find(scene.characters, role, &sim::Character::role);
    return found == scene.characters.end() ? std::nullopt
                                           : std::optional(static_cast<std::size_t>(found - scene.characters.begin()));
}

std::optional<std::size_t> Cast::indexOf(Key key) const {
    const auto found = std::ranges::find(keys, key);
    return found == keys.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - keys.begin()));
}

std::optional<sim::Role> roleOf(const Level& level, const Object& object) {
    const Tile* tile = object.type.empty() && object.gid != 0 ? level.tileOf(object).tile() : nullptr;
    return fromName<sim::Role>(tile != nullptr ? tile->type : object.type);
}

std::vector<Property> propertiesWithTile(const Level& level, const Object& object) {
    std::vector<Property> properties = object.properties;
    if (const Tile* tile = object.gid != 0 ? level.tileOf(object).tile() : nullptr)
        for (const Property& inherited : tile->properties)
            if (findProperty(object.properties, inherited.name) == nullptr)
                properties.push_back(inherited);
    return properties;
}

Key guessedHeroOf(const Level& level) {
    const std::vector<PlacedObject> objects = allObjects(level);
    const bool hasPlayer = std::ranges::any_of(objects, [&](const PlacedObject& placed) {
        const std::optional<sim::Role> role = roleOf(level, *placed.object);
        return role == sim::Role::Hero || role == sim::Role::Paddle;
    });
    const PlacedObject* guess = hasPlayer ? nullptr : guessHero(level, objects);
    return guess != nullptr ? guess->object->key : Key::None;
}

double defaultSpeed(sim::Role role) {
    constexpr std::array kSpeeds{2.0, 1.0, 10.0, 8.0, 0.0};
    return kSpeeds[static_cast<std::size_t>(role)];
}

sim::Size defaultSize(PixelSize tile) {
    const auto side = [](int px) { return toSubpixels(std::clamp<double>(px * 0.75, 1, limits::kCharacterPx)); };
    return {side(tile.width), side(tile.height)};
}

sim::Box boxOf(const Level& level, const PlacedObject& placed) {
    std::vector<BadValue> ignored;
    return ownBox(level, placed, roleOf(level, *placed.object).value_or(sim::Role::Hero),
                  Settings(propertiesWithTile(level, *placed.object), placed.object, ignored));
}

Cast castOf(const Level& level, const sim::Grid& grid) {
    constexpr double kMostLives = 1'000'000;
    Cast cast;
    const Settings settings(*level.properties, nullptr, cast.badValues);
    cast.scene.stepper = settings.choice("wallsnap.stepper", sim::Stepper::Swept);
    cast.scene.lives = static_cast<int>(settings.number("lives", 3, 0, kMostLives));
    const std::vector<PlacedObject> objects = allObjects(level);
    for (const PlacedObject& placed : objects) {
        if (const std::optional<sim::Role> role = roleOf(level, *placed.object)) {
            cast.scene.characters.push_back(characterFrom(level, placed, *role, cast.badValues));
            cast.keys.push_back(placed.object->key);
        }
    }
    if (const PlacedObject* guess = cast.hasPlayer() ? nullptr : guessHero(level, objects)) {
        sim::Character hero = characterFrom(level, *guess, sim::Role::Hero, cast.badValues);
        const sim::Box free = nearestFreePlace(grid, hero.start).value_or(hero.start);
        cast.heroWasMoved = free != hero.start;
        hero.start = free;
        cast.guessedHero = guess->object->key;
        cast.scene.characters.insert(cast.scene.characters.begin(), hero);
        cast.keys.insert(cast.keys.begin(), cast.guessedHero);
    }
    return cast;
}

Cast startingAt(Cast cast, const sim::Grid& grid, Point centre) {
    if (!cast.hasPlayer()) {
        sim::Character hero;
        hero.start = sim::Box::around(0, 0, defaultSize({grid.shape().cellWidthPx, grid.shape().cellHeightPx}));
        hero.gait.sizes.fill(hero.start.size());
        cast.scene.characters.push_back(hero);
        cast.keys.push_back(Key::None);
    }
    if (const std::optional<std::size_t> index = cast.first(sim::Role::Hero)) {
        sim::Box& start = cast.scene.characters[*index].start;
        start.left = toSubpixels(std::round(centre.x - toPixels(start.width) / 2));
        start.top = toSubpixels(std::round(centre.y - toPixels(start.height) / 2));
        start = nearestFreePlace(grid, start).value_or(start);
    }
    return cast;
}

std::vector<std::string> noticesOf(const Level& level, const Cast& cast) {
    std::vector<std::string> warnings;
    const Property* format = findProperty(*level.properties, "wallsnap.format");
    if (format != nullptr && parseNumber(format->value).value_or(0) > limits::kFormat)
        warnings.push_back("This map has wallsnap.format " + std::string(trimmed(format->value)) +
                           ", from a newer Wallsnap. Everything in it is kept, but it may play differently.");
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
