#include "inker.h"

namespace wallsnap {
namespace {

/// Freehand, or a straight line from where it began.
class Stroke : public Drag {
public:
    Stroke(Workbench& bench, Inker inker, CellPos from, bool straight)
        : bench_(bench), inker_(std::move(inker)), transaction_(bench.document()), painted_(transaction_.base()),
          working_(inker_), from_(from), to_(from), straight_(straight) {}

    Hint move(const Pointer& pointer) override {
        const CellPos cell = cellUnder(bench_, pointer);
        if (!std::exchange(started_, true) || cell != to_) {
            transaction_.preview([&](Level& level) {
                if (straight_)
                    working_ = inker_;
                else
                    level = painted_;
                working_.dab(level, lineOfCells(straight_ ? from_ : to_, cell));
                painted_ = level;
            });
        }
        to_ = cell;
        return {{footprint(bench_.kit(), cell)}, Inker::toneOf(bench_.kit(), pointer)};
    }

    void finish() override {
        transaction_.commit(working_.undoText());
        working_.finish(bench_);
        bench_.lastPainted = to_;
    }

private:
    Workbench& bench_;
    Inker inker_;
    Transaction transaction_;
    Level painted_;
    Inker working_; ///< Knows the layer and tilesets that `painted_` gained.
    CellPos from_;
    CellPos to_;
    bool straight_;
    bool started_ = false;
};

std::unique_ptr<Drag> pressBrush(Workbench& bench, const Pointer& pointer) {
    if (Inker::captures(bench.kit(), pointer))
        return startCapture(bench, pointer);
    std::optional<Inker> inker = Inker::start(bench, pointer);
    if (!inker)
        return nullptr;
    const CellPos cell = cellUnder(bench, pointer);
    return std::make_unique<Stroke>(bench, std::move(*inker), pointer.shift ? bench.lastPainted.value_or(cell) : cell,
                                    pointer.shift || bench.kit().tool == ToolId::Line);
}

Hint hoverBrush(Workbench& bench, const Pointer& pointer) {
    const Kit& kit = bench.kit();
    const CellPos cell = cellUnder(bench, pointer);
    Hint hint{{}, Inker::toneOf(kit, pointer)};
    for (const CellPos each : lineOfCells(pointer.shift ? bench.lastPainted.value_or(cell) : cell, cell))
        hint.cells.push_back(footprint(kit, each));
    if (kit.ink == kArt && kit.tool != ToolId::Eraser && kit.tool != ToolId::Terrain && !kit.random &&
        !kit.stamp.empty())
        hint.stampAt = CellPos{cell.col - kit.stamp.cols / 2, cell.row - kit.stamp.rows / 2};
    return hint;
}

} // namespace

Tool brushTool() {
    return {pressBrush, hoverBrush};
}

} // namespace wallsnap
