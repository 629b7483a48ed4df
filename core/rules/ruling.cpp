#include "ruling.h"

#include "census.h"
#include "forms.h"

#include <algorithm>

namespace wallsnap {

namespace {

const GameRule* ifItDecides(const GameRule* rule) {
    return rule != nullptr && !rule->is.empty() ? rule : nullptr;
}

bool covers(const Level& level, const Object& object, Point at) {
    constexpr double kNearPx = 1; // A line has no thickness to point at.
    if (!spanOf(level, object).grown(kNearPx).contains(at))
        return false;
    const std::optional<Outline> outline = object.gid == 0 ? ownOutlineOf(object) : std::nullopt;
    const sim::Subpixels side = outline && outline->isLine ? toSubpixels(2 * kNearPx) : 1;
    return !outline || formOf(*outline)->overlaps(sim::Box::around(toSubpixels(at.x), toSubpixels(at.y), {side, side}));
}

} // namespace

std::vector<Ruling> rulingsAt(const Interpretation& meaning, Point at) {
    const Level& level = meaning.level();
    std::optional<std::unordered_map<Key, const Kind*>> kinds;
    std::vector<Ruling> rulings;
    for (const PlacedLayer& placed : flatten(level.layers)) {
        const Layer& layer = *placed.layer;
        if (const Gid gid = layer.cells.at(cellAt(at - placed.offset, level.tileSize)); withoutFlags(gid) != 0)
            rulings.push_back(
                {kindOfTile(meaning, layer.key, gid), ifItDecides(meaning.meaningOn(layer.key, gid).rule), &layer});
        for (const Shared<Object>& object : layer.objects) {
            if (!covers(level, *object, at - placed.offset))
                continue;
            if (!kinds)
                kinds = kindsOfObjects(meaning);
            rulings.push_back({(*kinds)[object->key],
                               ifItDecides(meaning.reading().senseOf(PlacedObject::on(placed, *object)).rule), &layer,
                               object.get()});
        }
    }
    std::erase_if(rulings, [](const Ruling& ruling) { return ruling.kind == nullptr && ruling.rule == nullptr; });
    std::ranges::reverse(rulings);
    return rulings;
}

} // namespace wallsnap
