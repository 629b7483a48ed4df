#include "motion_preview.h"

#include "links.h"
#include "text.h"

namespace wallsnap {

MotionPreview::MotionPreview(Workbench& bench, Show show, QObject* parent)
    : QObject(parent), bench_(bench), show_(std::move(show)) {
    timer_.setObjectName("motionPreview");
    timer_.setInterval(1000 / sim::kTicksPerSecond);
    connect(&timer_, &QTimer::timeout, this, &MotionPreview::advance);
    connect(&bench, &Workbench::objectsChosen, this, &MotionPreview::restart);
    connect(&bench.document(), &Document::edited, this, &MotionPreview::restart);
}

void MotionPreview::restart() {
    constexpr std::size_t kMostSelected = 16;
    constexpr std::int64_t kMostTicks = std::int64_t{20} * sim::kTicksPerSecond;
    const Cast& cast = bench_.document().cast();
    const bool anythingMoves = !cast.movers.empty() || std::ranges::any_of(cast.parts, [](const sim::Part& each) {
        return each.rail.moves();
    }) || std::ranges::any_of(cast.things, [](const Thing& each) { return each.rail.moves(); });
    const std::vector<Key>& selected = bench_.selectedObjects();
    moving_.clear();
    if (anythingMoves && selected.size() <= kMostSelected && showsObjects(bench_.kit().tool)) {
        moving_ = selected;
        for (const Link& link : linksOf(bench_.level()))
            if (equalsIgnoringCase(link.property, "path") && std::ranges::count(selected, link.to.object->key) > 0)
                moving_.push_back(link.from.object->key);
    }
    ticks_ = 0;
    for (const Key key : moving_)
        if (const sim::Rail* rail = cast.railOf(key))
            ticks_ = std::max(ticks_, std::min(rail->period(), kMostTicks));
    clock_.start();
    if (ticks_ > 0)
        timer_.start();
}

void MotionPreview::advance() {
    const std::int64_t tick = clock_.elapsed() * sim::kTicksPerSecond / 1000;
    if (tick >= ticks_)
        timer_.stop();
    show_(moving_, tick < ticks_ ? std::optional(static_cast<int>(tick)) : std::nullopt);
}

} // namespace wallsnap
