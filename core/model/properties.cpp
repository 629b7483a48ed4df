#include "properties.h"

#include "text.h"

#include <algorithm>

namespace wallsnap {
namespace {

Node* propertyElement(Node& list, std::string_view name) {
    Node* loose = nullptr;
    for (Node& element : list.children) {
        if (!element.is("property"))
            continue;
        if (element.get("name") == name)
            return &element;
        if (loose == nullptr && equalsIgnoringCase(element.get("name"), name))
            loose = &element;
    }
    return loose;
}

/// The TMX schema puts `<properties>` first, but for these.
std::size_t placeForProperties(const Node& owner) {
    std::size_t index = 0;
    while (index < owner.children.size() &&
           (owner.children[index].is("editorsettings") || owner.children[index].is("tileoffset") ||
            owner.children[index].is("grid")))
        ++index;
    return index;
}

} // namespace

Property propertyFrom(const Node& element) {
    Property property{element.get("name"), element.get("type", "string"), {}};
    if (property.type != "class" && property.type != "list")
        property.value = element.has("value") ? element.get("value") : element.text();
    return property;
}

std::vector<Property> propertiesOf(const Node& owner) {
    std::vector<Property> properties;
    for (const Node* list : owner.all("properties"))
        for (const Node* element : list->all("property"))
            properties.push_back(propertyFrom(*element));
    return properties;
}

const Property* findProperty(const std::vector<Property>& properties, std::string_view name) {
    auto found = std::ranges::find(properties, name, &Property::name);
    if (found == properties.end())
        found = std::ranges::find_if(properties, [&](const Property& p) { return equalsIgnoringCase(p.name, name); });
    return found == properties.end() ? nullptr : &*found;
}

std::optional<bool> boolProperty(const std::vector<Property>& properties, std::string_view name) {
    const Property* property = findProperty(properties, name);
    return property != nullptr ? parseBool(property->value) : std::nullopt;
}

void setPropertyValue(Node& element, const std::string& value) {
    // Tiled keeps a value of several lines as the element's text.
    if (value.find('\n') != std::string::npos && !trimmed(value).empty()) {
        element.remove("value");
        element.setText(value);
    } else {
        element.setText("");
        element.set("value", value);
    }
}

Node& insertProperty(Node& owner, Node element) {
    Node* list = owner.child("properties");
    if (list == nullptr)
        list = &owner.insert(placeForProperties(owner), Node::element("properties"));
    const auto next = std::ranges::find_if(list->children, [name = element.get("name")](const Node& each) {
        return each.is("property") && each.get("name") > name;
    });
    return list->insert(static_cast<std::size_t>(next - list->children.begin()), std::move(element));
}

void setProperty(Node& owner, const Property& property) {
    Node* element = nullptr;
    for (Node& list : owner.children)
        if (element == nullptr && list.is("properties"))
            element = propertyElement(list, property.name);
    if (element == nullptr)
        element = &insertProperty(owner, Node::element("property", {{"name", property.name}}));
    const Property old = propertyFrom(*element);
    element->setUnless("type", property.type, "string");
    if (property.type != "class" && property.type != "list" && (old.value != property.value || old.value.empty()))
        setPropertyValue(*element, property.value);
}

void removeProperty(Node& owner, std::string_view name) {
    for (Node& list : owner.children) {
        const Node* element = list.is("properties") ? propertyElement(list, name) : nullptr;
        if (element == nullptr)
            continue;
        list.children.erase(list.children.begin() + (element - list.children.data()));
        if (list.children.empty() && owner.all("properties").size() == 1)
            owner.removeAll("properties");
        return;
    }
}

std::vector<std::pair<std::string, const Node*>> membersOf(const Node& element) {
    std::vector<std::pair<std::string, const Node*>> members;
    for (const Node* item : element.all("item"))
        members.emplace_back(std::to_string(members.size() + 1), item);
    for (const Node* list : element.all("properties"))
        for (const Node* member : list->all("property"))
            members.emplace_back(member->get("name"), member);
    return members;
}

Node* memberAt(Node& owner, std::span<const std::string> path) {
    if (path.empty())
        return &owner;
    for (const auto& [name, member] : membersOf(owner))
        if (name == path.front())
            return memberAt(const_cast<Node&>(*member), path.subspan(1)); // It is a part of `owner`.
    return nullptr;
}

} // namespace wallsnap
