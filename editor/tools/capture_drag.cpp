#include "tool.h"

namespace wallsnap {
namespace {

class Capture : public Drag {
public:
    Capture(Workbench& bench, CellPos from) : bench_(bench), from_(from) {}

    Hint move(const Pointer& pointer) override {
        area_ = CellRect::spanning(from_, cellUnder(bench_, pointer)).intersected(bench_.level().extent);
        return {.cells = {area_}, .text = sizeText(area_.cols, area_.rows)};
    }

    void finish() override {
        // Where the current layer has nothing, the user means what they see: the topmost layer that has.
        const Level& level = bench_.level();
        std::vector<PlacedLayer> layers = flatten(level.layers);
        std::stable_partition(layers.begin(), layers.end(),
                              [&](const PlacedLayer& placed) { return placed.layer->key != bench_.currentLayer(); });
        for (auto placed = layers.rbegin(); placed != layers.rend() && !area_.empty(); ++placed) {
            Stamp stamp = placed->visible ? capture(level, placed->layer->cells, {area_}) : Stamp{};
            if (!stamp.empty()) {
                bench_.toolbox().setStamp(std::move(stamp));
                return;
            }
        }
        emit bench_.told(QObject::tr("There are no tiles there to pick up."));
    }

private:
    Workbench& bench_;
    CellPos from_;
    CellRect area_;
};

} // namespace

std::unique_ptr<Drag> startCapture(Workbench& bench, const Pointer& pointer) {
    return std::make_unique<Capture>(bench, cellUnder(bench, pointer));
}

} // namespace wallsnap
