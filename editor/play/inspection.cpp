#include "inspection.h"

#include "collision.h"

namespace wallsnap {

Inspection::Inspection(const Document& document)
    : document_(document), checker_([this](Report report) {
          report_ = std::move(report);
          current_ = true;
          ++revision_;
          emit changed();
      }),
      reacher_([this](Reach reach) {
          reach_ = share(std::move(reach));
          emit changed();
      }) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] {
        checker_.start(
            [level = document_.committed()](Progress* progress) { return check(level, {.progress = progress}); });
    });
    connect(&document, &Document::edited, this, [this] {
        checker_.cancel();
        pause_.start(120);
        if (std::exchange(current_, false))
            emit changed();
    });
    connect(&document, &Document::changed, this, &Inspection::findReach);
    pause_.start(0);
}

void Inspection::setWantsReach(bool wanted) {
    if (std::exchange(wantsReach_, wanted) != wanted)
        findReach();
}

void Inspection::setSubject(Key character) {
    subject_ = character;
    findReach();
}

void Inspection::findReach() {
    constexpr std::size_t kInstantCells = std::size_t{512} * 512;
    const Cast& cast = document_.cast();
    std::optional<std::size_t> index = wantsReach_ ? cast.indexOf(subject_) : std::nullopt;
    if (wantsReach_ && (!index || cast.scene.characters[*index].role == sim::Role::Goal))
        index = cast.first(sim::Role::Hero);
    reacher_.cancel();
    if (!index)
        reach_ = nullptr;
    else if (document_.level().extent.count() <= kInstantCells) // In the same frame as the stroke.
        reach_ = share(reachOf(document_.terrain(), cast.scene.characters[*index]));
    else
        reacher_.start([level = document_.level(), character = cast.scene.characters[*index]](Progress* progress) {
            return reachOf(terrainOf(level, progress), character);
        });
}

} // namespace wallsnap
