#include "tool.h"

#include "collision_layer.h"
#include "painted_surfaces.h"
#include "slopes.h"

namespace wallsnap {
namespace {

int cellsInAStepOf(const Kit& kit) {
    return kit.tool == ToolId::HalfSlope ? 2 : 1;
}

CellPos mapCellUnder(const Workbench& bench, const Pointer& pointer) {
    const CellRect range = paintableArea(bench.level());
    const CellPos cell = cellAt(pointer.position, bench.level().tileSize);
    return {std::clamp(cell.col, range.col, range.right() - 1), std::clamp(cell.row, range.row, range.bottom() - 1)};
}

class SlopeDrag : public Drag {
public:
    SlopeDrag(Workbench& bench, Material walls, const Pointer& pointer)
        : bench_(bench), walls_(std::move(walls)), transaction_(bench.document()), from_(mapCellUnder(bench, pointer)),
          ofAClick_(slopeFor(bench.meaning().exact().walls(), from_, from_, cellsInAStepOf(bench.kit()))),
          clears_(pointer.button == Button::Right) {}

    Hint move(const Pointer& pointer) override {
        constexpr int kMostCells = 512;
        const CellPos cell = mapCellUnder(bench_, pointer);
        const CellPos to{std::clamp(cell.col, from_.col - kMostCells, from_.col + kMostCells),
                         std::clamp(cell.row, from_.row - kMostCells, from_.row + kMostCells)};
        const Rules& rules = *bench_.meaning().rules();
        const Slope slope =
            to == from_ ? ofAClick_ : slopeFor(bench_.meaning().exact().walls(), from_, to, ofAClick_.cellsInAStep);
        if (std::exchange(to_, to) != to)
            transaction_.preview([&](Level& level) {
                if (clears_)
                    emptyCells(level, rules, walls_, {CellRect::spanning(from_, to)});
                else
                    isPossible_ = paintSlope(level, rules, walls_, slope);
            });
        if (clears_)
            return {{CellRect::spanning(from_, to)}, Hint::Tone::Walkable};
        return {.text = sizeText(slope.steps * slope.cellsInAStep, slope.steps)};
    }

    void finish() override {
        transaction_.commit(clears_ ? QObject::tr("Clear Slope") : QObject::tr("Paint Slope"));
        if (!isPossible_)
            emit bench_.told(
                QObject::tr("None of this game's tiles has that slope. Give one the shape: point at it and press K."));
    }

private:
    Workbench& bench_;
    Material walls_;
    Transaction transaction_;
    CellPos from_;
    Slope ofAClick_;
    bool clears_;
    bool isPossible_ = true;
    std::optional<CellPos> to_;
};

std::unique_ptr<Drag> pressSlope(Workbench& bench, const Pointer& pointer) {
    const Material walls = bench.materialFor(kindNamed("wall")).value_or(Material{&kindNamed("wall")});
    QString refusal = bench.document().cast().isPlatformer()
                          ? QString()
                          : QObject::tr("Slopes are for platformers. Draw Shapes makes slanted walls here.");
    for (const Key layer : walls.isBuiltIn()
                               ? std::vector{findCollisionLayer(bench.level()), findSurfacesLayer(bench.level())}
                               : std::vector{walls.layer})
        refusal = refusal.isEmpty() ? bench.whyNotEditable(layer, true) : refusal;
    if (refusal.isEmpty())
        return std::make_unique<SlopeDrag>(bench, walls, pointer);
    emit bench.told(refusal);
    return nullptr;
}

Hint hoverSlope(Workbench& bench, const Pointer& pointer) {
    const CellPos cell = mapCellUnder(bench, pointer);
    Polygon outline = slopeFor(bench.meaning().exact().walls(), cell, cell, cellsInAStepOf(bench.kit()))
                          .triangleOfStep(0, bench.level().tileSize);
    outline.push_back(outline.front());
    return {.path = std::move(outline)};
}

} // namespace

Tool slopeTool() {
    return {pressSlope, hoverSlope};
}

} // namespace wallsnap
