#pragma once

#include "json_text.h"

#include <array>
#include <set>

namespace wallsnap {

// How Tiled's JSON spells each element of TMX. Reading and writing both follow this.

struct JsonField {
    enum class Type : std::uint8_t { Text, Number, Flag, Numbers };

    std::string key; ///< Also the attribute.
    Type type = Type::Text;
    /// What JSON says where TMX leaves the attribute out. Null if JSON leaves it out too.
    const char* standard = nullptr;
};

struct JsonBranch {
    enum class Count : std::uint8_t { One, List, ListEvenIfEmpty };

    std::string key;
    std::string element; ///< `layer` stands for all kinds of layer.
    Count count = Count::List;
    std::string wrapper = {}; ///< The element that TMX puts round them.
};

struct ElementForm {
    std::string type; ///< What its key `type` says, if that only tells the element.
    std::vector<JsonField> fields;
    std::vector<JsonBranch> branches = {};
    bool hasImage = false;
};

/// Null for an element that has none: properties, images, cells and shapes are spelt in ways of their own.
[[nodiscard]] const ElementForm* formOfElement(std::string_view element);
/// `type`, or `class` if that is where an object or a tile has it.
[[nodiscard]] std::string keyOfType(const JsonValue& owner);
/// The type of a property that does not state one.
[[nodiscard]] std::string typeOfValue(const JsonValue& value);
/// As TMX writes it. Throws `ContentError`.
[[nodiscard]] std::string attributeOf(const JsonValue& value, const JsonField& field);

inline constexpr std::array kMarkerShapes{"ellipse", "capsule", "point"};
inline constexpr std::array kPointShapes{"polygon", "polyline"};

/// Adds the names of all in `node` that a file of the other syntax has no place for.
void addWhatJsonCannotHold(const Node& node, std::set<std::string>& names);
void addWhatXmlCannotHold(const Node& node, std::set<std::string>& names);

} // namespace wallsnap
