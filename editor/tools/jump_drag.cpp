#include "tool.h"

#include "arcs.h"

namespace wallsnap {
namespace {

class JumpDrag : public Drag {
public:
    JumpDrag(Workbench& bench, Key hero, const sim::Feel& feel, Point feet, Point top, Point from)
        : bench_(bench), transaction_(bench.document()), hero_(hero), feel_(feel), feet_(feet), top_(top), from_(from) {
    }

    Hint move(const Pointer& pointer) override {
        isMoving_ = isMoving_ || distanceBetween(pointer.position, from_) > pointer.screenPx;
        const Point top = top_ + pointer.position - from_;
        if (isMoving_)
            transaction_.preview([&](Level& level) {
                setFeel(level, {hero_},
                        propertiesFor(jumpThrough(feel_, feet_, {top.x, snapped(bench_, pointer, top).y}), feel_));
            });
        return {.cursor = Qt::SizeAllCursor};
    }

    void finish() override { transaction_.commit(QObject::tr("Change Jump")); }

private:
    Workbench& bench_;
    Transaction transaction_;
    Key hero_;
    sim::Feel feel_;
    Point feet_;
    Point top_;
    Point from_;
    bool isMoving_ = false;
};

} // namespace

std::unique_ptr<Drag> pullJump(Workbench& bench, Key hero, Point feet, const Pointer& pointer) {
    const Cast& cast = bench.document().cast();
    const std::optional<std::size_t> index = cast.indexOf(hero);
    const std::optional<FreeArc> arc = index ? freeArcOf(cast.partOf(*index).feel, feet) : std::nullopt;
    return index && arc
               ? std::make_unique<JumpDrag>(bench, hero, cast.partOf(*index).feel, feet, arc->top, pointer.position)
               : nullptr;
}

} // namespace wallsnap
