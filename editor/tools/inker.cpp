#include "inker.h"

#include "collision_layer.h"
#include "layer_edits.h"

namespace wallsnap {
namespace {

bool paintsWholeStamp(const Kit& kit) {
    return kit.ink == kArt && kit.tool != ToolId::Eraser && kit.tool != ToolId::Terrain && !kit.random &&
           kit.stamp.gids.size() > 1;
}

} // namespace

CellRect footprint(const Kit& kit, CellPos cell) {
    const int cols = paintsWholeStamp(kit) ? kit.stamp.cols : kit.brushSize;
    const int rows = paintsWholeStamp(kit) ? kit.stamp.rows : kit.brushSize;
    return {cell.col - cols / 2, cell.row - rows / 2, cols, rows};
}

bool Inker::captures(const Kit& kit, const Pointer& pointer) {
    return pointer.button == Button::Right && kit.ink == kArt && kit.tool != ToolId::Terrain &&
           kit.tool != ToolId::Eraser;
}

Hint::Tone Inker::toneOf(const Kit& kit, const Pointer& pointer) {
    if (kit.ink == kArt || kit.tool == ToolId::Eraser || kit.tool == ToolId::Terrain)
        return Hint::Tone::Neutral;
    return pointer.button == Button::Right ? Hint::Tone::Walkable : Hint::Tone::Blocked;
}

std::optional<Inker> Inker::start(Workbench& bench, const Pointer& pointer) {
    Inker inker;
    inker.brush_ = brushOf(bench, pointer.button == Button::Right);
    const BrushTraits traits = std::visit([](const auto& brush) { return brush.traits(); }, inker.brush_);
    // A game's own collision layer takes its own tiles like any other.
    const Key collision =
        keepsToBuiltInTiles(bench.level(), *bench.meaning().rules()) ? findCollisionLayer(bench.level()) : Key::None;
    const bool stampsBuiltIn =
        bench.kit().ink == kArt && bench.kit().stamp.isWalls && !traits.onArtLayer && traits.surfaceLayer == Key::None;
    inker.undoText_ = traits.undoText;
    inker.footprint_ = footprint(bench.kit(), {});
    inker.dabsWholeStamp_ = paintsWholeStamp(bench.kit());
    inker.artLayer_ = traits.keepsArtOffWalls && bench.currentLayer() == collision ? Key::None : bench.currentLayer();
    inker.selection_ = bench.selectedCells();
    inker.seed_ = bench.nextSeed();

    QString refusal = traits.lack.isEmpty()
                          ? bench.whyNotEditable(stampsBuiltIn ? collision : traits.surfaceLayer, true)
                          : traits.lack;
    if (refusal.isEmpty() && traits.onArtLayer) {
        const Layer* layer = bench.level().layer(inker.artLayer_);
        refusal = layer != nullptr && layer->kind != LayerKind::Tiles
                      ? QObject::tr("\"%1\" is not a tile layer. Choose one in the Layers panel.").arg(qs(layer->name))
                      : bench.whyNotEditable(inker.artLayer_);
    }
    if (!refusal.isEmpty()) {
        emit bench.told(refusal);
        return std::nullopt;
    }
    if (const std::optional<PlacedLayer> target = bench.level().placed(inker.artLayer_);
        std::holds_alternative<StampBrush>(inker.brush_) && traits.onArtLayer && target &&
        bench.meaning().isSolid(inker.artLayer_))
        emit bench.told(QObject::tr("Everything on \"%1\" is a wall. For plain art, choose or add another layer.")
                            .arg(qs(target->layer->name)));
    if (!inker.selection_.empty() && !inker.selection_.contains(cellUnder(bench, pointer)))
        emit bench.told(QObject::tr("Painting stays inside the selection. Escape clears it."));
    return inker;
}

Region Inker::allowed(const Level& level, const Region& region) const {
    const CellRect paintable = paintableArea(level);
    Region inside;
    for (const CellRect& whole : region) {
        const CellRect area = whole.intersected(paintable);
        if (!selection_.empty())
            std::ranges::copy(selection_.within(area), std::back_inserter(inside));
        else if (!area.empty())
            inside.push_back(area);
    }
    return inside;
}

void Inker::paint(Level& level, const Region& region, CellPos anchor) {
    if (const Region inside = allowed(level, region); !inside.empty())
        std::visit([&](auto& brush) { brush.paint({level, artLayer_, seed_, anchor}, inside); }, brush_);
}

void Inker::dab(Level& level, std::span<const CellPos> cells) {
    Region region;
    for (const CellPos cell : cells) {
        const CellRect area{cell.col + footprint_.col, cell.row + footprint_.row, footprint_.cols, footprint_.rows};
        if (dabsWholeStamp_)
            paint(level, {area}, {area.col, area.row});
        else
            region.push_back(area);
    }
    paint(level, region);
}

void Inker::finish(Workbench& bench) const {
    if (bench.level().layer(artLayer_) != nullptr && artLayer_ != findCollisionLayer(bench.level()))
        bench.setCurrentLayer(artLayer_);
}

} // namespace wallsnap
