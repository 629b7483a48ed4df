#pragma once

#include "json_text.h"

namespace wallsnap {

// Between Tiled's JSON and the nodes that TMX has for the same things.

/// A map, a tileset or a template, as its root tells. Throws `ContentError`.
[[nodiscard]] XmlDocument readJson(std::string bytes);
/// The element that JSON's root stands for; empty if it is nothing of Tiled's.
[[nodiscard]] std::string elementOfRoot(const JsonValue& root);
/// A list of properties as a `<properties>` element. Throws `ContentError`.
[[nodiscard]] Node propertiesFromJson(JsonValue list);

/// Gives the JSON of a `<layer>` its cells.
using CellsToJson = std::function<void(const Node& layer, JsonValue& json)>;
/// `root` has no slots, and must outlive the result, which is dressed.
[[nodiscard]] JsonValue toJson(const Node& root, Dialect dialect, const CellsToJson& cells = {});

} // namespace wallsnap
