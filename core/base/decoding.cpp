#include "decoding.h"

#include "errors.h"
#include "text.h"

#include <QStringDecoder>

#include <algorithm>

namespace wallsnap {

namespace {

std::optional<std::string> decoded(std::string_view bytes, QStringDecoder decoder) {
    const QString text = decoder.isValid() ? decoder.decode(bytes) : QString();
    return decoder.isValid() && !decoder.hasError() && text.isValidUtf16() ? std::optional(text.toStdString())
                                                                           : std::nullopt;
}

std::optional<std::string> fromWide(std::string_view bytes) {
    const std::size_t first = bytes.find_first_not_of('\0'); // Any ASCII character tells the width and the byte order.
    const auto encoding = QStringConverter::encodingForData(
        bytes, first < 4 && bytes[first] >= '\t' && bytes[first] <= '~' ? static_cast<char16_t>(bytes[first]) : u'\0');
    if (encoding.value_or(QStringConverter::Utf8) == QStringConverter::Utf8)
        return std::nullopt;
    const std::size_t width = *encoding == QStringConverter::Utf16LE || *encoding == QStringConverter::Utf16BE ? 2 : 4;
    std::optional<std::string> text = decoded(bytes, QStringDecoder(*encoding));
    if (!text || bytes.size() % width != 0)
        throw ContentError(0, "its UTF-" + std::to_string(width * 8) + " text is damaged");
    return text;
}

/// Notepad's "ANSI" keeps an XML declaration and changes the bytes. Real UTF-8 before the fault rules that out.
void refuseDamagedUtf8(std::string_view bytes) {
    const QString text =
        QStringDecoder(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom).decode(bytes);
    const QStringView before = QStringView(text).left(text.indexOf(QChar::ReplacementCharacter));
    if (std::ranges::any_of(before, [](QChar c) { return c.unicode() >= 0x80; }))
        throw ContentError(static_cast<int>(before.count(u'\n')) + 1, "the text is not valid UTF-8");
}

} // namespace

std::string narrowed(std::string bytes) {
    std::optional<std::string> wide = fromWide(bytes);
    return std::move(wide ? *wide : bytes);
}

std::string decodeXml(std::string bytes, std::string_view declared) {
    if (std::optional<std::string> wide = fromWide(bytes))
        return std::move(*wide);
    const std::string name = lowerCase(declared);
    const bool claimsUtf8 =
        bytes.starts_with(kByteOrderMark) || name.empty() || name.starts_with("utf") || name.ends_with("ascii");
    if (claimsUtf8 && QByteArrayView(bytes).isValidUtf8())
        return bytes;
    if (claimsUtf8)
        refuseDamagedUtf8(bytes);
    if (auto text =
            decoded(bytes, QStringDecoder(claimsUtf8 || name.ends_with("1252") ? "windows-1252" : name.c_str())))
        return std::move(*text);
    throw ContentError(1, "the text cannot be read as " + inQuotes(name) + "; save the file as UTF-8");
}

} // namespace wallsnap
