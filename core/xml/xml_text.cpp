#include "xml_text.h"

#include "decoding.h"
#include "errors.h"
#include "text.h"

#include <tinyxml2.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace wallsnap {
namespace {

constexpr auto kNowhere = std::string_view::npos;

/// The value of `encoding` in the XML declaration, as a part of `text`.
std::string_view declaredEncoding(std::string_view text) {
    const std::string_view head = text.substr(0, std::min<std::size_t>(text.find("?>"), 256));
    const std::size_t name = head.find("encoding", head.find("<?xml"));
    const std::size_t open = head.find_first_of("\"'", name);
    const std::size_t close = open == kNowhere ? kNowhere : head.find(head[open], open + 1);
    return close == kNowhere ? std::string_view() : head.substr(open + 1, close - open - 1);
}

std::size_t endOf(std::string_view text, std::size_t from, std::string_view closer) {
    const std::size_t found = text.find(closer, from);
    if (found == kNowhere)
        throw ContentError(countLines(text.substr(0, from)) + 1, "the file ends before the XML is complete");
    return found + closer.size();
}

std::size_t scanDoctype(std::string_view text, std::size_t at, Entities& entities) {
    std::string_view entity;
    for (bool inSubset = false; at < text.size();) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("<!--")) {
            at = endOf(text, at, "-->");
        } else if (rest[0] == '"' || rest[0] == '\'') {
            const std::size_t end = endOf(text, at + 1, rest.substr(0, 1));
            if (!entity.empty())
                entities.emplace(entity, text.substr(at + 1, end - at - 2));
            entity = {};
            at = end;
        } else if (rest[0] == '>' && !inSubset) {
            return at + 1;
        } else {
            if (rest.starts_with("<!ENTITY")) {
                // Only `<!ENTITY name "text">`. An entity that names another file is never followed.
                const auto words =
                    split(rest.substr(0, std::min<std::size_t>(rest.find_first_of("\"'"), 256)), " \t\r\n");
                entity = words.size() == 2 ? words[1] : std::string_view();
            }
            inSubset = rest[0] == '[' || (inSubset && rest[0] != ']');
            ++at;
        }
    }
    return endOf(text, at, ">");
}

std::optional<char32_t> characterFor(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, char32_t>, 5> kPredefined{
        {{"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}}};
    for (const auto& [known, character] : kPredefined)
        if (name == known)
            return character;
    if (!name.starts_with('#'))
        return std::nullopt;
    const bool hex = name.starts_with("#x") || name.starts_with("#X");
    const char* const last = name.data() + name.size();
    std::uint32_t point = 0;
    const auto [end, error] = std::from_chars(name.data() + (hex ? 2 : 1), last, point, hex ? 16 : 10);
    if (error != std::errc{} || end != last || point == 0 || point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF))
        return std::nullopt;
    return point;
}

} // namespace

std::string decodeText(std::string bytes) {
    const std::string declared(declaredEncoding(bytes));
    bytes = decodeXml(std::move(bytes), declared);
    if (const std::string_view name = declaredEncoding(bytes); !name.empty() && !equalsIgnoringCase(name, "utf-8"))
        bytes.replace(static_cast<std::size_t>(name.data() - bytes.data()), name.size(), "UTF-8");
    return bytes;
}

Prolog scanProlog(std::string_view text) {
    Prolog prolog;
    std::size_t& at = prolog.length;
    for (at = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        if (isSpace(rest[0]))
            ++at;
        else if (rest.starts_with("<?"))
            at = endOf(text, at, "?>");
        else if (rest.starts_with("<!--"))
            at = endOf(text, at + 4, "-->");
        else if (rest.starts_with("<!"))
            at = scanDoctype(text, at + 2, prolog.entities);
        else if (rest[0] == '<')
            return prolog;
        else
            throw ContentError(countLines(text.substr(0, at)) + 1,
                               rest[0] == '{' ? "this is JSON, not XML; save it from Tiled as TMX" : "this is not XML");
    }
    throw ContentError(0, trimmed(text).empty() ? "the file is empty" : "the file holds no XML element");
}

std::string Unescaper::operator()(std::string text, int line) {
    if (text.find('&') == std::string::npos)
        return text;
    std::string out;
    expand(text, out, line, 0);
    return out;
}

void Unescaper::expand(std::string_view text, std::string& out, int line, int depth) {
    constexpr std::size_t kLongestName = 64;
    constexpr std::size_t kMostExpandedBytes = 1U << 22U;
    constexpr int kDeepest = 8;
    for (std::size_t at = 0; (at = text.find('&')) != kNowhere;) {
        out += text.substr(0, at);
        text.remove_prefix(at + 1);
        const std::size_t end = text.substr(0, kLongestName).find(';');
        const std::string_view name = text.substr(0, end == kNowhere ? 0 : end);
        if (const std::optional<char32_t> character = characterFor(name)) {
            std::array<char, 4> utf8{};
            int length = 0;
            tinyxml2::XMLUtil::ConvertUTF32ToUTF8(*character, utf8.data(), &length);
            out.append(utf8.data(), static_cast<std::size_t>(length));
        } else if (const auto entity = entities_.find(name); entity != entities_.end()) {
            expandedBytes_ += entity->second.size() + 1;
            if (depth == kDeepest || expandedBytes_ > kMostExpandedBytes)
                throw ContentError(line, "the entity " + inQuotes(name) + " expands too far");
            if (entity->second.find('<') != std::string::npos)
                throw ContentError(line, "the entity " + inQuotes(name) + " holds markup, which is not supported");
            expand(entity->second, out, line, depth + 1);
        } else {
            out += '&';
            continue;
        }
        text.remove_prefix(end + 1);
    }
    out += text;
}

void appendEscaped(std::string& out, std::string_view text, XmlPlace place) {
    for (const char c : text) {
        const bool keptRaw = place == XmlPlace::Text && (c == '\n' || c == '\t');
        if (c == '&')
            out += "&amp;";
        else if (c == '<')
            out += "&lt;";
        else if (c == '>')
            out += "&gt;";
        else if (c == '"')
            out += "&quot;";
        else if (static_cast<unsigned char>(c) >= ' ' || keptRaw)
            out += c;
        else if (c != '\0')
            out += "&#" + std::to_string(static_cast<int>(c)) + ";";
    }
}

} // namespace wallsnap
