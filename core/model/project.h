#pragma once

#include "properties.h"

#include <map>
#include <set>

namespace wallsnap {

/// A class or an enum of a Tiled project.
struct CustomType {
    enum class Form : std::uint8_t { Class, Enum, Flags };

    std::string name;
    Form form = Form::Class;

    std::string colour = {};
    std::set<std::string> uses = {}; ///< What may have this class: `object`, `tile`, `layer`, `map` and so on.
    Node members = {};               ///< Its `<properties>` are the defaults.
    std::vector<Property> defaults = {};

    bool isNumber = false; ///< An enum's value is stored as its index, or flags as bits.
    std::vector<std::string> values = {};

    /// Which of an enum's `values` a property's text stands for, and the text for some of them.
    [[nodiscard]] std::set<std::size_t> chosenIn(const std::string& text) const;
    [[nodiscard]] std::string textFor(const std::set<std::size_t>& chosen) const;
};

/// The custom types that a `.tiled-project`, or a file of object types, gives the maps in and below its folder.
struct Project {
    /// A file that could not be read, and why.
    struct Fault {
        std::string path;
        std::string cause;
    };

    std::string folder;                            ///< Where the paths in its defaults start.
    std::map<std::string, std::string> files = {}; ///< Their text, by path. It tells two versions apart.
    std::vector<Fault> faults = {};
    std::multimap<std::string, CustomType> types = {}; ///< By name, in lower case.

    /// In any letter case, and an exact match first. Null if there is none.
    [[nodiscard]] const CustomType* type(std::string_view name) const;
    /// The same for a class that a `use` may have.
    [[nodiscard]] const CustomType* classFor(std::string_view name, const std::string& use) const;
    /// `owner`, an element of a file in `at`, with the members that it and its class properties leave to their
    /// classes. `own` is its class, or null.
    [[nodiscard]] Node withDefaults(Node owner, const CustomType* own, const std::string& at) const;

    /// `owner` with the types of the members that its class properties have. JSON leaves those to the project.
    [[nodiscard]] Node withMemberTypes(Node owner) const;

    [[nodiscard]] bool operator==(const Project& other) const { return files == other.files; }
};

} // namespace wallsnap
