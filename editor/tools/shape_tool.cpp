#include "inker.h"

namespace wallsnap {
namespace {

class ShapeDrag : public Drag {
public:
    ShapeDrag(Workbench& bench, Inker inker, CellPos from)
        : bench_(bench), inker_(std::move(inker)), transaction_(bench.document()), from_(from),
          round_(bench.kit().tool == ToolId::Ellipse) {}

    Hint move(const Pointer& pointer) override {
        constexpr std::size_t kLiveCells = std::size_t{256} * 256;
        CellPos to = cellUnder(bench_, pointer);
        if (pointer.shift) {
            const int side = std::max(std::abs(to.col - from_.col), std::abs(to.row - from_.row));
            to = {from_.col + (to.col < from_.col ? -side : side), from_.row + (to.row < from_.row ? -side : side)};
        }
        area_ = CellRect::spanning(from_, to);
        Region region = round_ ? ellipseRegion(area_) : Region{area_};
        if (pointer.control)
            region = (round_ ? hollowEllipse : hollowRectangle)(area_, bench_.kit().brushSize);
        // A huge shape is only shaded while it is dragged, so the pointer never lags.
        const bool live = area_.count() <= kLiveCells;
        if (std::exchange(region_, region) != region)
            transaction_.preview([&](Level& level) {
                if (live)
                    Inker(inker_).paint(level, region_, {area_.col, area_.row});
            });
        return {.cells = live ? Region{} : region_,
                .tone = Inker::toneOf(bench_.kit(), pointer),
                .band = pixelsOf(area_, bench_.level().tileSize),
                .text = sizeText(area_.cols, area_.rows)};
    }

    void finish() override {
        const auto paint = [this](Level& level, Progress* = nullptr) {
            inker_.paint(level, region_, {area_.col, area_.row});
        };
        if (area_.count() > Document::kInstantCells)
            bench_.applyLarge(inker_.undoText(), paint);
        else
            bench_.document().apply(inker_.undoText(), paint);
        inker_.finish(bench_);
    }

private:
    Workbench& bench_;
    Inker inker_;
    Transaction transaction_;
    CellPos from_;
    bool round_;
    CellRect area_;
    Region region_;
};

std::unique_ptr<Drag> pressShape(Workbench& bench, const Pointer& pointer) {
    if (Inker::captures(bench.kit(), pointer))
        return startCapture(bench, pointer);
    std::optional<Inker> inker = Inker::start(bench, pointer);
    return inker ? std::make_unique<ShapeDrag>(bench, std::move(*inker), cellUnder(bench, pointer)) : nullptr;
}

Hint hoverShape(Workbench& bench, const Pointer& pointer) {
    const CellPos cell = cellUnder(bench, pointer);
    return {{CellRect::spanning(cell, cell)}, Inker::toneOf(bench.kit(), pointer)};
}

} // namespace

Tool shapeTool() {
    return {pressShape, hoverShape};
}

} // namespace wallsnap
