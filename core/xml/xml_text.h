#pragma once

#include <cstdint>
#include <map>
#include <string>

// The characters of an XML file: its encoding, its prolog, and its escapes.
namespace wallsnap {

/// An XML file's bytes as UTF-8, with a declaration that says so. Throws `ContentError`.
[[nodiscard]] std::string decodeText(std::string bytes);

/// The entities that a DOCTYPE defines, by name.
using Entities = std::map<std::string, std::string, std::less<>>;

struct Prolog {
    std::size_t length = 0; ///< All before the root element.
    Entities entities;
};

/// Throws `ContentError` if no element follows.
[[nodiscard]] Prolog scanProlog(std::string_view text);

/// Replaces character references and entities. An `&` that starts neither stays as it is.
class Unescaper {
public:
    explicit Unescaper(Entities entities) : entities_(std::move(entities)) {}
    [[nodiscard]] std::string operator()(std::string text, int line);

private:
    void expand(std::string_view text, std::string& out, int line, int depth);

    Entities entities_;
    std::size_t expandedBytes_ = 0;
};

enum class XmlPlace : std::uint8_t { Text, Attribute };

void appendEscaped(std::string& out, std::string_view text, XmlPlace place);

} // namespace wallsnap
