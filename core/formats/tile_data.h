#pragma once

#include "level.h"
#include "progress.h"
#include "xml_writer.h"

// A tile layer's `<data>` element.
namespace wallsnap {

/// The areas that `data` claims to fill, checked against the limits. `whole` is the layer's own.
[[nodiscard]] std::vector<CellRect> claimedAreas(const Node& data, const CellRect& whole);
/// The result's `asRead` has the cells. `tick` is called now and then. Throws `ContentError`.
[[nodiscard]] TileData readTileData(Node data, const CellRect& whole, bool infinite, const std::function<void()>& tick);

/// The base64 text of blocks, by layer and block.
using PackedBlocks = std::map<std::pair<const Layer*, const DataBlock*>, std::string>;

/// Compresses, on all cores, the blocks that cannot be written as they were read. Any of them may call `tick`.
[[nodiscard]] PackedBlocks compressAhead(const Level& level, std::optional<Encoding> encoding, int compressionLevel,
                                         const std::function<void()>& tick);
/// `ahead` must be for the same encoding.
void writeTileData(XmlWriter& writer, const Layer& layer, Encoding encoding, const PackedBlocks& ahead,
                   const std::function<void()>& tick);

/// The same for one block: as csv between `before` and `after`, which are not written, and as base64.
void writeCsv(const Sink& sink, const Cells& cells, const DataBlock& block, const std::function<void()>& tick);
[[nodiscard]] std::string base64Of(const Layer& layer, const DataBlock& block, Encoding encoding,
                                   const PackedBlocks& ahead);

} // namespace wallsnap
