#include "png_writer.h"

#include "packing.h"

#include <libdeflate.h>

namespace wallsnap {
namespace {

std::string bigEndian(std::size_t value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
            static_cast<char>(value)};
}

void writePngChunk(const Sink& sink, std::string_view type, std::string_view data) {
    sink(bigEndian(data.size()));
    sink(type);
    sink(data);
    sink(bigEndian(libdeflate_crc32(libdeflate_crc32(0, type.data(), type.size()), data.data(), data.size())));
}

} // namespace

void writePng(std::span<const std::uint8_t> rgba, std::uint32_t width, const Sink& sink) {
    using namespace std::string_literals;
    constexpr int kLevel = 6;
    constexpr std::size_t kLongestChunk = std::size_t{1} << 24U;
    const std::size_t rowBytes = std::size_t{width} * 4;
    const std::size_t height = rgba.size() / rowBytes;
    std::string rows;
    rows.reserve(rgba.size() + height);
    for (std::size_t y = 0; y < height; ++y)
        rows.append(1, '\0').append(reinterpret_cast<const char*>(&rgba[y * rowBytes]), rowBytes); // 0: no filter
    const std::string packed = compress(rows, Encoding::Zlib, kLevel);

    sink("\x89PNG\r\n\x1A\n");
    writePngChunk(sink, "IHDR", bigEndian(width) + bigEndian(height) + "\x08\x06\0\0\0"s); // 8 bits, RGBA
    for (std::size_t at = 0; at < packed.size(); at += kLongestChunk)
        writePngChunk(sink, "IDAT", std::string_view(packed).substr(at, kLongestChunk));
    writePngChunk(sink, "IEND", "");
}

} // namespace wallsnap
