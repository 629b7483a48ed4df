#include "inspection.h"

#include "paths.h"

namespace wallsnap {

Inspection::Inspection(const Document& document, Checker checker)
    : document_(document), check_(std::move(checker)),
      checker_([this] { return checkWork(); }, [this](const QString& why) { finishCheck({}, why); }),
      reacher_([this] { return reachWork(); }, [this](const QString&) { showReach(nullptr); }) {
    connect(&document, &Document::edited, this, [this] {
        checker_.request(kPauseBetweenStrokes);
        if (std::exchange(current_, false))
            emit changed();
    });
    connect(&document, &Document::changed, this, &Inspection::findReach);
    checker_.request();
}

Background::Work Inspection::checkWork() {
    for (const Trouble& trouble : document_.troubles()) // What is shown of such a file is not what a game would get.
        if (trouble.kind == Trouble::Kind::Damaged)
            throw std::runtime_error(tr("%1 cannot be read.").arg(qs(fileNameOf(trouble.path))).toStdString());
    return
        [this, level = document_.committed(), shown = document_.meaning()](Progress* progress) -> Background::Delivery {
            Interpretation meaning = shown; // It may be the preview of a drag, which is not what is checked.
            reinterpret(meaning, level);
            return [this, report = check_(meaning, {.progress = progress})]() mutable {
                finishCheck(std::move(report), {});
            };
        };
}

void Inspection::finishCheck(Report report, QString failure) {
    report_ = std::move(report);
    if (!awaitedFile().isEmpty())
        report_.route.reset();
    failure_ = std::move(failure);
    current_ = true;
    ++revision_;
    emit changed();
}

QString Inspection::awaitedFile() const {
    const auto found = std::ranges::find_if(report_.problems, &Problem::hidesMeaning);
    return found != report_.problems.end() ? qs(fileNameOf(found->missingFile)) : QString();
}

void Inspection::setWantsReach(bool wanted) {
    if (std::exchange(wantsReach_, wanted) != wanted)
        findReach();
}

void Inspection::setSubject(Key character) {
    subject_ = character;
    findReach();
}

const sim::Character* Inspection::subject() const {
    const Cast& cast = document_.cast();
    std::optional<std::size_t> index = cast.indexOf(subject_);
    if (!index || cast.scene.characters[*index].role == sim::Role::Goal)
        index = cast.first(sim::Role::Hero);
    return index ? &cast.scene.characters[*index] : nullptr;
}

void Inspection::findReach() {

    reacher_.cancel();
    if (!wantsReach_ || subject() == nullptr)
        reach_ = nullptr;
    else if (!document_.isLarge()) // In the same frame as the stroke.
        reach_ = share(reachOf(document_.terrain(), *subject()));
    else
        reacher_.request(kPauseBetweenStrokes);
}

Background::Work Inspection::reachWork() {
    return [this, meaning = document_.meaning(), character = *subject()](Progress*) -> Background::Delivery {
        return [this, reach = share(reachOf(meaning.terrain(), character))] { showReach(reach); };
    };
}

void Inspection::showReach(Shared<Reach> reach) {
    reach_ = std::move(reach);
    emit changed();
}

} // namespace wallsnap
