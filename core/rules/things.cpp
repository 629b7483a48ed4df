#include "things.h"

#include "feel.h"
#include "forms.h"
#include "rails.h"
#include "text.h"

namespace wallsnap {
namespace {

/// Wallsnap's own names come before those that other games use.
Destination destinationAmong(const std::vector<Property>& properties) {
    const auto textFor = [&properties](const char* name) {
        const Property* property = findProperty(properties, name);
        return property == nullptr || (property->type == "object" && property->value == "0")
                   ? std::string()
                   : std::string(trimmed(property->value));
    };
    Destination found{textFor("map").empty() ? textFor("dest_map") : textFor("map")};
    for (const auto& [name, x, y, areCells] :
         {std::tuple{"to", "toX", "toY", false}, {"dest_name", "dest_x", "dest_y", true}}) {
        if (const std::string text = textFor(name); !text.empty()) {
            const std::int64_t id = findProperty(properties, name)->type == "object" ? parseWhole(text).value_or(0) : 0;
            found.objectId = static_cast<int>(std::clamp<std::int64_t>(id, 0, INT32_MAX));
            found.name = text;
            break;
        }
        if (textFor(x).empty() && textFor(y).empty())
            continue;
        const auto numberFor = [&](const char* own) {
            const std::optional<double> number = parseNumber(textFor(own));
            if (!number)
                found.fault = "has " + inQuotes(textFor(own)) + " as its " + own + ", which is no number";
            return number.value_or(0);
        };
        found.place = Point{numberFor(x), numberFor(y)};
        found.placeIsACell = areCells;
        break;
    }
    return found;
}

} // namespace

Thing thingFrom(const Object& object, const std::vector<Property>& properties, const Kind& kind, const sim::Box& box,
                std::vector<BadValue>& bad) {
    Thing thing{{object.id, kind.thing()->role, box}, &kind, object.key};
    const Values values(kind.settings(), properties, &object, {}, bad);
    if (thing.role == sim::ThingRole::Key || thing.role == sim::ThingRole::Gate)
        thing.keyKind = lowerCase(trimmed(values.text("key")));
    if (thing.role == sim::ThingRole::Gate)
        thing.spendsKey = values.flag("spendsKey");
    if (thing.role == sim::ThingRole::Spring)
        thing.springSpeed = toPace(speedAmong(properties, values.number("speed"), object, bad));
    if (thing.role == sim::ThingRole::Warp) {
        thing.isAuto = values.flag("auto");
        thing.destination = destinationAmong(properties);
        thing.leadsOn = thing.destination != Destination{};
    }
    return thing;
}

Mover moverFrom(const WallObject& surface) {
    sim::MoverRole role = surface.direction ? sim::MoverRole::Ledge : sim::MoverRole::Scenery;
    if (surface.surface == Surface::Hazard)
        role = sim::MoverRole::Hazard;
    else if (surface.surface <= Surface::Breakable)
        role = sim::MoverRole::Wall;
    Mover mover{{surface.object->id,
                 role,
                 surface.direction.value_or(sim::Direction::Up),
                 {},
                 toBox(surface.bounds),
                 surface.rail},
                kindOf(surface.surface),
                surface.object->key};
    for (const Outline& outline : surface.outlines)
        mover.shapes.push_back({formOf(outline), {}, static_cast<std::uint32_t>(mover.key)});
    return mover;
}

} // namespace wallsnap
