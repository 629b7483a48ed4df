#pragma once

#include "node.h"

#include <compare>
#include <functional>
#include <map>
#include <set>

// A tileset as independent parts, so that edits to different ones can be merged.
namespace wallsnap {

/// One thing in a tileset that can be changed by itself: an attribute, a property or another element, of a tile or of
/// the tileset.
struct PartKey {
    enum class Form : std::uint8_t { Attribute, Property, Element };
    static constexpr int kWholeTileset = -1;

    int tile = kWholeTileset;
    Form form = Form::Attribute;
    std::string name;
    int nth = 0; ///< Among those of the same name.

    auto operator<=>(const PartKey&) const = default; // NOLINT(modernize-use-nullptr): it sees the implied `< 0`
};

/// Nothing for a part that is absent. An attribute is a text node.
using PartValue = std::optional<Node>;
using Parts = std::map<PartKey, PartValue>;

[[nodiscard]] Parts partsOf(const Node& tileset);
[[nodiscard]] const PartValue& valueIn(const Parts& parts, const PartKey& key);
/// Layout, comments and the order of attributes do not count, since other programs change those in passing.
[[nodiscard]] bool isSame(const PartValue& a, const PartValue& b);
/// The parts that differ, as `after` has them.
[[nodiscard]] Parts changesBetween(const Parts& before, const Parts& after);
/// All else stays as it is. A tile that ends up saying nothing is left out.
[[nodiscard]] Node withParts(Node tileset, const Parts& changes);
/// Edits the `<tile>` of each id in one pass, adding those that are absent and leaving out those that say nothing.
void editTileElements(Node& tileset, const std::set<int>& ids, const std::function<void(Node& tile, int id)>& edit);

} // namespace wallsnap
