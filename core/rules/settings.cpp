#include "settings.h"

#include <stdexcept>

namespace wallsnap {

namespace {

std::optional<Value> parsed(const Setting& setting, const std::string& text) {
    if (std::holds_alternative<bool>(setting.standard))
        return parseBool(text);
    if (std::holds_alternative<double>(setting.standard)) {
        const std::optional<double> number = parseNumber(text);
        return number && *number >= setting.low && *number <= setting.high ? number : std::nullopt;
    }
    for (const std::string& choice : setting.choices)
        if (equalsIgnoringCase(choice, trimmed(text)))
            return choice;
    return setting.choices.empty() ? std::optional(text) : std::nullopt;
}

std::string wantedBy(const Setting& setting) {
    if (std::holds_alternative<bool>(setting.standard))
        return "true or false";
    if (std::holds_alternative<double>(setting.standard))
        return "a number from " + formatNumber(setting.low) + " to " + formatNumber(setting.high);
    std::string words;
    for (const std::string& choice : setting.choices)
        words += (words.empty() ? "one of " : ", ") + choice;
    return words;
}

} // namespace

Property Setting::propertyFor(const Value& value) const {
    if (std::holds_alternative<double>(value))
        return {name, unit == Unit::Count ? "int" : "float", textOf(value)};
    return {name, std::holds_alternative<bool>(value) ? "bool" : "string", textOf(value)};
}

Value readValue(const Setting& setting, const std::string& text, const Object* owner, std::vector<BadValue>& bad) {
    if (std::optional<Value> value = parsed(setting, text))
        return std::move(*value);
    bad.push_back({owner != nullptr ? owner->key : Key::None, setting.name,
                   "The " + setting.name + " of " + (owner != nullptr ? describe(*owner) : "the map") + " is " +
                       inQuotes(text) + ", not " + wantedBy(setting) + ". Play uses " + textOf(setting.standard) +
                       "."});
    return setting.standard;
}

Values::Values(const std::vector<Setting>& settings, const std::vector<Property>& properties, const Object* owner,
               sim::Size box, std::vector<BadValue>& bad)
    : settings_(&settings) {
    values_.reserve(settings.size());
    for (const Setting& setting : settings) {
        Value& value = values_.emplace_back(setting.standard);
        if (setting.unit == Unit::Width || setting.unit == Unit::Height)
            value = toPixels(setting.unit == Unit::Width ? box.width : box.height);
        if (!setting.follows.empty())
            value = (*this)[setting.follows];
        if (const Property* property = findProperty(properties, setting.name)) {
            Setting own = setting;
            own.standard = value;
            value = readValue(own, property->value, owner, bad);
        }
    }
}

const Value& Values::operator[](std::string_view name) const {
    const auto found = std::ranges::find(*settings_, name, &Setting::name);
    if (found == settings_->end())
        throw std::logic_error("the table of kinds has no setting " + std::string(name));
    return values_[static_cast<std::size_t>(found - settings_->begin())];
}

std::string textOf(const Value& value) {
    if (const bool* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    const double* number = std::get_if<double>(&value);
    return number != nullptr ? formatNumber(*number) : std::get<std::string>(value);
}

} // namespace wallsnap
