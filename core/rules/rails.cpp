#include "rails.h"

#include "exact_outline.h"
#include "forms.h"
#include "kinds.h"
#include "outline.h"
#include "text.h"

namespace wallsnap {

namespace {

sim::Subpixels speedAlongRail(const Object& object, const std::vector<Property>& properties,
                              std::vector<BadValue>& bad) {
    return toSubpixels(
        speedAmong(properties, Values(pathSettings(), properties, &object, {}, bad).number("speed"), object, bad));
}

} // namespace

double speedAmong(const std::vector<Property>& properties, double speed, const Object& object,
                  std::vector<BadValue>& bad) {
    const Setting setting{"speedPerSecond",
                          {},
                          speed * sim::kTicksPerSecond,
                          Unit::None,
                          {},
                          0,
                          1.0 * limits::kCharacterPx * sim::kTicksPerSecond};
    const Property* given = findProperty(properties, setting.name);
    return given != nullptr ? std::get<double>(readValue(setting, given->value, &object, bad)) / sim::kTicksPerSecond
                            : speed;
}

std::optional<Shuttle> trackOf(const Object& object, const std::vector<Property>& properties, const Rect& bounds,
                               std::vector<BadValue>& bad) {
    if (boolProperty(properties, "track") != true)
        return std::nullopt;
    static const std::vector<Setting> kSides{{"boxWidth", {}, 0.0, Unit::Width, {}, 1},
                                             {"boxHeight", {}, 0.0, Unit::Height, {}, 1}};
    const sim::Subpixels usual =
        toSubpixels(std::clamp<double>(std::min(bounds.width, bounds.height), 1, limits::kCharacterPx));
    const Values sides(kSides, properties, &object, {usual, usual}, bad);
    Rect box{bounds.x, bounds.y, sides.number("boxWidth"), sides.number("boxHeight")};
    Point travel;
    if (bounds.width > bounds.height) {
        box.y += (bounds.height - box.height) / 2;
        travel.x = std::max(0.0, bounds.width - box.width);
    } else {
        box.x += (bounds.width - box.width) / 2;
        travel.y = std::max(0.0, bounds.height - box.height);
    }
    return Shuttle{box, {{{}, toVertex(travel)}, sim::Rail::Manner::ToAndFro, speedAlongRail(object, properties, bad)}};
}

const Property* pathAmong(const std::vector<Property>& properties) {
    const Property* path = findProperty(properties, "path");
    return path != nullptr && !trimmed(path->value).empty() && trimmed(path->value) != "0" && path->type != "file" &&
                   path->type != "bool"
               ? path
               : nullptr;
}

const PlacedObject* Rails::lineOf(const Object& object, const std::vector<Property>& properties) {
    const Property* path = pathAmong(properties);
    if (path == nullptr)
        return nullptr;
    if (!objects_) {
        objects_.emplace();
        for (const PlacedObject& placed : allObjects(level_))
            for (const std::string& key :
                 {"#" + std::to_string(placed.object->id), " " + lowerCase(trimmed(placed.object->name))})
                objects_->emplace(key, placed);
    }
    const std::string name = lowerCase(trimmed(path->value));
    // Before Tiled 1.4 a reference was a plain number.
    for (const std::string& key :
         {(path->type == "object" ? "#" : " ") + name, (path->type == "int" ? "#" : "?") + name})
        for (auto [each, end] = objects_->equal_range(key); each != end; ++each)
            if (each->second.object->key != object.key)
                return &each->second;
    return nullptr;
}

sim::Rail Rails::railOf(const Object& object, const std::vector<Property>& properties, const Rect& bounds,
                        std::vector<BadValue>& bad, std::optional<Point> anchor) {
    const auto refuse = [&](const std::string& why) {
        bad.push_back({object.key, "path", "The path of " + describe(object) + " " + why + ". It stands still."});
        return sim::Rail();
    };
    const PlacedObject* line = lineOf(object, properties);
    if (const Property* path = pathAmong(properties); line == nullptr)
        return path != nullptr && path->type != "object" &&
                       path->value.find_first_of("/\\.") == std::string::npos // Else it seems to be a file.
                   ? refuse("is " + inQuotes(path->value) + ", the name of no other object")
                   : sim::Rail();
    const Outline outline =
        (line->object->gid == 0 ? ownOutlineOf(*line->object) : std::nullopt)
            .value_or(Outline{{(anchor && line->object->isPoint() ? *anchor : bounds.centre()) - line->offset,
                               boundsOf(outlineOf(level_, *line->object)).centre()},
                              true});
    const Rect range = boundsOf(outline.points);
    if (!(std::max({std::abs(bounds.x), std::abs(bounds.y), std::abs(bounds.right()), std::abs(bounds.bottom())}) +
              std::max(range.width, range.height) <
          limits::kPixelsPerSide))
        return refuse("leads too far");
    sim::Path points;
    for (const Point point : outline.points)
        points.push_back(toVertex(point - outline.points.front()));
    return {points, outline.isLine ? sim::Rail::Manner::ToAndFro : sim::Rail::Manner::Round,
            speedAlongRail(object, properties, bad)};
}

} // namespace wallsnap
