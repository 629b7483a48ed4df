#include "cast.h"

#include "level_limits.h"
#include "names.h"
#include "outline.h"

namespace wallsnap {
namespace {

/// Reads an object's box and settings, and notes the values that make no sense.
class CharacterReader {
public:
    CharacterReader(const Level& level, const PlacedObject& placed, const Kind& kind, std::vector<BadValue>& bad,
                    Edition edition)
        : level_(level), edition_(edition), placed_(placed), kind_(*kind.object()),
          properties_(propertiesWithTile(level, *placed.object)), bad_(bad) {}

    [[nodiscard]] sim::Box box() const {
        const Object& object = *placed_.object;
        const auto has = [this](const char* name) { return findProperty(properties_, name) != nullptr; };
        const sim::Box centred = centredBox();
        if (edition_ == Edition::One)
            return centred;
        if (has("boxX") || has("boxY"))
            return placedInSprite(centred);
        if (has("boxWidth") || has("boxHeight") || object.gid == 0 ||
            !hasShapes(level_.tileOf(object).tile(), isSolidShape))
            return centred;
        const Rect bounds = boundsOf(outlinesOf(level_, object, isSolidShape)).moved(placed_.offset);
        const auto side = [this](double px) { return toSubpixels(std::clamp(px, 1.0, kind_.longestSidePx)); };
        return {toSubpixels(bounds.x), toSubpixels(bounds.y), side(bounds.width), side(bounds.height)};
    }

    [[nodiscard]] Values values(sim::Size size) const {
        return {kind_.settings, properties_, placed_.object, size, bad_};
    }

    [[nodiscard]] sim::Character character() const {
        sim::Character character;
        character.id = placed_.object->id;
        character.start = box();
        character.gait.sizes.fill(character.start.size());
        kind_.rule(values(character.start.size()), character);
        return character;
    }

private:
    [[nodiscard]] static bool isSolidShape(const Object& shape) { return standardRules()->blocks(shape); }

    [[nodiscard]] sim::Size ownSize(sim::Size size) const {
        if (edition_ == Edition::One && placed_.object->gid == 0)
            return size;
        return {sideProperty("boxWidth", size.width), sideProperty("boxHeight", size.height)};
    }

    [[nodiscard]] sim::Box centredBox() const {
        const Object& object = *placed_.object;
        const sim::Size standard = defaultSize(level_.tileSize);
        // Play has no rotation: a turned object counts by the upright box round it.
        const Rect frame = (object.rotationDegrees == 0 ? frameOf(level_, object) : boundsOf(outlineOf(level_, object)))
                               .moved(placed_.offset);
        const sim::Subpixels x = toSubpixels(frame.centre().x);
        const sim::Subpixels y = toSubpixels(frame.centre().y);
        if (object.isPoint() && !isNoNumber(object.xml, "width") && !isNoNumber(object.xml, "height"))
            return sim::Box::around(
                x, y, ownSize({sideProperty("width", standard.width), sideProperty("height", standard.height)}));

        const auto side = [&](const std::string& name, double px, sim::Subpixels fallback) {
            return readSide(name, isNoNumber(object.xml, name) ? object.xml.get(name) : formatNumber(px), fallback,
                            kind_.longestSidePx);
        };
        const sim::Size size{side("width", frame.width, standard.width), side("height", frame.height, standard.height)};
        const sim::Size own = ownSize(size);
        if (own == sim::Size{toSubpixels(frame.width), toSubpixels(frame.height)})
            return {toSubpixels(frame.x), toSubpixels(frame.y), own.width, own.height};
        return sim::Box::around(x, y, own);
    }

    /// A box of that size, where `boxX` and `boxY` put it.
    [[nodiscard]] sim::Box placedInSprite(const sim::Box& centred) const {
        const Object& object = *placed_.object;
        const Rect frame = frameOf(level_, object);
        const auto middle = [&](const char* name, double low, double length, sim::Subpixels size, Gid flip) {
            const Setting setting{
                name, {}, (length - toPixels(size)) / 2, Unit::Pixels, {}, -limits::kCharacterPx, limits::kCharacterPx};
            const Property* property = findProperty(properties_, name);
            const double from =
                std::get<double>(property != nullptr ? readValue(setting, property->value, &object, bad_)
                                                     : setting.standard) +
                toPixels(size) / 2;
            return low + ((object.gid & flip) != 0 ? length - from : from);
        };
        const Point centre =
            placed_.offset + rotated({middle("boxX", frame.x, frame.width, centred.width, kFlipHorizontal),
                                      middle("boxY", frame.y, frame.height, centred.height, kFlipVertical)},
                                     object.position, object.rotationDegrees);
        return {toSubpixels(centre.x - toPixels(centred.width) / 2),
                toSubpixels(centre.y - toPixels(centred.height) / 2), centred.width, centred.height};
    }
    [[nodiscard]] sim::Subpixels readSide(const std::string& name, const std::string& text, sim::Subpixels fallback,
                                          double longestPx) const {
        const Setting side{name, {}, toPixels(fallback), Unit::Pixels, {}, 1, longestPx};
        return toSubpixels(std::get<double>(readValue(side, text, placed_.object, bad_)));
    }

    [[nodiscard]] sim::Subpixels sideProperty(const std::string& name, sim::Subpixels fallback) const {
        const Property* property = findProperty(properties_, name);
        return property != nullptr ? readSide(name, property->value, fallback, limits::kCharacterPx) : fallback;
    }

    const Level& level_;
    Edition edition_;
    const PlacedObject& placed_;
    const AsObject& kind_;
    std::vector<Property> properties_;
    std::vector<BadValue>& bad_;
};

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

Values valuesOf(const Level& level, const PlacedObject& placed, const Kind& kind) {
    std::vector<BadValue> ignored;
    const CharacterReader reader(level, placed, kind, ignored, editionOf(level));
    return reader.values(reader.box().size());
}

Values valuesOf(const Level& level) {
    std::vector<BadValue> ignored;
    return {mapSettings(), *level.properties, nullptr, {}, ignored};
}

sim::Size defaultSize(PixelSize tile) {
    const auto side = [](int px) { return toSubpixels(std::clamp<double>(px * 0.75, 1, limits::kCharacterPx)); };
    return {side(tile.width), side(tile.height)};
}

sim::Box boxOf(const Level& level, const PlacedObject& placed) {
    std::vector<BadValue> ignored;
    const Kind* kind = kindOf(level, *placed.object);
    return CharacterReader(level, placed, kind != nullptr ? *kind : kindNamed("hero"), ignored, editionOf(level)).box();
}

Cast readCast(const Level& level, const Meanings& meanings, const Solids& solids) {
    Cast cast;
    cast.edition = meanings.edition;
    const Values values(mapSettings(), *level.properties, nullptr, {}, cast.badValues);
    cast.scene.stepper = values.choice<sim::Stepper>("wallsnap.stepper");
    cast.scene.lives = static_cast<int>(values.number("lives"));
    for (const PlacedObject& placed : allObjects(level)) {
        if (const std::string lost(lostMeasureOf(*placed.object)); !lost.empty()) {
            cast.badValues.push_back({placed.object->key, lost,
                                      "The " + lost + " of " + describe(*placed.object) + " is " +
                                          inQuotes(placed.object->xml.get(lost)) +
                                          ", not a number. Play leaves it out."});
        } else if (const Kind* kind = kindOf(level, *placed.object)) {
            cast.scene.characters.push_back(
                CharacterReader(level, placed, *kind, cast.badValues, cast.edition).character());
            cast.keys.push_back(placed.object->key);
            cast.kinds.push_back(kind);
        }
    }
    cast.guessedHero = meanings.guessedHero;
    if (const std::optional<PlacedObject> guess = findObject(level, cast.guessedHero)) {
        const Kind& kind = kindNamed("hero");
        sim::Character hero = CharacterReader(level, *guess, kind, cast.badValues, cast.edition).character();
        const sim::Space& terrain = solids.metBy(cast.scene.stepper);
        const sim::Box free = nearestFreePlace(terrain.walls(), hero.start).value_or(hero.start);
        cast.heroWasMoved = free != hero.start;
        hero.start = free;
        cast.scene.characters.insert(cast.scene.characters.begin(), hero);
        cast.keys.insert(cast.keys.begin(), cast.guessedHero);
        cast.kinds.insert(cast.kinds.begin(), &kind);
    }
    return cast;
}

Cast startingAt(Cast cast, const sim::Walls& walls, Point centre) {
    const sim::Grid& grid = walls.grid();
    if (!cast.hasPlayer()) {
        sim::Character hero;
        hero.start = sim::Box::around(0, 0, defaultSize({grid.shape().cellWidthPx, grid.shape().cellHeightPx}));
        hero.gait.sizes.fill(hero.start.size());
        cast.scene.characters.push_back(hero);
        cast.keys.push_back(Key::None);
        cast.kinds.push_back(&kindNamed("hero"));
    }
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
