#include "toolbox.h"

namespace wallsnap {

void Toolbox::change(const std::function<void(Kit&)>& edit) {
    Kit kit = kit_;
    edit(kit);
    if (kit == kit_)
        return;
    kit_ = std::move(kit);
    emit changed();
}

void Toolbox::setTool(ToolId tool, const Kind* placed) {
    change([=](Kit& kit) {
        kit.tool = tool;
        kit.placed = placed;
        kit.ink = paintsSlopes(tool) ? &kindNamed("wall") : kit.ink;
    });
}

void Toolbox::setInk(Ink ink) {
    change([ink](Kit& kit) {
        kit.ink = ink;
        if (!usesInk(kit.tool))
            kit.tool = ToolId::Brush;
    });
}

void Toolbox::setStamp(Stamp stamp) {
    change([&stamp](Kit& kit) {
        kit.stamp = std::move(stamp);
        kit.ink = kArt;
        if (kit.tool == ToolId::Eraser || (!usesInk(kit.tool) && kit.tool != ToolId::PlaceTile))
            kit.tool = ToolId::Brush;
    });
}

} // namespace wallsnap
