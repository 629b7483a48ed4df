#pragma once

#include <string>
#include <string_view>

// Bytes to text. Qt does it, and this is the only use of Qt in `core`.
namespace wallsnap {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// `bytes` as UTF-8 if they are UTF-16 or UTF-32, and else as they are. Throws `ContentError`.
[[nodiscard]] std::string narrowed(std::string bytes);
/// The same for XML, whose declaration may name any other encoding. Throws `ContentError`.
[[nodiscard]] std::string decodeXml(std::string bytes, std::string_view declared);

} // namespace wallsnap
