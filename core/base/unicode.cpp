#include "unicode.h"

#include "errors.h"

#include <cstdint>
#include <cstring>

namespace wallsnap {
namespace {

constexpr char32_t kHighestCodePoint = 0x10FFFF;

bool isSurrogate(char32_t unit) {
    return unit >= 0xD800 && unit <= 0xDFFF;
}

char32_t unitAt(std::string_view bytes, std::size_t at, std::size_t width, bool bigEndian) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < width; ++i)
        unit = unit << 8U | static_cast<unsigned char>(bytes[at + (bigEndian ? i : width - 1 - i)]);
    return unit;
}

std::string decodeWide(std::string_view bytes, std::size_t width, bool bigEndian) {
    const auto damaged = [width] {
        return ContentError(0, "its UTF-" + std::to_string(width * 8) + " text is damaged");
    };
    if (bytes.size() % width != 0)
        throw damaged();
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += width) {
        char32_t point = unitAt(bytes, at, width, bigEndian);
        if (width == 2 && point >= 0xD800 && point < 0xDC00 && at + 2 < bytes.size()) {
            const char32_t low = unitAt(bytes, at += 2, 2, bigEndian);
            if (low < 0xDC00 || low > 0xDFFF)
                throw damaged();
            point = 0x10000 + ((point - 0xD800) << 10U) + (low - 0xDC00);
        }
        if (isSurrogate(point) || point > kHighestCodePoint)
            throw damaged();
        if (at != 0 || point != 0xFEFF)
            appendUtf8(text, point);
    }
    return text;
}

} // namespace

std::optional<std::size_t> firstInvalidUtf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        std::uint64_t eight = 0;
        if (at + sizeof eight <= text.size()) {
            std::memcpy(&eight, text.data() + at, sizeof eight);
            if ((eight & 0x8080'8080'8080'8080U) == 0) {
                at += sizeof eight;
                continue;
            }
        }
        const auto lead = static_cast<unsigned char>(text[at]);
        const std::size_t length = lead < 0x80 ? 1 : 2 + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
        if (length > 1 && (lead < 0xC2 || lead > 0xF4 || at + length > text.size()))
            return at;
        char32_t point = lead & (0x7FU >> length);
        for (std::size_t i = 1; i < length; ++i) {
            const auto next = static_cast<unsigned char>(text[at + i]);
            if ((next & 0xC0U) != 0x80U)
                return at;
            point = point << 6U | (next & 0x3FU);
        }
        if ((length == 3 && (point < 0x800 || isSurrogate(point))) ||
            (length == 4 && (point < 0x10000 || point > kHighestCodePoint)))
            return at;
        at += length;
    }
    return std::nullopt;
}

void appendUtf8(std::string& text, char32_t codePoint) {
    if (codePoint < 0x80) {
        text += static_cast<char>(codePoint);
        return;
    }
    const unsigned following = 1 + (codePoint >= 0x800 ? 1U : 0U) + (codePoint >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> following) | (codePoint >> (6 * following)));
    for (unsigned i = following; i-- > 0;)
        text += static_cast<char>(0x80U | ((codePoint >> (6 * i)) & 0x3FU));
}

std::optional<std::string> fromWideText(std::string_view bytes) {
    for (const std::size_t width : {std::size_t{4}, std::size_t{2}}) {
        for (const bool bigEndian : {false, true}) {
            const char32_t first = bytes.size() >= width ? unitAt(bytes, 0, width, bigEndian) : 0;
            if (first == 0xFEFF || (first >= '\t' && first < 0x7F))
                return decodeWide(bytes, width, bigEndian);
        }
    }
    return std::nullopt;
}

std::string fromLatin1(std::string_view bytes, bool windows) {
    constexpr std::u16string_view kWindowsFrom128 = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    std::string text;
    for (const char c : bytes) {
        const auto byte = static_cast<unsigned char>(c);
        appendUtf8(text, windows && byte >= 0x80 && byte < 0xA0 ? kWindowsFrom128[byte - 0x80U] : byte);
    }
    return text;
}

} // namespace wallsnap
