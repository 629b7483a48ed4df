#include "game_file.h"

#include "errors.h"
#include "json_forms.h"
#include "kinds.h"

#include <algorithm>

namespace wallsnap {

namespace {

/// Its keys match in any letter case.
template <typename Value>
Value* memberOf(Value& object, std::string_view key) {
    const auto found = std::find_if(object.parts.rbegin(), object.parts.rend(),
                                    [key](const JsonValue& member) { return equalsIgnoringCase(member.key, key); });
    return found != object.parts.rend() ? &*found : nullptr;
}

/// Null if it is absent or null.
const JsonValue* givenIn(const JsonValue& object, std::string_view key) {
    const JsonValue* member = memberOf(object, key);
    return member != nullptr && !member->isNull() ? member : nullptr;
}

const std::vector<JsonValue>& partsOf(const JsonValue& object, std::string_view key, JsonValue::Form form) {
    static const std::vector<JsonValue> kNone;
    const JsonValue* member = givenIn(object, key);
    if (member != nullptr && member->form != form)
        throw ContentError(member->line,
                           inQuotes(key) + (form == JsonValue::Form::Object ? " is not an object"
                                                                            : " is not a list of the right things"));
    return member != nullptr ? member->parts : kNone;
}

std::vector<Property> propertiesIn(const JsonValue& object, std::string_view key) {
    std::vector<Property> properties;
    for (const JsonValue& member : partsOf(object, key, JsonValue::Form::Object))
        if (!member.isNull())
            properties.push_back({member.key, typeOfValue(member), member.plain()});
    std::ranges::reverse(properties); // The last of two counts.
    return properties;
}

std::vector<std::pair<int, int>> idsIn(const JsonValue& json) {
    const std::string text = json.form == JsonValue::Form::Numbers ? json.text : json.plain();
    std::vector<std::pair<int, int>> ranges;
    for (const std::string_view range : split(text, ",")) {
        const std::size_t dash = range.find('-');
        const std::int64_t first = parseWhole(range.substr(0, dash)).value_or(-1);
        const std::int64_t last =
            dash == std::string_view::npos ? first : parseWhole(range.substr(dash + 1)).value_or(-1);
        if (first < 0 || last < first || last > INT32_MAX) {
            ranges.clear();
            break;
        }
        ranges.emplace_back(static_cast<int>(first), static_cast<int>(last));
    }
    if (ranges.empty())
        throw ContentError(json.line,
                           "the ids " + inQuotes(text) + " are not numbers and ranges, such as \"26-77, 90\"");
    return ranges;
}

Selector selectorOf(const JsonValue& rule) {
    if (!rule.isObject())
        throw ContentError(rule.line, "a rule is not an object");
    const auto textOf = [&rule](const char* key) {
        return givenIn(rule, key) != nullptr ? std::optional(givenIn(rule, key)->plain()) : std::nullopt;
    };
    Selector selector{textOf("layer"),    textOf("object"), textOf("tileset"), textOf("tile"), {},
                      textOf("property"), textOf("value")};
    if (const JsonValue* ids = givenIn(rule, "ids"))
        selector.ids = idsIn(*ids);
    if (selector.value && !selector.property)
        throw ContentError(rule.line, "a rule has a value, but no property");
    return selector;
}

std::string meaningIn(const JsonValue& json) {
    std::string is = lowerCase(trimmed(json.plain()));
    if (is == GameRule::kNothing || meaningNamed(is) != nullptr)
        return is;
    std::string known;
    for (const Kind& kind : kinds())
        known += meaningNamed(kind.name) != nullptr ? kind.name + ", " : "";
    throw ContentError(json.line, inQuotes(json.plain()) + " is no meaning; those are " + known + "and nothing");
}

std::vector<Point> shapeIn(const JsonValue& rule) {
    std::vector<Point> shape;
    for (const JsonValue& corner : partsOf(rule, "shape", JsonValue::Form::Array)) {
        const std::vector<std::string_view> numbers =
            corner.form == JsonValue::Form::Numbers ? split(corner.text, ",") : std::vector<std::string_view>();
        const Point point{parseNumber(numbers.size() == 2 ? numbers[0] : "").value_or(NAN),
                          parseNumber(numbers.size() == 2 ? numbers[1] : "").value_or(NAN)};
        if (!Rect{}.grown(limits::kCharacterPx).contains(point))
            throw ContentError(corner.line, "a corner of a shape is not [x, y], each within " +
                                                std::to_string(limits::kCharacterPx) + " px");
        shape.push_back(point);
    }
    if (shape.size() == 1)
        throw ContentError(rule.line, "a shape has only one corner");
    return shape;
}

bool saysSomething(const JsonValue& rule) {
    return std::ranges::any_of(std::array{"is", "set", "from", "shape"},
                               [&rule](const char* key) { return givenIn(rule, key) != nullptr; });
}

/// Unknown keys are allowed, but one that was meant for a selector makes its rule fit far more.
std::string misspeltSelectorIn(const JsonValue& rule, const Selector& selector) {
    const std::set<std::string> selectors{"layer", "object", "tileset", "tile", "ids", "property", "value"};
    const std::set<std::string> others{"is", "set", "from", "shape", "comment", "note", "description", "//"};
    for (const JsonValue& member : rule.parts) {
        const std::string key = lowerCase(member.key);
        if (!selectors.contains(key) && !others.contains(key) &&
            (selector == Selector{} || selectors.contains(key + "s") ||
             (key.ends_with('s') && selectors.contains(key.substr(0, key.size() - 1)))))
            return member.key;
    }
    return {};
}

/// The lower, the fewer things it is likely to fit.
int breadthOf(const Selector& selector) {
    const std::array narrowing{!selector.ids.empty(),       selector.value.has_value(), selector.property.has_value(),
                               selector.object.has_value(), selector.tile.has_value(),  selector.tileset.has_value(),
                               selector.layer.has_value()};
    return static_cast<int>(std::ranges::find(narrowing, true) - narrowing.begin());
}

void setMember(JsonValue& object, const std::string& key, JsonValue value) {
    if (JsonValue* old = memberOf(object, key)) {
        value.key = old->key;
        value.lead = old->lead;
        value.colon = old->colon;
        *old = std::move(value);
        return;
    }
    const bool isOneLine =
        object.parts.empty() || object.parts.back().lead.value_or("\n").find('\n') == std::string::npos;
    if (isOneLine)
        value.lead = object.parts.empty() ? "" : " ";
    if (object.parts.empty()) {
        value.colon = ": ";
        object.tail = "";
    }
    object.add(key, std::move(value));
}

JsonValue& containerIn(JsonValue& root, const std::string& key, JsonValue empty) {
    if (givenIn(root, key) == nullptr)
        setMember(root, key, std::move(empty));
    return *memberOf(root, key);
}

std::string editedGame(std::string text, const std::function<void(JsonValue& root)>& edit) {
    (void)readGame(text, {});
    JsonFile file = readJsonText(std::move(text));
    edit(file.root);
    return jsonToString(file.root, file.style);
}

} // namespace

Game readGame(std::string bytes, const std::string& path) {
    const JsonValue root = readJsonText(std::move(bytes)).root;
    if (!root.isObject())
        throw ContentError(root.line, "a game file is an object, in braces");
    Game game{.path = path, .map = propertiesIn(root, "map"), .hero = propertiesIn(root, "hero")};
    if (const JsonValue* format = givenIn(root, "format"))
        game.format = parseNumber(format->plain()).value_or(game.format);
    if (const JsonValue* conventions = givenIn(root, "conventions")) {
        if (!parseBool(conventions->plain()))
            throw ContentError(conventions->line, "\"conventions\" is neither true nor false");
        game.conventions = parseBool(conventions->plain()) == true;
    }
    for (const JsonValue& name : partsOf(root, "ignored", JsonValue::Form::Array))
        game.ignored.push_back(name.plain());
    int number = 0;
    for (const JsonValue& json : partsOf(root, "rules", JsonValue::Form::Array)) {
        GameRule rule{++number,
                      selectorOf(json),
                      givenIn(json, "is") != nullptr ? meaningIn(*givenIn(json, "is")) : "",
                      propertiesIn(json, "set"),
                      {},
                      shapeIn(json)};
        for (const Property& name : propertiesIn(json, "from"))
            rule.from.push_back({name.name, name.value});
        rule.misspelt = misspeltSelectorIn(json, rule.selector);
        if (saysSomething(json)) // One that only holds a remark decides nothing.
            game.rules.push_back(std::move(rule));
    }
    return game;
}

std::string emptyGameText() {
    return "{\n  \"format\": " + std::to_string(limits::kFormat) + "\n}\n";
}

std::string withMeaning(std::string text, const Selector& selector, const std::string& is) {
    return editedGame(std::move(text), [&](JsonValue& root) {
        JsonValue& list = containerIn(root, "rules", JsonValue::array());
        std::vector<JsonValue>& rules = list.parts;
        auto rule = std::ranges::find_if(
            rules, [&selector](const JsonValue& each) { return selectorOf(each).isLike(selector); });
        if (rule == rules.end() && !is.empty()) {
            JsonValue made = JsonValue::object();
            for (const Attribute& word : selector.words())
                setMember(made, word.name, JsonValue::string(word.value));
            made.lead = rules.empty() ? std::nullopt : rules.back().lead;
            if (rules.empty())
                list.tail.reset();
            rule = rules.insert(std::ranges::find_if(rules,
                                                     [&selector](const JsonValue& each) {
                                                         return breadthOf(selectorOf(each)) > breadthOf(selector);
                                                     }),
                                std::move(made));
        }
        if (!is.empty()) {
            setMember(*rule, "is", JsonValue::string(is));
        } else if (rule != rules.end()) {
            std::erase_if(rule->parts, [](const JsonValue& member) { return equalsIgnoringCase(member.key, "is"); });
            if (rule->parts.size() == selector.words().size())
                rules.erase(rule);
            if (rules.empty())
                list.tail.reset();
        }
    });
}

std::string withHeroSetting(std::string text, const std::string& name, double value) {
    return editedGame(std::move(text), [&](JsonValue& root) {
        setMember(containerIn(root, "hero", JsonValue::object()), name, JsonValue::number(value));
    });
}

std::string withMapSetting(std::string text, const std::string& name, const std::string& value) {
    return editedGame(std::move(text), [&](JsonValue& root) {
        setMember(containerIn(root, "map", JsonValue::object()), name, JsonValue::string(value));
    });
}

std::string withConventions(std::string text, bool apply) {
    return editedGame(std::move(text),
                      [apply](JsonValue& root) { setMember(root, "conventions", JsonValue::flag(apply)); });
}

std::string withIgnored(std::string text, const std::vector<std::string>& properties) {
    return editedGame(std::move(text), [&properties](JsonValue& root) {
        JsonValue list = JsonValue::array();
        list.tail = "";
        for (const std::string& name : properties)
            list.add({}, JsonValue::string(name)).lead = &name == &properties.front() ? "" : " ";
        setMember(root, "ignored", std::move(list));
    });
}

} // namespace wallsnap
