#pragma once

#include "node.h"

#include <span>

namespace wallsnap {

struct Property {
    std::string name;
    std::string type = "string";
    std::string value; ///< Empty for a class or a list, whose members stay in the XML.
    bool operator==(const Property&) const = default;
};

/// The custom properties of a map, layer, tileset, tile or object element.
[[nodiscard]] std::vector<Property> propertiesOf(const Node& owner);
[[nodiscard]] Property propertyFrom(const Node& element);
/// Names match in any letter case, and an exact match comes first.
[[nodiscard]] const Property* findProperty(const std::vector<Property>& properties, std::string_view name);
[[nodiscard]] std::optional<bool> boolProperty(const std::vector<Property>& properties, std::string_view name);

/// Adds a `<property>` in name order, where Tiled would put it at its next save.
Node& insertProperty(Node& owner, Node element);
/// Changes the property that `findProperty` would find, or adds one.
void setProperty(Node& owner, const Property& property);
/// Gives a `<property>` or a list's `<item>` a new value.
void setPropertyValue(Node& element, const std::string& value);
void removeProperty(Node& owner, std::string_view name);

/// The members of a class property, or the items of a list, with the name or index that finds each.
[[nodiscard]] std::vector<std::pair<std::string, const Node*>> membersOf(const Node& element);
/// The element that `path` leads to, one name from `membersOf` at a time. Null if there is none.
[[nodiscard]] Node* memberAt(Node& owner, std::span<const std::string> path);

} // namespace wallsnap
