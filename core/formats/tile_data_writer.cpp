#include "tile_data.h"

#include "packing.h"

#include <charconv>
#include <cstring>
#include <future>
#include <thread>

namespace wallsnap {
namespace {

void writeTileElements(XmlWriter& writer, const Cells& cells, const DataBlock& block) {
    const std::string lead = block.before.value_or(writer.newLine());
    forEachCell(block.area, [&](CellPos cell) {
        const Gid gid = cells.at(cell);
        writer.raw(lead + (gid != 0 || block.spellsZero ? "<tile gid=\"" + std::to_string(gid) + "\"/>" : "<tile/>"));
    });
}

constexpr std::size_t kLongestCell = 11; // ten digits and a comma

/// A gid and its comma. `at` must have room for the longest. Returns their end.
char* writeCell(char* at, Gid gid) {
    using Spelling = std::array<char, 8>; // Its length is in the last.
    static const auto kSmall = [] {
        std::array<Spelling, 4096> all{};
        for (std::size_t i = 0; i < all.size(); ++i) {
            char* const end = std::to_chars(all[i].data(), &all[i].back(), i).ptr;
            *end = ',';
            all[i].back() = static_cast<char>(end + 1 - all[i].data());
        }
        return all;
    }();
    if (gid < kSmall.size()) {
        std::memcpy(at, kSmall[gid].data(), sizeof(Spelling));
        return at + kSmall[gid].back();
    }
    at = std::to_chars(at, at + kLongestCell, gid).ptr;
    *at = ',';
    return at + 1;
}

Node withEncoding(Node data, Encoding encoding) {
    const std::string outer = encoding == Encoding::Csv ? "csv" : "base64";
    data.setUnless("encoding", encoding == Encoding::Xml ? "" : outer, "");
    data.setUnless("compression", isCompressed(encoding) ? encodingName(encoding) : "", "");
    return data;
}

/// Whether the text that `block` was read from still serves. `edited` is where its layer has changed.
bool keepsItsText(const TileData& data, const DataBlock& block, Encoding encoding,
                  const std::vector<CellRect>& edited) {
    return encoding == data.encoding && !block.packed.empty() &&
           std::ranges::all_of(edited, [&](const CellRect& area) { return area.intersected(block.area).empty(); });
}

} // namespace

PackedBlocks compressAhead(const Level& level, std::optional<Encoding> encoding, int compressionLevel,
                           const std::function<void()>& tick) {
    PackedBlocks packed;
    std::vector<PackedBlocks::iterator> jobs;
    for (const PlacedLayer& placed : flatten(level.layers)) {
        const Shared<TileData>& data = placed.layer->data;
        if (!data || !isCompressed(encoding.value_or(data->encoding)))
            continue;
        const std::vector<CellRect> edited = placed.layer->cells.differences(data->asRead);
        for (const Shared<DataBlock>& block : data->blocks)
            if (!keepsItsText(*data, *block, encoding.value_or(data->encoding), edited))
                jobs.push_back(packed.try_emplace({placed.layer, block.get()}).first);
    }
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t i = next++; i < jobs.size(); i = next++) {
            const auto [layer, block] = jobs[i]->first;
            jobs[i]->second =
                packCells(layer->cells, block->area, encoding.value_or(layer->data->encoding), compressionLevel);
            tick();
        }
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min<std::size_t>(jobs.size(), std::thread::hardware_concurrency()))
        others.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& other : others)
        other.get();
    return packed;
}

void writeTileData(XmlWriter& writer, const Layer& layer, Encoding encoding, const PackedBlocks& ahead,
                   const std::function<void()>& tick) {
    const TileData& data = *layer.data;
    const Node element = withEncoding(data.xml, encoding);
    if (data.blocks.empty()) {
        writer.write(data.chunked ? element : data.xml);
        return;
    }
    const auto writeBlock = [&](const Node& holder, const DataBlock& asRead) {
        DataBlock fresh;
        fresh.area = asRead.area;
        const DataBlock& block = encoding == data.encoding && !writer.style().isJson() ? asRead : fresh;
        writer.open(holder);
        if (encoding == Encoding::Xml) {
            writeTileElements(writer, layer.cells, block);
        } else if (encoding == Encoding::Csv) {
            writer.raw(block.before.value_or("\n"));
            writeCsv([&writer](std::string_view piece) { writer.raw(piece); }, layer.cells, block, tick);
        } else {
            writer.raw(block.before.value_or(writer.newLine()));
            writer.raw(base64Of(layer, asRead, encoding, ahead));
            if (!ahead.contains({&layer, &asRead}))
                tick();
        }
        for (const Node& kept : holder.children)
            writer.write(kept);
        writer.close(holder, block.after || encoding != Encoding::Csv ? block.after : "\n");
    };
    if (!data.chunked) {
        writeBlock(element, *data.blocks.front());
        return;
    }
    writer.open(element);
    for (const Shared<DataBlock>& block : data.blocks)
        writeBlock(block->xml, *block);
    for (const Node& kept : element.children)
        writer.write(kept);
    writer.close(element, element.tail);
}

void writeCsv(const Sink& sink, const Cells& cells, const DataBlock& block, const std::function<void()>& tick) {

    const CellRect& area = block.area;
    const std::string_view gap = block.cellGap;
    std::vector<Gid> gids(static_cast<std::size_t>(area.cols));
    std::string line(gids.size() * (kLongestCell + gap.size()), '\0');
    for (int row = area.row; row < area.bottom(); ++row) {
        cells.readRow({area.col, row}, gids);
        char* at = line.data();
        for (const Gid gid : gids) {
            at = writeCell(at, gid);
            for (const char c : gap)
                *at++ = c;
        }
        const bool last = row + 1 == area.bottom();
        sink({line.data(), at - block.cellGap.size() - (last ? 1 : 0)});
        if (!last)
            sink(block.rowBreak);
        tick();
    }
}

std::string base64Of(const Layer& layer, const DataBlock& block, Encoding encoding, const PackedBlocks& ahead) {
    if (const auto packed = ahead.find({&layer, &block}); packed != ahead.end())
        return packed->second;
    return isCompressed(encoding) ? block.packed : packCells(layer.cells, block.area, encoding, -1);
}

} // namespace wallsnap
