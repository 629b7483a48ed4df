#include "tile_data.h"

#include "errors.h"
#include "level_limits.h"
#include "packing.h"
#include "text.h"

namespace wallsnap {
namespace {

Encoding encodingOf(const Node& data) {
    const std::string encoding = lowerCase(trimmed(data.get("encoding")));
    const std::string compression = lowerCase(trimmed(data.get("compression")));
    if (!encoding.empty() && encoding != "csv" && encoding != "base64")
        throw ContentError(data.line, "the encoding " + inQuotes(encoding) + " is not csv or base64");
    const std::optional<Encoding> packed = encodingFromName(compression);
    if (!compression.empty() && !(packed && isCompressed(*packed)))
        throw ContentError(data.line, "the compression " + inQuotes(compression) + " is not zlib, gzip or zstd");
    if (encoding == "base64")
        return packed.value_or(Encoding::Base64);
    return encoding.empty() ? Encoding::Xml : Encoding::Csv;
}

CellRect areaOfChunk(const Node& chunk) {
    constexpr int kFarthest = limits::kPixelsPerSide;
    for (const char* attribute : {"width", "height"})
        if (!chunk.has(attribute))
            throw ContentError(chunk.line, std::string("<chunk> has no ") + attribute);
    return {chunk.whole("x", 0, -kFarthest, kFarthest), chunk.whole("y", 0, -kFarthest, kFarthest),
            chunk.whole("width", 0, 1, limits::kCellsPerSide), chunk.whole("height", 0, 1, limits::kCellsPerSide)};
}

bool isBlank(const Node& data) {
    return data.child("tile") == nullptr && std::ranges::all_of(data.children, [](const Node& node) {
               return node.kind != Node::Kind::Text || trimmed(node.content).empty();
           });
}

[[noreturn]] void refuseCount(int line, std::size_t found, const CellRect& area) {
    throw ContentError(line, "there are " + std::to_string(found) + " cells, but " + std::to_string(area.cols) +
                                 " by " + std::to_string(area.rows) + " needs " + std::to_string(area.count()));
}

/// Takes the text out of `element` without copying it, since it may be huge.
std::string takeText(Node& element) {
    std::string text;
    for (Node& node : element.children) {
        if (node.kind == Node::Kind::Text && text.empty())
            text = std::move(node.content);
        else if (node.kind == Node::Kind::Text)
            text += node.content;
    }
    std::erase_if(element.children, [](const Node& node) { return node.kind == Node::Kind::Text; });
    return text;
}

[[noreturn]] void refuseCell(const std::string& text, const char* cell, int line) {
    const auto at = static_cast<std::size_t>(cell - text.data());
    const std::string_view word = std::string_view(text).substr(at, text.find_first_of(", \t\n", at) - at);
    throw ContentError(line + countLines(std::string_view(text).substr(0, at)),
                       word.empty()
                           ? "the csv data has a cell with no number"
                           : "the csv data has " + inQuotes(word) + ", which is not a number from 0 to 4294967295");
}

/// Nearly all cells are a short number with a comma, at most one space, and another number after it. Takes such cells
/// from `at` while there is room, and returns how many.
std::size_t readPlainCells(const char*& at, std::span<Gid> room) {
    constexpr std::ptrdiff_t kMostDigits = 9;
    const char* cell = at;
    std::size_t count = 0;
    for (; count < room.size() && isDigit(*cell); ++count) {
        const char* end = cell + 1;
        auto value = static_cast<Gid>(*cell - '0');
        for (; isDigit(*end); ++end)
            value = value * 10 + static_cast<Gid>(*end - '0');
        if (*end != ',' || end - cell > kMostDigits)
            break;
        if (*++end == ' ')
            ++end;
        if (!isDigit(*end))
            break;
        room[count] = value;
        cell = end;
    }
    at = cell;
    return count;
}

void readCsv(const std::string& text, int line, DataBlock& block, CellWriter& cells,
             const std::function<void()>& tick) {
    const CellRect& area = block.area;
    std::vector<Gid> row(static_cast<std::size_t>(area.cols));
    std::size_t found = 0;
    std::size_t filled = 0;
    const char* at = text.c_str(); // Its closing zero ends every loop below.
    while (isSpace(*at))
        ++at;
    while (*at != '\0') {
        if (found > 0) {
            const std::size_t plain = readPlainCells(at, std::span(row).subspan(filled, row.size() - filled - 1));
            filled += plain;
            found += plain;
        }
        const char* const cell = at;
        std::uint64_t value = 0;
        for (; isDigit(*at) && value <= UINT32_MAX; ++at)
            value = value * 10 + static_cast<unsigned>(*at - '0');
        if (at == cell || value > UINT32_MAX || (*at != ',' && *at != '\0' && !isSpace(*at)))
            refuseCell(text, cell, line);
        while (isSpace(*at))
            ++at;
        const char* const gap = *at == ',' ? ++at : at;
        while (isSpace(*at))
            ++at;
        row[filled++] = static_cast<Gid>(value);
        if (++found == 1 && area.cols > 1)
            block.cellGap.assign(gap, at);
        if (filled < row.size())
            continue;
        if (found == row.size() && area.rows > 1 && gap[-1] == ',')
            block.rowBreak.assign(gap, at);
        if (found <= area.count())
            cells.writeRow({area.col, area.row + static_cast<int>(found / row.size()) - 1}, row);
        filled = 0;
        tick();
    }
    if (found != area.count())
        refuseCount(line, found, area);
}

void readTileElements(Node& element, DataBlock& block, CellWriter& cells) {
    const std::vector<const Node*> tiles = element.all("tile");
    if (tiles.size() != block.area.count() || tiles.empty())
        refuseCount(element.line, tiles.size(), block.area);
    block.before = tiles.front()->lead;
    block.after = element.tail;
    auto next = tiles.begin();
    forEachCell(block.area, [&](CellPos cell) {
        const Node& tile = **next++;
        const auto gid = static_cast<Gid>(tile.wide("gid", 0, 0, UINT32_MAX));
        block.spellsZero = block.spellsZero || (gid == 0 && tile.has("gid"));
        cells.set(cell, gid);
    });
    element.removeAll("tile");
    element.children.shrink_to_fit();
}

/// Leaves `element` without its cells.
DataBlock readBlock(Node& element, const CellRect& area, Encoding encoding, CellWriter& cells,
                    const std::function<void()>& tick) {
    DataBlock block;
    block.area = area;
    if (encoding == Encoding::Xml) {
        readTileElements(element, block, cells);
        return block;
    }
    const std::string text = takeText(element);
    const std::string_view core = trimmed(text);
    if (encoding == Encoding::Csv)
        readCsv(text, element.line, block, cells, tick);
    else
        unpackCells(core, area, encoding, element.line, cells);
    block.before = text.substr(0, text.find_first_not_of(" \t\r\n"));
    block.after = text.substr(text.find_last_not_of(" \t\r\n") + 1);
    if (isCompressed(encoding))
        block.packed = core;
    tick();
    return block;
}

} // namespace

std::vector<CellRect> claimedAreas(const Node& data, const CellRect& whole) {
    std::vector<CellRect> areas;
    for (const Node* chunk : data.all("chunk"))
        areas.push_back(areaOfChunk(*chunk));
    // An infinite layer with nothing on it has no chunks, and Tiled reads any `<data>` with nothing in it as empty too.
    if (areas.empty() && !isBlank(data)) {
        if (whole.empty())
            throw ContentError(data.line, "the layer has cells but no size");
        areas.push_back(whole);
    }
    return areas;
}

TileData readTileData(Node data, const CellRect& whole, bool infinite, const std::function<void()>& tick) {
    TileData result;
    result.encoding = encodingOf(data);
    const bool hasCells = !claimedAreas(data, whole).empty();
    result.chunked = data.child("chunk") != nullptr || (infinite && !hasCells);
    CellWriter cells;
    if (result.chunked) {
        for (Node& chunk : data.children) {
            if (!chunk.is("chunk"))
                continue;
            DataBlock block = readBlock(chunk, areaOfChunk(chunk), result.encoding, cells, tick);
            block.xml = chunk;
            result.blocks.push_back(share(std::move(block)));
        }
        std::erase_if(data.children, [](const Node& node) { return node.is("chunk"); });
    } else if (hasCells) {
        result.blocks.push_back(share(readBlock(data, whole, result.encoding, cells, tick)));
    }
    result.xml = std::move(data);
    result.asRead = cells.result();
    return result;
}

} // namespace wallsnap
