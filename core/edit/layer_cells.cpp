#include "layer_edits.h"

#include "level_limits.h"
#include "text.h"

#include <set>

// The cells of tile layers, and their layout in the file.
namespace wallsnap {
namespace {

Shared<DataBlock> blockFor(const CellRect& area) {
    DataBlock block;
    block.area = area;
    block.xml = Node::element("chunk", {{"x", std::to_string(area.col)},
                                        {"y", std::to_string(area.row)},
                                        {"width", std::to_string(area.cols)},
                                        {"height", std::to_string(area.rows)}});
    return share(std::move(block));
}

/// Adds the chunks that the tiles within `areas` still lack. Returns whether there were any.
bool addChunks(const Level& level, const Cells& cells, const std::vector<CellRect>& areas, TileData& data) {
    const int cols = chunkSizeOf(level).cols;
    const int rows = chunkSizeOf(level).rows;
    std::set<std::pair<int, int>> present;
    std::vector<CellRect> irregular;
    for (const Shared<DataBlock>& block : data.blocks) {
        const CellRect& area = block->area;
        if (area.cols == cols && area.rows == rows && area.col % cols == 0 && area.row % rows == 0)
            present.emplace(area.row / rows, area.col / cols);
        else
            irregular.push_back(area);
    }
    const std::size_t before = data.blocks.size();
    for (const CellRect& area : areas) {
        forEachCell(area, [&](CellPos cell) {
            const std::pair place{floorDiv(cell.row, rows), floorDiv(cell.col, cols)};
            if (cells.at(cell) != 0 && !present.contains(place) &&
                std::ranges::none_of(irregular, [cell](const CellRect& other) { return other.contains(cell); })) {
                present.insert(place);
                data.blocks.push_back(blockFor({place.second * cols, place.first * rows, cols, rows}));
            }
        });
    }
    return data.blocks.size() != before;
}

Layer withFreshLayout(const Level& level, Layer layer, Cells cells) {
    TileData data{layer.data->encoding, level.infinite, layer.data->xml, {}, {}};
    data.xml.tail.reset();
    if (level.infinite)
        addChunks(level, cells, cells.chunks(), data);
    else
        data.blocks.push_back(blockFor(level.extent));
    Node xml = *layer.xml;
    xml.set("width", level.xml->get("width"));
    xml.set("height", level.xml->get("height"));
    xml.setUnless("x", "0", "0");
    xml.setUnless("y", "0", "0");
    layer.assign(std::move(xml));
    layer.data = share(std::move(data));
    layer.cells = std::move(cells);
    return layer;
}

} // namespace

CellRect chunkSizeOf(const Level& level) {
    const Node* settings = level.xml->child("editorsettings");
    const Node* chosen = settings != nullptr ? settings->child("chunksize") : nullptr;
    const auto side = [chosen](const char* name) {
        return static_cast<int>(
            std::clamp<std::int64_t>(chosen != nullptr ? parseWhole(chosen->get(name)).value_or(16) : 16, 4, 1024));
    };
    return {0, 0, side("width"), side("height")};
}

CellRect paintableArea(const Level& level) {
    if (!level.infinite)
        return level.extent;
    const int slack = limits::kCellsPerSide - std::max(level.extent.cols, level.extent.rows);
    return level.extent.grown(slack / 4);
}

bool hasRoomForAllCells(const Level& level, const Layer& layer) {
    return !level.infinite && layer.data->blocks.size() == 1 &&
           layer.data->blocks[0]->area.intersected(level.extent) == level.extent;
}

void setCells(Level& level, Key key, Cells cells) {
    const Layer* old = level.layer(key);
    if (old == nullptr || old->kind != LayerKind::Tiles)
        return;
    const std::vector<CellRect> changed = old->cells.differences(cells);
    if (changed.empty())
        return;
    if (level.infinite && old->data->chunked) {
        TileData data = *old->data;
        const bool grew = addChunks(level, cells, changed, data);
        updateLayer(level, key, [&](Layer& layer) {
            layer.cells = std::move(cells);
            if (grew)
                layer.data = share(std::move(data));
        });
        if (grew)
            checkLayerLimits(level);
    } else if (hasRoomForAllCells(level, *old)) {
        updateLayer(level, key, [&](Layer& layer) { layer.cells = std::move(cells); });
    } else {
        replaceCells(level, key, std::move(cells));
    }
}

void replaceCells(Level& level, Key key, Cells cells) {
    updateLayer(level, key, [&](Layer& layer) { layer = withFreshLayout(level, layer, std::move(cells)); });
    checkLayerLimits(level);
}

void replaceAllCells(Level& level, const std::function<std::optional<Cells>(const Layer&)>& cellsFor) {
    changeLayers(level, [&](const PlacedLayer& placed) {
        std::optional<Cells> cells = placed.layer->kind == LayerKind::Tiles ? cellsFor(*placed.layer) : std::nullopt;
        return cells ? std::optional(withFreshLayout(level, *placed.layer, std::move(*cells))) : std::nullopt;
    });
    checkLayerLimits(level);
}

} // namespace wallsnap
