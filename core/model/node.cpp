#include "node.h"

#include "errors.h"
#include "text.h"

#include <algorithm>

namespace wallsnap {
namespace {

[[noreturn]] void refuseValue(const Node& node, std::string_view attribute, const std::string& value,
                              const std::string& problem) {
    std::string cause =
        "<" + node.name + "> has " + std::string(attribute) + "=" + inQuotes(value) + ", which " + problem;
    std::string dotted = value;
    std::ranges::replace(dotted, ',', '.');
    if (dotted != value && parseNumber(dotted))
        cause += " (a decimal needs a point, not a comma)";
    throw ContentError(node.line, cause);
}

} // namespace

Node Node::element(std::string name, std::vector<Attribute> attributes) {
    Node node;
    node.name = std::move(name);
    node.attributes = std::move(attributes);
    return node;
}

Node Node::slot(std::string name, Key key) {
    Node node = element(std::move(name));
    node.kind = Kind::Slot;
    node.key = key;
    return node;
}

Node Node::textNode(std::string content) {
    Node node;
    node.kind = Kind::Text;
    node.content = std::move(content);
    return node;
}

const std::string* Node::find(std::string_view attribute) const {
    const auto found = std::ranges::find(attributes, attribute, &Attribute::name);
    return found == attributes.end() ? nullptr : &found->value;
}

std::string Node::get(std::string_view attribute, std::string_view fallback) const {
    const std::string* value = find(attribute);
    return value != nullptr ? *value : std::string(fallback);
}

const Node* Node::child(std::string_view elementName) const {
    const auto found = std::ranges::find_if(children, [&](const Node& node) { return node.is(elementName); });
    return found == children.end() ? nullptr : &*found;
}

Node* Node::child(std::string_view elementName) {
    const auto found = std::ranges::find_if(children, [&](const Node& node) { return node.is(elementName); });
    return found == children.end() ? nullptr : &*found;
}

std::vector<const Node*> Node::all(std::string_view elementName) const {
    std::vector<const Node*> found;
    for (const Node& node : children)
        if (node.is(elementName))
            found.push_back(&node);
    return found;
}

std::string Node::text() const {
    if (children.empty())
        return tail.value_or("");
    std::string joined;
    for (const Node& node : children)
        if (node.kind == Kind::Text)
            joined += node.content;
    return joined;
}

double Node::number(std::string_view attribute, double fallback) const {
    const std::string* value = find(attribute);
    if (value == nullptr)
        return fallback;
    const std::optional<double> parsed = parseNumber(*value);
    if (!parsed)
        refuseValue(*this, attribute, *value, "is not a number");
    return *parsed;
}

std::int64_t Node::wide(std::string_view attribute, std::int64_t fallback, std::int64_t low, std::int64_t high) const {
    const std::string* value = find(attribute);
    if (value == nullptr)
        return fallback;
    const std::optional<std::int64_t> parsed = parseWhole(*value);
    if (!parsed || *parsed < low || *parsed > high)
        refuseValue(*this, attribute, *value,
                    "is not a whole number from " + std::to_string(low) + " to " + std::to_string(high));
    return *parsed;
}

int Node::whole(std::string_view attribute, int fallback, int low, int high) const {
    return static_cast<int>(wide(attribute, fallback, low, high));
}

bool Node::flag(std::string_view attribute, bool fallback) const {
    const std::string* value = find(attribute);
    if (value == nullptr)
        return fallback;
    const std::optional<bool> parsed = parseBool(*value);
    if (!parsed)
        refuseValue(*this, attribute, *value, "is neither 0 nor 1");
    return *parsed;
}

void Node::set(std::string_view attribute, std::string value) {
    const auto found = std::ranges::find(attributes, attribute, &Attribute::name);
    if (found != attributes.end())
        found->value = std::move(value);
    else
        attributes.push_back({std::string(attribute), std::move(value)});
}

void Node::setNumber(std::string_view attribute, double value) {
    const std::string* old = find(attribute);
    if (old == nullptr || parseNumber(*old) != value)
        set(attribute, formatNumber(value));
}

void Node::setUnless(std::string_view attribute, std::string value, std::string_view standard) {
    if (value != standard)
        set(attribute, std::move(value));
    else if (get(attribute, standard) != standard)
        remove(attribute);
}

void Node::remove(std::string_view attribute) {
    std::erase_if(attributes, [&](const Attribute& each) { return each.name == attribute; });
}

void Node::setText(std::string value) {
    std::erase_if(children, [](const Node& node) { return node.kind == Kind::Text; });
    tail.reset();
    if (!value.empty())
        children.insert(children.begin(), textNode(std::move(value)));
}

Node& Node::insert(std::size_t index, Node node) {
    if (children.empty())
        tail.reset();
    return *children.insert(children.begin() + static_cast<std::ptrdiff_t>(index), std::move(node));
}

void Node::removeAll(std::string_view elementName) {
    if (std::erase_if(children, [&](const Node& node) { return node.is(elementName); }) > 0 && children.empty())
        tail.reset();
}

void Node::forgetLayout() {
    lead.reset();
    // In an element that holds only white space, or text among its children, the white space is content.
    if (children.empty() || std::ranges::any_of(children, [](const Node& node) { return node.kind == Kind::Text; }))
        return;
    tail.reset();
    for (Node& node : children)
        node.forgetLayout();
}

} // namespace wallsnap
