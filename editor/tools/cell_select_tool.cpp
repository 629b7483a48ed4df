#include "map_edits.h"
#include "matching.h"
#include "tool.h"

namespace wallsnap {
namespace {

CellSelection::Mode modeOf(const Pointer& pointer) {
    if (pointer.shift)
        return pointer.control ? CellSelection::Mode::Intersect : CellSelection::Mode::Add;
    return pointer.control ? CellSelection::Mode::Subtract : CellSelection::Mode::Replace;
}

class AreaDrag : public Drag {
public:
    AreaDrag(Workbench& bench, const Pointer& pointer)
        : bench_(bench), from_(cellUnder(bench, pointer)), mode_(modeOf(pointer)) {}

    Hint move(const Pointer& pointer) override {
        area_ = CellRect::spanning(from_, cellUnder(bench_, pointer)).intersected(paintableArea(bench_.level()));
        return {.cells = {area_}, .text = sizeText(area_.cols, area_.rows)};
    }
    void finish() override { bench_.selectCells(bench_.selectedCells().combined({area_}, mode_)); }

private:
    Workbench& bench_;
    CellPos from_;
    CellSelection::Mode mode_;
    CellRect area_;
};

/// Moves the selected tiles; with Ctrl held on the way, copies them.
class TileMove : public Drag {
public:
    TileMove(Workbench& bench, CellPos from)
        : bench_(bench), transaction_(bench.document()), selection_(bench.selectedCells()), from_(from) {}

    Hint move(const Pointer& pointer) override {
        const CellPos to = cellUnder(bench_, pointer);
        const CellPos by{to.col - from_.col, to.row - from_.row};
        if (by != by_ || pointer.control != copies_)
            transaction_.preview([&](Level& level) {
                moveTiles(level, bench_.activeTileLayer(), selection_, by.col, by.row, pointer.control);
            });
        by_ = by;
        copies_ = pointer.control;
        const CellRect& was = selection_.bounds();
        return {.band = pixelsOf({was.col + by.col, was.row + by.row, was.cols, was.rows}, bench_.level().tileSize),
                .cursor = Qt::SizeAllCursor};
    }
    void finish() override {
        transaction_.commit(copies_ ? QObject::tr("Copy Tiles") : QObject::tr("Move Tiles"));
        bench_.selectCells(selection_.moved(by_.col, by_.row)
                               .combined({paintableArea(bench_.level())}, CellSelection::Mode::Intersect));
    }

private:
    Workbench& bench_;
    Transaction transaction_;
    CellSelection selection_;
    CellPos from_;
    CellPos by_;
    bool copies_ = false;
};

bool grabsSelection(const Workbench& bench, const Pointer& pointer) {
    return modeOf(pointer) == CellSelection::Mode::Replace && bench.selectedCells().contains(cellUnder(bench, pointer));
}

Region matchesAt(const Workbench& bench, CellPos cell, bool forPreview) {
    const CellRect bounds = matchingBounds(bench, cell, forPreview);
    const RowReader read = matchingReader(bench);
    if (bench.kit().tool == ToolId::Wand || !bounds.contains(cell))
        return floodRegion(cell, bounds, read);
    Gid value = 0;
    read(cell, {&value, 1});
    return matchingRegion(value, bounds, read);
}

std::unique_ptr<Drag> pressCellSelect(Workbench& bench, const Pointer& pointer) {
    const CellPos cell = cellUnder(bench, pointer);
    if (pointer.button == Button::Right) {
        bench.selectCells({});
    } else if (grabsSelection(bench, pointer)) {
        const QString refusal = bench.whyNotEditable(bench.activeTileLayer(), bench.kit().ink != kArt);
        if (refusal.isEmpty())
            return std::make_unique<TileMove>(bench, cell);
        emit bench.told(refusal);
    } else if (bench.kit().tool == ToolId::SelectArea) {
        return std::make_unique<AreaDrag>(bench, pointer);
    } else {
        bench.selectCells(bench.selectedCells().combined(matchesAt(bench, cell, false), modeOf(pointer)));
    }
    return nullptr;
}

Hint hoverCellSelect(Workbench& bench, const Pointer& pointer) {
    const CellPos cell = cellUnder(bench, pointer);
    if (grabsSelection(bench, pointer))
        return {.cursor = Qt::SizeAllCursor};
    return {bench.kit().tool == ToolId::SelectArea ? Region{CellRect::spanning(cell, cell)}
                                                   : matchesAt(bench, cell, true)};
}

} // namespace

Tool cellSelectTool() {
    return {pressCellSelect, hoverCellSelect};
}

} // namespace wallsnap
