#include "matching.h"

namespace wallsnap {

RowReader matchingReader(const Workbench& bench) {
    if (bench.kit().ink != kArt) {
        return [meaning = bench.meaning()](CellPos first, std::span<Gid> out) {
            const sim::Grid grid = meaning.terrain().grid();
            for (Gid& value : out)
                value = static_cast<Gid>(grid.at({first.col++, first.row}));
        };
    }
    const Layer* layer = bench.level().layer(bench.activeTileLayer());
    return [cells = layer != nullptr ? layer->cells : Cells()](CellPos first, std::span<Gid> out) {
        cells.readRow(first, out);
    };
}

CellRect matchingBounds(const Workbench& bench, CellPos start, bool forPreview) {
    constexpr int kPreviewRadius = 256;
    const CellRect& extent = bench.level().extent;
    return forPreview ? extent.intersected(CellRect::spanning(start, start).grown(kPreviewRadius)) : extent;
}

} // namespace wallsnap
