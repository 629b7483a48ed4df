#include "tileset_parts.h"

#include "properties.h"
#include "text.h"

#include <algorithm>
#include <limits>
#include <set>

namespace wallsnap {

namespace {

using Form = PartKey::Form;

/// The id of a `<tile>` that is not in `seen` yet. One that repeats an id counts as any other element.
std::optional<int> newTileId(const Node& node, std::set<int>& seen) {
    const std::int64_t id = node.is("tile") ? parseWhole(node.get("id")).value_or(-1) : -1;
    return id >= 0 && id <= std::numeric_limits<int>::max() && seen.insert(static_cast<int>(id)).second
               ? std::optional(static_cast<int>(id))
               : std::nullopt;
}

void addPartsOf(const Node& owner, int tile, Parts& parts) {
    std::map<std::pair<Form, std::string>, int> counts;
    const auto add = [&](Form form, const std::string& name, Node value) {
        parts[{tile, form, name, counts[{form, name}]++}] = std::move(value);
    };
    for (const Attribute& attribute : owner.attributes)
        if (tile == PartKey::kWholeTileset || attribute.name != "id")
            add(Form::Attribute, attribute.name, Node::textNode(attribute.value));
    std::set<int> seen;
    for (const Node& child : owner.children) {
        if (const std::optional<int> id = tile == PartKey::kWholeTileset ? newTileId(child, seen) : std::nullopt)
            addPartsOf(child, *id, parts);
        else if (child.is("properties"))
            for (const Node* property : child.all("property"))
                add(Form::Property, property->get("name"), *property);
        else if (child.kind == Node::Kind::Element)
            add(Form::Element, child.name, child);
    }
}

bool hasSameContent(const Node& a, const Node& b) {
    const auto contentOf = [](const Node& node) {
        std::vector<const Node*> children;
        for (const Node& child : node.children)
            if (child.kind != Node::Kind::Verbatim)
                children.push_back(&child);
        return children;
    };
    return a.name == b.name && a.content == b.content && std::ranges::is_permutation(a.attributes, b.attributes) &&
           std::ranges::equal(contentOf(a), contentOf(b),
                              [](const Node* x, const Node* y) { return hasSameContent(*x, *y); });
}

/// Replaces or removes the child that `key` names, counting on from `skipped`. Returns whether there was one.
bool replaceIn(Node& parent, const PartKey& key, const PartValue& value, int& skipped) {
    std::set<int> seen;
    for (auto child = parent.children.begin(); child != parent.children.end(); ++child) {
        const bool named = key.form == Form::Property ? child->is("property") && child->get("name") == key.name
                                                      : child->is(key.name) && (key.tile != PartKey::kWholeTileset ||
                                                                                !newTileId(*child, seen));
        if (!named || skipped++ < key.nth)
            continue;
        if (value) {
            std::optional<std::string> lead = std::move(child->lead);
            (*child = *value).lead = std::move(lead);
        } else {
            parent.children.erase(child);
        }
        if (parent.children.empty())
            parent.tail.reset();
        return true;
    }
    return false;
}

void setPart(Node& owner, const PartKey& key, const PartValue& value) {
    int skipped = 0;
    if (key.form == Form::Attribute) {
        value ? owner.set(key.name, value->content) : owner.remove(key.name);
    } else if (key.form == Form::Element) {
        if (!replaceIn(owner, key, value, skipped) && value)
            owner.append(*value).forgetLayout();
    } else {
        const bool found = std::ranges::any_of(
            owner.children, [&](Node& list) { return list.is("properties") && replaceIn(list, key, value, skipped); });
        if (!found && value && skipped > 0) // After its namesakes.
            std::find_if(owner.children.rbegin(), owner.children.rend(),
                         [](const Node& list) { return list.is("properties"); })
                ->append(*value)
                .forgetLayout();
        else if (!found && value)
            insertProperty(owner, *value).forgetLayout();
        else if (found && owner.all("properties").size() == 1 && owner.child("properties")->children.empty())
            owner.removeAll("properties");
    }
}

void setParts(Node& owner, const Parts& changes, int tile) {
    const auto first = changes.lower_bound({tile, {}, {}, 0});
    auto last = first;
    for (; last != changes.end() && last->first.tile == tile; ++last)
        if (last->second)
            setPart(owner, last->first, last->second);
    while (last != first) // Backwards, so that a removal does not renumber its namesakes.
        if (!(--last)->second)
            setPart(owner, last->first, last->second);
}

} // namespace

Parts partsOf(const Node& tileset) {
    Parts parts;
    addPartsOf(tileset, PartKey::kWholeTileset, parts);
    return parts;
}

const PartValue& valueIn(const Parts& parts, const PartKey& key) {
    static const PartValue kAbsent;
    const auto found = parts.find(key);
    return found != parts.end() ? found->second : kAbsent;
}

bool isSame(const PartValue& a, const PartValue& b) {
    return a && b ? hasSameContent(*a, *b) : !a && !b;
}

Parts changesBetween(const Parts& before, const Parts& after) {
    Parts changes;
    for (const Parts* side : {&before, &after})
        for (const auto& entry : *side)
            if (!isSame(valueIn(before, entry.first), valueIn(after, entry.first)))
                changes.try_emplace(entry.first, valueIn(after, entry.first));
    return changes;
}

Node withParts(Node tileset, const Parts& changes) {
    setParts(tileset, changes, PartKey::kWholeTileset);
    std::set<int> changed;
    for (const auto& entry : changes)
        changed.insert(entry.first.tile);
    changed.erase(PartKey::kWholeTileset);
    editTileElements(tileset, changed, [&changes](Node& tile, int id) { setParts(tile, changes, id); });
    return tileset;
}

void editTileElements(Node& tileset, const std::set<int>& ids, const std::function<void(Node& tile, int id)>& edit) {
    std::set<int> absent = ids;
    std::set<int> seen;
    for (const Node& child : tileset.children)
        absent.erase(newTileId(child, seen).value_or(PartKey::kWholeTileset));

    std::vector<Node> children;
    const auto keep = [&](Node tile, int id) {
        edit(tile, id);
        if (!tile.children.empty() || tile.attributes.size() > 1)
            children.push_back(std::move(tile));
    };
    const auto addAbsentUpTo = [&](int id) {
        for (; !absent.empty() && *absent.begin() <= id; absent.erase(absent.begin()))
            keep(Node::element("tile", {{"id", std::to_string(*absent.begin())}}), *absent.begin());
    };
    seen.clear();
    for (Node& child : tileset.children) {
        const int id = newTileId(child, seen).value_or(PartKey::kWholeTileset);
        addAbsentUpTo(child.is("wangsets") ? std::numeric_limits<int>::max() : id);
        if (ids.contains(id))
            keep(std::move(child), id);
        else
            children.push_back(std::move(child));
    }
    addAbsentUpTo(std::numeric_limits<int>::max());
    if (tileset.children.empty() != children.empty())
        tileset.tail.reset();
    tileset.children = std::move(children);
}

} // namespace wallsnap
