#pragma once

#include "level_limits.h"
#include "names.h"
#include "object.h"

#include <variant>

namespace wallsnap {

using sim::Movement;

using Value = std::variant<double, bool, std::string>;

enum class Unit : std::uint8_t {
    None,
    Count,
    Pixels,
    PixelsPerTick,
    PixelsPerTickSquared,
    Slope, ///< In degrees.
    Degrees,
    Width, ///< In pixels, and by default that of the owner's box. So is the next.
    Height
};

/// A property that play reads. Its type is that of `standard`.
struct Setting {
    std::string name;
    std::string label; ///< Empty to share a row of the Inspector with the one before.
    Value standard;
    Unit unit = Unit::None;
    std::string tip = {};
    double low = 0;
    double high = limits::kCharacterPx;
    std::vector<std::string> choices = {};         ///< For text.
    std::string follows = {};                      ///< An earlier setting, whose value is this one's default.
    std::optional<Movement> onlyIn = std::nullopt; ///< The Inspector shows it in no other.

    /// The property that stores `value`.
    [[nodiscard]] Property propertyFor(const Value& value) const;
};

template <typename Enum>
[[nodiscard]] Setting choiceOf(const std::string& name, const std::string& label, Enum standard) {
    return {.name = name,
            .label = label,
            .standard = nameOf(standard),
            .choices = {Names<Enum>::kAll.begin(), Names<Enum>::kAll.end()}};
}

/// A value that play cannot use and replaces with the default.
struct BadValue {
    Key object = Key::None; ///< None for a property of the map.
    std::string property;
    std::string message;

    bool operator==(const BadValue&) const = default;
};

/// `text` as a value of `setting`; or else its default, with a note in `bad`. A null `owner` is the map.
[[nodiscard]] Value readValue(const Setting& setting, const std::string& text, const Object* owner,
                              std::vector<BadValue>& bad);

/// What one owner's properties say to a list of settings.
class Values {
public:
    Values(const std::vector<Setting>& settings, const std::vector<Property>& properties, const Object* owner,
           sim::Size box, std::vector<BadValue>& bad);

    [[nodiscard]] const std::vector<Setting>& settings() const { return *settings_; }
    /// These throw `std::logic_error` for a name that is not in the list.
    [[nodiscard]] const Value& operator[](std::string_view name) const;
    [[nodiscard]] double number(std::string_view name) const { return std::get<double>((*this)[name]); }
    [[nodiscard]] sim::Subpixels length(std::string_view name) const { return toSubpixels(number(name)); }
    [[nodiscard]] bool flag(std::string_view name) const { return std::get<bool>((*this)[name]); }
    [[nodiscard]] const std::string& text(std::string_view name) const { return std::get<std::string>((*this)[name]); }
    template <typename Enum>
    [[nodiscard]] Enum choice(std::string_view name) const {
        return fromName<Enum>(std::get<std::string>((*this)[name])).value_or(Enum{});
    }

private:
    const std::vector<Setting>* settings_;
    std::vector<Value> values_;
};

/// As a map stores it.
[[nodiscard]] std::string textOf(const Value& value);

} // namespace wallsnap
