#pragma once

#include "command.h"

#include <nlohmann/json.hpp>

namespace wallsnap {

using Json = nlohmann::ordered_json;

/// Exact, since 1/256 is a binary fraction, and without `.0` on a whole number.
[[nodiscard]] inline Json pixelsJson(sim::Subpixels value) {
    return value % sim::kPixel == 0 ? Json(value / sim::kPixel) : Json(toPixels(value));
}

[[nodiscard]] inline Json characterJson(const Cast& cast, std::size_t index, const sim::Box& box) {
    return {{"id", cast.scene.characters[index].id}, {"type", cast.kinds[index]->name},
            {"x", pixelsJson(box.centreX())},        {"y", pixelsJson(box.centreY())},
            {"width", pixelsJson(box.width)},        {"height", pixelsJson(box.height)}};
}

inline void printJsonLine(const Json& json) {
    printResult(json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

/// "hero 1 at 24, 24"
[[nodiscard]] inline std::string characterText(const Cast& cast, std::size_t index, const sim::Box& box) {
    return cast.kinds[index]->name + " " + std::to_string(cast.scene.characters[index].id) + " at " +
           formatNumber(toPixels(box.centreX())) + ", " + formatNumber(toPixels(box.centreY()));
}

} // namespace wallsnap
