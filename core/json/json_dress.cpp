#include "json_text.h"

#include "text.h"

#include <algorithm>
#include <map>

namespace wallsnap {

namespace {

bool hasEqualValue(const JsonValue& a, const JsonValue& b) {
    if (a.form == JsonValue::Form::Numbers)
        return !a.produce && split(a.text, ", \n\t") == split(b.text, ", \n\t");
    if (a.isString() || b.isString())
        return a.isString() && b.isString() && a.plain() == b.plain();
    return a.isNumber() && parseNumber(a.text) == parseNumber(b.text);
}

/// Puts the members in the model's order. New ones go where Tiled would sort them, or else last. Returns the place of
/// each in the model.
std::vector<std::optional<std::size_t>> orderLike(JsonValue& object, const JsonValue& model) {
    std::map<std::string_view, std::size_t> places;
    for (std::size_t i = 0; i < model.parts.size(); ++i)
        places[model.parts[i].key] = i;
    const bool isSorted = std::ranges::is_sorted(model.parts, {}, &JsonValue::key);
    std::ranges::stable_sort(object.parts, {}, [&](const JsonValue& member) {
        const auto found = isSorted ? places.end() : places.find(member.key);
        return std::pair(found != places.end() ? found->second : SIZE_MAX, std::string_view(member.key));
    });
    std::vector<std::optional<std::size_t>> own;
    for (const JsonValue& member : object.parts)
        own.push_back(places.contains(member.key) ? std::optional(places[member.key]) : std::nullopt);
    return own;
}

} // namespace

void dress(JsonValue& value, const JsonValue* inherited) {
    const JsonValue* model = value.model != nullptr ? value.model : inherited;
    if (model != nullptr && model->form != value.form)
        model = nullptr;
    if (model != nullptr && model->parts.empty() == value.parts.empty())
        value.tail = model->tail;
    if (model != nullptr && !value.isObject() && !value.isArray() && hasEqualValue(value, *model))
        value.text = model->text;
    if (model == nullptr || model->parts.empty()) {
        if (value.isObject())
            (void)orderLike(value, {});
        for (JsonValue& part : value.parts)
            dress(part);
        return;
    }

    const std::size_t last = model->parts.size() - 1;
    const auto places = value.isObject() ? orderLike(value, *model) : std::vector<std::optional<std::size_t>>();
    const JsonValue* sibling = nullptr;
    for (std::size_t i = 0; i < value.parts.size(); ++i) {
        JsonValue& part = value.parts[i];
        const std::optional<std::size_t> place = value.isObject() ? places[i] : std::min(i, last);
        // What comes first has no comma before it, and often other white space.
        part.lead = model->parts[i == 0 ? 0 : std::min(std::max<std::size_t>(place.value_or(last), 1), last)].lead;
        if (place)
            part.colon = model->parts[*place].colon;
        dress(part, sibling != nullptr ? sibling : (place ? &model->parts[*place] : nullptr));
        if (value.isArray() && part.model != nullptr)
            sibling = part.model;
    }
}

} // namespace wallsnap
