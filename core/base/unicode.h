#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace wallsnap {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Where the first byte that breaks UTF-8 is, if there is one.
[[nodiscard]] std::optional<std::size_t> firstInvalidUtf8(std::string_view text);
void appendUtf8(std::string& text, char32_t codePoint);
/// `bytes` as UTF-8 if they are UTF-16 or UTF-32 text that starts in ASCII or with a byte-order mark.
/// Throws `ContentError` if such text is damaged.
[[nodiscard]] std::optional<std::string> fromWideText(std::string_view bytes);
/// Windows-1252 where `windows`, else ISO-8859-1.
[[nodiscard]] std::string fromLatin1(std::string_view bytes, bool windows);

} // namespace wallsnap
