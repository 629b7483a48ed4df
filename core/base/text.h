#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace wallsnap {

[[nodiscard]] constexpr bool isSpace(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}
[[nodiscard]] constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
/// Its line feeds.
[[nodiscard]] int countLines(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// ASCII only, whatever the locale.
[[nodiscard]] std::string lowerCase(std::string_view text);
[[nodiscard]] bool equalsIgnoringCase(std::string_view a, std::string_view b);
/// The parts between any of `separators`, without the empty ones.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// `text` in quotes for a one-line message: shortened, with control characters replaced.
[[nodiscard]] std::string inQuotes(std::string_view text);

// Numbers never follow the locale, and the whole text must be the number.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);
[[nodiscard]] std::optional<std::int64_t> parseWhole(std::string_view text);
[[nodiscard]] std::optional<bool> parseBool(std::string_view text);
/// The shortest text that reads back as `value`.
[[nodiscard]] std::string formatNumber(double value);

/// Each in quotes, with commas between.
[[nodiscard]] std::string listOf(const std::set<std::string>& names);

/// Every line end becomes a line feed. Returns whether the first was CRLF.
bool unifyLineEnds(std::string& text);

[[nodiscard]] std::string withCrlf(std::string_view text);

/// In any letter case, and `*` in the pattern stands for any text.
[[nodiscard]] bool fitsPattern(std::string_view pattern, std::string_view text);
/// In lower case. Words part at all that is no letter, and at the humps of camelCase.
[[nodiscard]] std::vector<std::string> wordsIn(std::string_view name);

} // namespace wallsnap
