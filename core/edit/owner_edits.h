#pragma once

#include "layer_edits.h"

// Edits to what maps, layers, objects and tiles have in common, for many at once.
namespace wallsnap {

struct Owners {
    bool map = false;
    std::vector<Key> layers = {};
    std::vector<Key> objects = {};
    std::map<Key, std::vector<int>> tiles = {}; ///< Their ids, by tileset.
};

enum class Trait : std::uint8_t { Name, Type, Visible, Rotation, OffsetX, OffsetY, ParallaxX, ParallaxY, Probability };

void setTrait(Level& level, const Owners& owners, Trait trait, const Value& value);
/// One of Wallsnap's own properties.
void setSetting(Level& level, const Owners& owners, const Setting& setting, const Value& value);

/// A custom property, with the members of a class or the items of a list.
struct PropertyEntry {
    std::string name; ///< An item's is its number, from 1.
    Property property;
    std::vector<PropertyEntry> members = {};
    std::string customType = {}; ///< The class or enum of a project that it has.
    bool isDefault = false;      ///< Only a class gives it.

    bool operator==(const PropertyEntry&) const = default;
};
using PropertyTree = std::vector<PropertyEntry>;
/// The names from an owner down to one entry.
using PropertyPath = std::vector<std::string>;

/// One for each owner, with the defaults of classes, and without what it takes from a template.
[[nodiscard]] std::vector<PropertyTree> propertyTreesOf(const Level& level, const Owners& owners);
void addProperty(Level& level, const Owners& owners, const Property& property, const std::string& customType = {});
/// Gives owners the entries of `tree` along a path, where they lack them, so that a default can be overridden.
void materialise(Level& level, const Owners& owners, const PropertyTree& tree, const PropertyPath& path);
/// An owner that lacks a property at the top gets one of `type`.
void setPropertyAt(Level& level, const Owners& owners, const PropertyPath& path, const std::string& type,
                   const std::string& value);
/// Does nothing where the name is taken, or to an item.
void renamePropertyAt(Level& level, const Owners& owners, const PropertyPath& path, const std::string& name);
void removePropertyAt(Level& level, const Owners& owners, const PropertyPath& path);

} // namespace wallsnap
