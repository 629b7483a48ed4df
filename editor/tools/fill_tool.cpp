#include "inker.h"
#include "matching.h"

namespace wallsnap {
namespace {

std::unique_ptr<Drag> pressFill(Workbench& bench, const Pointer& pointer) {
    if (Inker::captures(bench.kit(), pointer))
        return startCapture(bench, pointer);
    std::optional<Inker> inker = Inker::start(bench, pointer);
    if (!inker)
        return nullptr;
    const CellPos start = cellUnder(bench, pointer);
    const CellRect bounds = matchingBounds(bench, start, false);
    const RowReader read = matchingReader(bench);
    // As in Tiled, Shift fills the whole selection.
    const Region selected = pointer.shift ? bench.selectedCells().region() : Region{};
    bench.applyLarge(QObject::tr("Fill"), [&](Level& level, Progress* progress) {
        inker->paint(level, selected.empty() ? floodRegion(start, bounds, read, progress) : selected);
    });
    inker->finish(bench);
    return nullptr;
}

Hint hoverFill(Workbench& bench, const Pointer& pointer) {
    const CellPos start = cellUnder(bench, pointer);
    const CellSelection& selection = bench.selectedCells();
    const CellRect bounds = matchingBounds(bench, start, true);
    Region region = floodRegion(start, bounds, matchingReader(bench));
    if (!selection.empty())
        region =
            (pointer.shift ? selection : selection.combined(region, CellSelection::Mode::Intersect)).within(bounds);
    return {std::move(region), Inker::toneOf(bench.kit(), pointer)};
}

} // namespace

Tool fillTool() {
    return {pressFill, hoverFill};
}

} // namespace wallsnap
