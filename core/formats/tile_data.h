#pragma once

#include "layer.h"
#include "progress.h"
#include "xml_writer.h"

// A tile layer's `<data>` element.
namespace wallsnap {

/// The areas that `data` claims to fill, checked against the limits. `whole` is the layer's own.
[[nodiscard]] std::vector<CellRect> claimedAreas(const Node& data, const CellRect& whole, bool infinite);
/// The result's `asRead` has the cells. `tick` is called now and then. Throws `ContentError`.
[[nodiscard]] TileData readTileData(Node data, const CellRect& whole, bool infinite, const std::function<void()>& tick);

void writeTileData(XmlWriter& writer, const Layer& layer, Encoding encoding, int compressionLevel,
                   const std::function<void()>& tick);

} // namespace wallsnap
