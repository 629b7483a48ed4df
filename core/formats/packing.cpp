#include "packing.h"

#include "errors.h"
#include "text.h"

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <bit>
#include <cstring>

namespace wallsnap {
namespace {

static_assert(std::endian::native == std::endian::little, "TMX stores gids with the low byte first");

constexpr std::string_view kAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::array kEncodingNames{"xml", "csv", "base64", "zlib", "gzip", "zstd"};

/// Memory that is not touched until it is written, so a size that a damaged file claims costs nothing.
template <typename T>
auto untouched(std::size_t count) {
    return std::make_unique_for_overwrite<T[]>(count); // NOLINT(modernize-avoid-c-arrays)
}

enum class Fault : std::uint8_t { None, Corrupt, TooLong };

Fault inflate(std::string_view packed, Encoding encoding, std::span<Gid> out, std::size_t& bytes) {
    if (encoding == Encoding::Zstd) {
        bytes = ZSTD_decompress(out.data(), out.size_bytes(), packed.data(), packed.size());
        if (ZSTD_isError(bytes) == 0)
            return Fault::None;
        return ZSTD_getErrorCode(bytes) == ZSTD_error_dstSize_tooSmall ? Fault::TooLong : Fault::Corrupt;
    }
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!decompressor)
        throw std::bad_alloc();
    // Like Tiled, go by the data's own header: some tools write gzip and call it zlib.
    const auto run = packed.starts_with("\x1F\x8B") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    const libdeflate_result result =
        run(decompressor.get(), packed.data(), packed.size(), out.data(), out.size_bytes(), &bytes);
    if (result == LIBDEFLATE_SUCCESS)
        return Fault::None;
    return result == LIBDEFLATE_INSUFFICIENT_SPACE ? Fault::TooLong : Fault::Corrupt;
}

/// The most bytes that `packed` can hold, known without inflating it.
std::size_t largestInflated(std::string_view packed, Encoding encoding) {
    constexpr std::size_t kBestDeflateRatio = 1032;
    constexpr std::size_t kBestZstdRatio = 32768;
    if (!isCompressed(encoding))
        return packed.size();
    return packed.size() * (encoding == Encoding::Zstd ? kBestZstdRatio : kBestDeflateRatio);
}

} // namespace

std::string compress(std::string_view raw, Encoding encoding, int level) {
    if (encoding == Encoding::Zstd) {
        const std::size_t bound = ZSTD_compressBound(raw.size());
        const auto out = untouched<char>(bound);
        const std::size_t size = ZSTD_compress(out.get(), bound, raw.data(), raw.size(), std::clamp(level, 0, 19));
        if (ZSTD_isError(size) != 0)
            throw std::bad_alloc();
        return {out.get(), size};
    }
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(std::clamp(level, 1, 9)), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    const std::size_t bound = libdeflate_gzip_compress_bound(compressor.get(), raw.size());
    const auto out = untouched<char>(bound);
    const auto run = encoding == Encoding::Gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    return {out.get(), run(compressor.get(), raw.data(), raw.size(), out.get(), bound)};
}

std::string toBase64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    for (std::size_t in = 0, out = 0; in < bytes.size(); in += 3, out += 4) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - in);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i)
            bits = bits << 8U | (i < count ? static_cast<unsigned char>(bytes[in + i]) : 0U);
        for (std::size_t i = 0; i <= count; ++i)
            text[out + i] = kAlphabet[(bits >> (18 - 6 * i)) & 63U];
    }
    return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
    static constexpr std::uint8_t kNoDigit = 255;
    static constexpr auto kValues = [] {
        std::array<std::uint8_t, 256> values{};
        values.fill(kNoDigit);
        for (std::size_t i = 0; i < kAlphabet.size(); ++i)
            values[static_cast<unsigned char>(kAlphabet[i])] = static_cast<std::uint8_t>(i);
        return values;
    }();
    text = text.substr(0, text.find_last_not_of("= \t\r\n") + 1);
    std::string bytes(text.size() / 4 * 3 + 3, '\0');
    std::size_t size = 0;
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const char c : text) {
        const std::uint8_t value = kValues[static_cast<unsigned char>(c)];
        if (value == kNoDigit) {
            if (isSpace(c))
                continue;
            return std::nullopt;
        }
        bits = bits << 6U | value;
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes[size++] = static_cast<char>(bits >> held);
        }
    }
    if (held == 6)
        return std::nullopt;
    bytes.resize(size);
    return bytes;
}

std::string packCells(const Cells& cells, const CellRect& area, Encoding encoding, int level) {
    const auto gids = untouched<Gid>(area.count());
    for (int row = area.row; row < area.bottom(); ++row)
        cells.readRow({area.col, row},
                      {gids.get() + area.indexOf({area.col, row}), static_cast<std::size_t>(area.cols)});
    const std::string_view raw(reinterpret_cast<const char*>(gids.get()), area.count() * sizeof(Gid));
    // On a layer that is mostly empty, libdeflate needs level 7 to match zlib, and that is still quick. On a full one,
    // 5
    // takes a third of that time and leaves about a tenth more.
    if (level < 0 && (encoding == Encoding::Zlib || encoding == Encoding::Gzip))
        level = 2 * std::count(gids.get(), gids.get() + area.count(), 0U) > std::int64_t{area.cols} * area.rows ? 7 : 5;
    return isCompressed(encoding) ? toBase64(compress(raw, encoding, level)) : toBase64(raw);
}

void unpackCells(std::string_view text, const CellRect& area, Encoding encoding, int line, CellWriter& cells) {
    const std::optional<std::string> packed = fromBase64(text);
    if (!packed)
        throw ContentError(line, "the base64 data is corrupt");
    const std::string wanted = "the " + std::to_string(area.count()) + " cells of " + std::to_string(area.cols) +
                               " by " + std::to_string(area.rows);
    const std::string data = "the " + encodingName(encoding) + " data ";
    const std::size_t expected = area.count() * sizeof(Gid);
    if (largestInflated(*packed, encoding) < expected)
        throw ContentError(line, data + "holds fewer than " + wanted);

    const auto gids = untouched<Gid>(area.count());
    std::size_t bytes = packed->size();
    Fault fault = bytes > expected ? Fault::TooLong : Fault::None;
    if (isCompressed(encoding))
        fault = inflate(*packed, encoding, {gids.get(), area.count()}, bytes);
    else if (fault == Fault::None)
        std::memcpy(gids.get(), packed->data(), bytes);
    if (fault == Fault::Corrupt)
        throw ContentError(line, data + "is corrupt");
    if (fault == Fault::TooLong || bytes != expected)
        throw ContentError(line, data + (fault == Fault::TooLong ? "holds more than " : "holds fewer than ") + wanted);
    for (int row = area.row; row < area.bottom(); ++row)
        cells.writeRow({area.col, row},
                       {gids.get() + area.indexOf({area.col, row}), static_cast<std::size_t>(area.cols)});
}

std::string encodingName(Encoding encoding) {
    return kEncodingNames[static_cast<std::size_t>(encoding)];
}

std::optional<Encoding> encodingFromName(std::string_view name) {
    for (std::size_t i = 0; i < kEncodingNames.size(); ++i)
        if (equalsIgnoringCase(kEncodingNames[i], name))
            return static_cast<Encoding>(i);
    return std::nullopt;
}

} // namespace wallsnap
