#include "terrain_sample.h"

#include "collision_layer.h"
#include "level_painter.h"
#include "tileset_edits.h"
#include "wang.h"

namespace wallsnap {

TerrainSample sampleOf(const WangDraft& draft, std::uint8_t colour, const Tileset& tileset, const Pictures& pictures,
                       QSize size) {
    Level level =
        emptyLevel(11, 7, {std::max(1, tileset.tileSize.width), std::max(1, tileset.tileSize.height)}, tileset.folder);
    const Key key = addTileset(level, share(tileset)).key;
    const std::size_t index = draft.store(level, key, tileset.wangSets.size());
    const TilesetUse use = *level.tileset(key);
    const WangSet& set = use.tileset->wangSets[index];
    const WangTiles tiles(use, set);
    CellWriter cells;
    if (!set.tiles.empty())
        WangPainter(use, set, cells, level.extent, 0)
            .brush({{1, 1, 3, 2}, {3, 2, 1, 4}, {3, 5, 3, 1}, {4, 1, 6, 1}, {9, 5, 1, 1}}, colour);
    setCells(level, addLayer(level, LayerKind::Tiles, "Sample"), cells.result());

    TerrainSample sample{QImage(size, QImage::Format_ARGB32_Premultiplied)};
    sample.picture.fill(QColor(0x6b7280));
    QPainter painter(&sample.picture);
    const Rect bounds = level.pixelBounds();
    LevelPainter(pictures).paint(
        painter, level, {std::min(size.width() / bounds.width, size.height() / bounds.height), sample.picture.rect()});
    painter.end();

    std::set<WangId> present;
    for (const auto& entry : tiles.byColours()) {
        WangId own = entry.first;
        std::ranges::replace_if(
            own, [colour](std::uint8_t each) { return each != colour; }, 0);
        present.insert(own);
    }
    const auto whole = std::ranges::find_if(wangLayouts().rbegin(), wangLayouts().rend(),
                                            [&draft](const WangLayout& each) { return each.type == draft.type; });
    for (const int mask : std::set(whole->masks.begin(), whole->masks.end())) {
        sample.shapes += mask != WangLayout::kUnused ? 1 : 0;
        if (mask == 0 ? tiles.loneTileOf(colour) == 0
                      : mask != WangLayout::kUnused && !present.contains(coloursOfMask(mask, colour)))
            ++sample.missing;
    }
    return sample;
}

} // namespace wallsnap
