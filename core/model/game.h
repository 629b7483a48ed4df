#pragma once

#include "plane.h"
#include "properties.h"

#include <optional>

namespace wallsnap {

// A game file as a value. What it makes of a map is worked out in `rules`.

inline constexpr std::string_view kGameFileName = "wallsnap.json";

/// Which placed tiles and objects a rule is about: those that all of these fit. Names may have `*`.
struct Selector {
    std::optional<std::string> layer = std::nullopt;
    std::optional<std::string> object = std::nullopt;
    std::optional<std::string> tileset = std::nullopt;
    std::optional<std::string> tile = std::nullopt;
    std::vector<std::pair<int, int>> ids = {}; ///< Ranges, with both ends.
    std::optional<std::string> property = std::nullopt;
    std::optional<std::string> value = std::nullopt;

    /// Each key of the file with its text, in the usual order.
    [[nodiscard]] std::vector<Attribute> words() const;
    /// `layer "Ground", ids "3-5"`
    [[nodiscard]] std::string text() const;
    /// Whether both say the same, in any letter case.
    [[nodiscard]] bool isLike(const Selector& other) const;
    bool operator==(const Selector&) const = default;
};

struct GameRule {
    static constexpr std::string_view kNothing = "nothing";

    int number = 0; ///< Its place in the file, from 1.
    Selector selector = {};
    std::string is = {}; ///< The name of a kind, or `kNothing`. Empty to leave that to the conventions.
    std::vector<Property> set = {};
    std::vector<Attribute> from = {}; ///< Each is a property, and the name that the game has for it.
    std::vector<Point> shape = {};
    std::string misspelt = {}; ///< A key that seems to be meant for a selector.

    bool operator==(const GameRule&) const = default;
};

struct Game {
    std::string path;
    double format = 2;
    std::vector<Property> map = {};
    std::vector<Property> hero = {};
    std::vector<GameRule> rules = {};
    bool conventions = true;
    std::vector<std::string> ignored = {}; ///< Properties that the user has seen, and given no meaning.

    bool operator==(const Game&) const = default;
};

} // namespace wallsnap
