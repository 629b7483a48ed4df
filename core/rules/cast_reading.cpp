#include "cast.h"

#include "feel.h"
#include "level_limits.h"
#include "names.h"
#include "outline.h"
#include "rails.h"

namespace wallsnap {
namespace {

/// Reads an object's box and settings, and notes the values that make no sense.
class CharacterReader {
public:
    /// `properties` are all that the object has, but for those that the game gives its hero.
    CharacterReader(const Reading& reading, const PlacedObject& placed, std::vector<Property> properties,
                    const Kind& kind, std::vector<BadValue>& bad, Movement movement = Movement::TopDown)
        : reading_(reading), level_(reading.level), edition_(reading.edition), placed_(placed), kind_(*kind.object()),
          movement_(movement), properties_(reading.settingsOf(std::move(properties), kind)), bad_(bad) {}

    [[nodiscard]] sim::Box box() const {
        const Object& object = *placed_.object;
        const auto has = [this](const char* name) { return findProperty(properties_, name) != nullptr; };
        const auto isSolidShape = [this](const Object& shape) { return reading_.blocks(shape); };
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
        std::vector<Property> read = properties_;
        // What only the other movement reads may be anything.
        std::erase_if(read, [this](const Property& property) {
            return std::ranges::any_of(kind_.settings, [&](const Setting& each) {
                return each.onlyIn && each.onlyIn != movement_ && equalsIgnoringCase(each.name, property.name);
            });
        });
        return {kind_.settings, read, placed_.object, size, bad_};
    }

    /// A top-down map's hero has them too, for where its warps lead.
    [[nodiscard]] Values feelValues() const {
        std::vector<BadValue> found;
        Values all(feelSettings(), properties_, placed_.object, {}, found);
        for (const BadValue& each : found)
            if (movement_ == Movement::Platformer &&
                std::ranges::count(kind_.settings, each.property, &Setting::name) == 0)
                bad_.push_back(each);
        return all;
    }

    [[nodiscard]] sim::Part part(sim::Role role) const {
        sim::Part own;
        if (role == sim::Role::Hero && edition_ != Edition::One)
            own.feel = feelFrom(feelValues());
        own.needsCoins =
            role == sim::Role::Goal && edition_ != Edition::One && boolProperty(properties_, "needsCoins") == true;
        own.flies = role == sim::Role::Patrol && boolProperty(properties_, "flies") == true;
        own.turnsAtLedges = role != sim::Role::Patrol || boolProperty(properties_, "turnsAtLedges") != false;
        return own;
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

    Reading reading_;
    const Level& level_;
    Edition edition_;
    const PlacedObject& placed_;
    const AsObject& kind_;
    Movement movement_;
    std::vector<Property> properties_;
    std::vector<BadValue>& bad_;
};

/// A thing is measured as a goal is.
void addToCast(Cast& cast, const Reading& reading, Rails& rails, const PlacedObject& placed,
               const std::vector<Property>& properties, const Kind& kind) {
    const Object& object = *placed.object;
    if (kind.isThing()) {
        std::vector<BadValue> ignored;
        Thing& thing = cast.things.emplace_back(
            thingFrom(object, properties, kind,
                      CharacterReader(reading, placed, properties, kindNamed("goal"), ignored).box(), cast.badValues));
        thing.rail = rails.railOf(object, properties, toRect(thing.box), cast.badValues);
    } else if (kind.object() != nullptr) {
        const CharacterReader reader(reading, placed, properties, kind, cast.badValues, cast.movement);
        const sim::Character character = reader.character();
        sim::Part part = reader.part(character.role);
        if (reading.edition != Edition::One && character.role != sim::Role::Hero && character.role != sim::Role::Paddle)
            part.rail = rails.railOf(object, properties, toRect(character.start), cast.badValues);
        cast.insert(cast.keys.size(), character, object.key, kind, std::move(part));
    }
}

/// Surfaces that follow a path, and tile objects that do so and mean nothing.
void addMovers(Cast& cast, const Surveyor& given, Rails& rails,
               const std::vector<std::pair<PlacedObject, Sense>>& pictures) {
    std::set<Key> surfaces;
    for (const WallObject& each : given.meanings.movers)
        surfaces.insert(cast.movers.emplace_back(moverFrom(each)).key);
    for (const auto& [placed, sense] : pictures) {
        std::vector<BadValue> ignored;
        const Rect bounds = boundsOf(outlineOf(given.level, *placed.object)).moved(placed.offset);
        if (const sim::Rail rail = rails.railOf(*placed.object, sense.properties, bounds, ignored);
            rail.moves() && !surfaces.contains(placed.object->key))
            cast.movers.push_back({{placed.object->id, sim::MoverRole::Scenery, {}, {}, toBox(bounds), rail},
                                   nullptr,
                                   placed.object->key});
    }
    cast.badValues.insert(cast.badValues.end(), given.meanings.badValues.begin(), given.meanings.badValues.end());
}

bool makesAFigure(const Candidate& each) {
    const Kind* kind = meaningNamed(each.rule->is);
    return kind != nullptr && kind->surface() == Surface::None && !each.rule->selector.object;
}

void addCellsToCast(Cast& cast, const Surveyor& given, Rails& rails) {
    const Level& level = given.level;
    std::size_t count = 0;
    for (const PlacedLayer& placed : flatten(level.layers)) {
        const LayerRules& rules = given.meanings.rulesOn(placed.layer->key);
        if (std::ranges::none_of(rules.candidates, makesAFigure))
            continue;
        std::unordered_map<Gid, const Kind*> figures;
        forEachTileIn(placed.layer->cells, level.extent, [&](CellPos cell, Gid gid) {
            const auto [entry, isNew] = figures.try_emplace(withoutFlags(gid));
            if (isNew && entry->first != 0)
                entry->second = meaningOf(given.reading(), rules, gid).figure;
            if (entry->second == nullptr || ++count > limits::kFigureCells)
                return;
            const Rect area = pixelsOf({cell.col, cell.row, 1, 1}, level.tileSize);
            Object object;
            object.key = keyOfCell(level, placed.layer->key, cell);
            object.type = entry->second->name;
            object.position = area.topLeft();
            object.width = area.width;
            object.height = area.height;
            std::vector<Property> properties = given.reading().propertiesOf(level.tile(gid).tile());
            (void)Reading::apply(rules, level.tile(gid), nullptr, properties);
            const std::size_t known = cast.badValues.size();
            addToCast(cast, given.reading(), rails, PlacedObject::on(placed, object), properties, *entry->second);
            if (!isNew)
                cast.badValues.resize(known);
        });
    }
    cast.lacksSome = count > limits::kFigureCells;
    if (cast.lacksSome)
        cast.badValues.push_back({Key::None,
                                  {},
                                  "The game file makes characters or things of " + std::to_string(count) +
                                      " cells. Play has the first " + std::to_string(limits::kFigureCells) +
                                      ", the limit."});
}

void addStandIn(Cast& cast, const Reading& reading, std::vector<BadValue>& bad) {
    Object point;
    point.name = "the game's hero";
    const PlacedObject placed{&point, nullptr, {}};
    const CharacterReader reader(reading, placed, {}, kindNamed("hero"), bad, cast.movement);
    cast.standIn = reader.character();
    cast.standInFeel = reader.part(sim::Role::Hero).feel;
}

} // namespace

Values valuesOf(const Level& level, const PlacedObject& placed, const Kind& kind) {
    std::vector<BadValue> ignored;
    const Reading reading{level};
    if (kind.isThing())
        return {kind.settings(), reading.senseOf(placed).properties, placed.object, {}, ignored};
    const CharacterReader reader(reading, placed, reading.senseOf(placed).properties, kind, ignored,
                                 movementOf(reading));
    return reader.values(reader.box().size());
}

Values valuesOf(const Level& level) {
    std::vector<BadValue> ignored;
    return {mapSettings(), Reading{level}.propertiesOfMap(), nullptr, {}, ignored};
}

Values feelValuesOf(const Level& level, const PlacedObject& placed) {
    std::vector<BadValue> ignored;
    const Reading reading{level};
    return CharacterReader(reading, placed, reading.senseOf(placed).properties, kindNamed("hero"), ignored)
        .feelValues();
}

sim::Size defaultSize(PixelSize tile) {
    const auto side = [](int px) { return toSubpixels(std::clamp<double>(px * 0.75, 1, limits::kCharacterPx)); };
    return {side(tile.width), side(tile.height)};
}

sim::Box boxOf(const Level& level, const PlacedObject& placed) {
    std::vector<BadValue> ignored;
    const Reading reading{level};
    const Sense sense = reading.senseOf(placed);
    return CharacterReader(reading, placed, sense.properties,
                           sense.character() != nullptr ? *sense.kind : kindNamed("hero"), ignored)
        .box();
}

bool hasBoxProperties(const Level& level, const PlacedObject& placed) {
    const Reading reading{level};
    const Sense sense = reading.senseOf(placed);
    return reading.edition != Edition::One &&
           std::ranges::any_of(
               reading.settingsOf(sense.properties, sense.character() != nullptr ? *sense.kind : kindNamed("hero")),
               [](const Property& property) { return isAmong(property.name, kBoxProperties); });
}

bool mayMakeFiguresOfTiles(const Meanings& meanings) {
    return std::ranges::any_of(meanings.gameRules, [](const auto& entry) {
        return std::ranges::any_of(entry.second.candidates, makesAFigure);
    });
}

Cast readCast(const Surveyor& given, const Solids& solids) {
    const Level& level = given.level;
    const Reading reading = given.reading();
    Cast cast;
    cast.edition = reading.edition;
    std::vector<Property> ofMap = reading.propertiesOfMap();
    std::erase_if(ofMap, [&cast](const Property& each) {
        return cast.edition == Edition::One && equalsIgnoringCase(each.name, "wallsnap.movement");
    });
    const Values values(mapSettings(), ofMap, nullptr, {}, cast.badValues);
    cast.movement = given.meanings.movement;
    cast.scene.stepper = cast.isPlatformer() ? sim::Stepper::Swept : values.choice<sim::Stepper>("wallsnap.stepper");
    cast.scene.lives = static_cast<int>(values.number("lives"));

    Rails rails(level);
    std::vector<std::pair<PlacedObject, Sense>> pictures;
    for (const PlacedObject& placed : allObjects(level)) {
        if (const std::string lost(lostMeasureOf(*placed.object)); !lost.empty()) {
            cast.badValues.push_back({placed.object->key, lost,
                                      "The " + lost + " of " + describe(*placed.object) + " is " +
                                          inQuotes(placed.object->xml.get(lost)) +
                                          ", not a number. Play leaves it out."});
        } else if (Sense sense = reading.senseOf(placed); sense.kind != nullptr) {
            addToCast(cast, reading, rails, placed, sense.properties, *sense.kind);
        } else if (placed.object->gid != 0 && cast.edition != Edition::One && pathAmong(sense.properties) != nullptr) {
            pictures.emplace_back(placed, std::move(sense));
        }
    }
    addCellsToCast(cast, given, rails);
    addMovers(cast, given, rails, pictures);
    for (std::size_t i = 0; level.game && i < level.game->rules.size(); ++i)
        if (const GameRule& rule = level.game->rules[i]; !rule.misspelt.empty())
            cast.badValues.push_back({Key::None, rule.misspelt,
                                      "Rule " + std::to_string(rule.number) + " of " + level.game->path + " has " +
                                          inQuotes(rule.misspelt) + ", which is no selector, so it fits " +
                                          (rule.selector == Selector{} ? "everything." : "more than that may mean.")});

    cast.guessedHero = cast.hasPlayer() ? Key::None : given.meanings.guessedHero;
    std::vector<BadValue> repeated;
    addStandIn(cast, reading, cast.hasPlayer() || cast.guessedHero != Key::None ? repeated : cast.badValues);
    if (const std::optional<PlacedObject> guess = findObject(level, cast.guessedHero)) {
        const Kind& kind = kindNamed("hero");
        const CharacterReader reader(reading, *guess, reading.senseOf(*guess).properties, kind, cast.badValues,
                                     cast.movement);
        sim::Character hero = reader.character();
        const sim::Space& terrain = solids.metBy(cast.scene.stepper);
        const sim::Box free = nearestFreePlace(terrain.walls(), hero.start).value_or(hero.start);
        cast.heroWasMoved = free != hero.start;
        hero.start = free;
        cast.insert(0, hero, cast.guessedHero, kind, reader.part(hero.role));
    }
    const sim::Feel ofHero = cast.heroFeel();
    for (std::size_t i = 0; i < cast.keys.size(); ++i)
        if (const sim::Character& each = cast.scene.characters[i];
            each.role == sim::Role::Patrol && cast.isPlatformer())
            cast.parts[i].feel = feelOfPatrol(ofHero, each.gait.speed);
    return cast;
}

} // namespace wallsnap
