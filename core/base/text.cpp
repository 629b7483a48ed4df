#include "text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace wallsnap {
namespace {

char lowerAscii(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerAscii);
    return lower;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowerAscii, lowerAscii);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, at);
        parts.push_back(text.substr(at, end - at));
        at = text.find_first_not_of(separators, end);
    }
    return parts;
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t kLongest = 60;
    std::size_t length = std::min(text.size(), kLongest);
    while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U)
        --length; // not in the middle of a UTF-8 character
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(
        shown, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return '"' + shown + (length < text.size() ? "...\"" : "\"");
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double value = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, value);
    if (error != std::errc{} || end != last || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::optional<std::int64_t> parseWhole(std::string_view text) {
    constexpr double kExactUpTo = 9007199254740992.0; // 2^53
    const std::optional<double> value = parseNumber(text);
    if (!value || std::trunc(*value) != *value || std::abs(*value) > kExactUpTo)
        return std::nullopt;
    return static_cast<std::int64_t>(*value);
}

std::optional<bool> parseBool(std::string_view text) {
    text = trimmed(text);
    if (equalsIgnoringCase(text, "true") || text == "1")
        return true;
    if (equalsIgnoringCase(text, "false") || text == "0")
        return false;
    return std::nullopt;
}

std::string formatNumber(double value) {
    if (value == 0)
        return "0"; // never "-0"
    std::array<char, 64> buffer{};
    const bool plain = std::abs(value) >= 1e-9 && std::abs(value) < 1e15;
    const auto written = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value,
                                       plain ? std::chars_format::fixed : std::chars_format::general);
    return {buffer.data(), written.ptr};
}

std::string listOf(const std::set<std::string>& names) {
    std::string list;
    for (const std::string& name : names)
        list += (list.empty() ? "" : ", ") + inQuotes(name);
    return list;
}

int countLines(std::string_view text) {
    int count = 0;
    for (std::size_t at = text.find('\n'); at != std::string_view::npos;
         at = text.find('\n', at + 1)) // `find` takes many bytes at once.
        ++count;
    return count;
}

bool unifyLineEnds(std::string& text) {
    const std::size_t first = text.find('\r');
    if (first == std::string::npos)
        return false;
    const bool crlf = text.find('\n') == first + 1;
    std::size_t kept = first;
    for (std::size_t i = first; i < text.size(); ++i)
        if (text[i] != '\r' || text[i + 1] != '\n')
            text[kept++] = text[i] == '\r' ? '\n' : text[i];
    text.resize(kept);
    return crlf;
}

std::string withCrlf(std::string_view text) {
    std::string converted;
    for (std::size_t at = 0; (at = text.find('\n')) != std::string_view::npos; text.remove_prefix(at + 1))
        (converted += text.substr(0, at)) += "\r\n";
    return converted += text;
}

bool fitsPattern(std::string_view pattern, std::string_view text) {
    pattern = trimmed(pattern);
    if (pattern.find('*') == std::string_view::npos)
        return equalsIgnoringCase(pattern, trimmed(text));
    const std::string wanted = lowerCase(pattern);
    const std::string own = lowerCase(trimmed(text));
    const std::size_t head = wanted.find('*');
    const std::string_view tail = std::string_view(wanted).substr(wanted.rfind('*') + 1);
    std::size_t at = head;
    for (const std::string_view part :
         split(std::string_view(wanted).substr(head, wanted.size() - head - tail.size()), "*")) {
        if ((at = own.find(part, at)) == std::string::npos)
            return false;
        at += part.size();
    }
    return own.starts_with(wanted.substr(0, head)) && own.size() >= at + tail.size() && own.ends_with(tail);
}

std::vector<std::string> wordsIn(std::string_view name) {
    const auto isWithin = [name](std::size_t at, char low, char high) {
        return at < name.size() && name[at] >= low && name[at] <= high;
    };
    std::vector<std::string> words;
    bool isOpen = false;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const bool isCapital = isWithin(i, 'A', 'Z');
        const bool isLetter = isCapital || isWithin(i, 'a', 'z') || static_cast<unsigned char>(name[i]) >= 0x80;
        if (isLetter && (!isOpen || (isCapital && (isWithin(i - 1, 'a', 'z') || isWithin(i + 1, 'a', 'z')))))
            words.emplace_back();
        if (isLetter)
            words.back() += lowerCase(name.substr(i, 1));
        isOpen = isLetter;
    }
    return words;
}

} // namespace wallsnap
