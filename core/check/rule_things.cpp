#include "rules.h"

namespace wallsnap {

void findLostItems(const Evidence& evidence, Problems& problems) {
    for (const Item& item : evidence.judgement.lostItems) {
        const Thing& thing = evidence.atlas().cast(item.map).things[item.index];
        problems.push_back(evidence.problemAt(Code::UnreachableItem,
                                              capitalised(evidence.nameOfThing(item)) +
                                                  evidence.whereIs(item.map, thing.box, item.map) +
                                                  " cannot be reached. Move it, or open a way to it.",
                                              item.map, thing.box, thing.key));
    }
}

void findDeadEnds(const Evidence& evidence, Problems& problems) {
    const std::optional<DeadEnd>& found = evidence.judgement.deadEnd;
    if (!found)
        return;
    const Thing* gate = found->gate ? &evidence.atlas().cast(found->gate->map).things[found->gate->index] : nullptr;
    std::string message = found->gate ? "A hero that spends its key on " + evidence.nameOfThing(*found->gate) +
                                            evidence.whereIs(found->gate->map, gate->box, found->map) +
                                            " can no longer win. Add a key, or give that gate a kind of its own."
                                      : "A hero can get stuck" + evidence.whereIs(found->map, found->hero, found->map) +
                                            ", with no way to win from there. Open a way back.";
    if (const std::optional<Item>& item = found->leftBehind)
        message = "A hero that leaves " + evidence.nameOfThing(*item) +
                  evidence.whereIs(item->map, evidence.atlas().cast(item->map).things[item->index].box, found->map) +
                  " behind can get stuck" + evidence.whereIs(found->map, found->hero, found->map) +
                  ". Open a way back.";
    problems.push_back(
        evidence.problemAt(Code::DeadEnd, message, found->map, found->hero, gate != nullptr ? gate->key : Key::None));
    problems.back().replay = found->replay;
}

void findBrokenWarps(const Evidence& evidence, Problems& problems) {
    const sim::Size hero = evidence.atlas().cast(evidence.home).heroSize();
    for (const MapId map : evidence.judgement.maps) {
        const std::vector<Thing>& things = evidence.atlas().cast(map).things;
        for (std::size_t i = 0; i < things.size(); ++i)
            if (const std::string fault = faultOfWarp(evidence.charts, {map, i}, hero); !fault.empty())
                problems.push_back(evidence.problemAt(
                    Code::BrokenWarp, "The warp" + evidence.whereIs(map, things[i].box, map) + " " + fault + ".", map,
                    things[i].box, things[i].key));
    }
}

} // namespace wallsnap
