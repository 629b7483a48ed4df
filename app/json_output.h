#pragma once

#include "command.h"

#include <nlohmann/json.hpp>

namespace wallsnap {

using Json = nlohmann::ordered_json;

/// Exact, since 1/256 is a binary fraction, and without `.0` on a whole number.
[[nodiscard]] inline Json pixelsJson(sim::Subpixels value) {
    return value % sim::kPixel == 0 ? Json(value / sim::kPixel) : Json(toPixels(value));
}

[[nodiscard]] inline Json figureJson(int id, const Kind& kind, const sim::Box& box) {
    return {{"id", id},
            {"type", kind.name},
            {"x", pixelsJson(box.centreX())},
            {"y", pixelsJson(box.centreY())},
            {"width", pixelsJson(box.width)},
            {"height", pixelsJson(box.height)}};
}

[[nodiscard]] inline Json characterJson(const Cast& cast, std::size_t index, const sim::Box& box) {
    return figureJson(cast.scene.characters[index].id, *cast.kinds[index], box);
}

/// The surfaces that follow a path, where they are after `clock` ticks.
[[nodiscard]] inline Json moversJson(const Cast& cast, std::int32_t clock) {
    Json movers = Json::array();
    for (const Mover& mover : cast.movers)
        if (mover.kind != nullptr)
            movers.push_back(figureJson(mover.id, *mover.kind, sim::movedBy(mover.box, mover.rail.offsetAt(clock))));
    return movers;
}

inline void printJsonLine(const Json& json) {
    printResult(json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

/// "hero 1 at 24, 24"
[[nodiscard]] inline std::string figureText(int id, const Kind& kind, const sim::Box& box) {
    return kind.name + " " + std::to_string(id) + " at " + formatNumber(toPixels(box.centreX())) + ", " +
           formatNumber(toPixels(box.centreY()));
}

[[nodiscard]] inline std::string characterText(const Cast& cast, std::size_t index, const sim::Box& box) {
    return figureText(cast.scene.characters[index].id, *cast.kinds[index], box);
}

} // namespace wallsnap
