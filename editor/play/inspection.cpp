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
    const std::vector<sim::Character>& characters = cast.scene.characters;
    std::size_t index = cast.indexOf(subject_).value_or(characters.size());
    if (index == characters.size() || characters[index].role == sim::Role::Goal)
        index = cast.first(sim::Role::Hero).value_or(characters.size());
    reacher_.cancel();
    if (!wantsReach_ || index == characters.size())
        reach_ = nullptr;
    else if (document_.level().extent.count() <= kInstantCells) // In the same frame as the stroke.
        reach_ = share(reachOf(document_.terrain(), characters[index]));
    else
        reacher_.start([level = document_.level(), character = characters[index]](Progress* progress) {
            return reachOf(terrainOf(level, progress), character);
        });
}

} // namespace wallsnap
