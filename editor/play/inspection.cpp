#include "inspection.h"

#include "paths.h"

#include <QFileInfo>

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
            std::map<QString, bool> existing;
            const PathTest exists = [&existing](const std::string& path) {
                const auto [entry, isNew] = existing.try_emplace(qs(path));
                if (isNew)
                    entry->second = QFileInfo::exists(qs(path));
                return entry->second;
            };
            Report report = check_(meaning, {.progress = progress}, exists);
            return [this, report = std::move(report), existing = std::move(existing)]() mutable {
                watch(existing);
                finishCheck(std::move(report), {});
            };
        };
}

void Inspection::watch(const std::map<QString, bool>& existing) {
    if (existing.empty()) {
        watcher_.reset();
        return;
    }
    if (!watcher_)
        watcher_ = std::make_unique<Watcher>();
    std::set<QString> files;
    for (const auto& entry : existing)
        if (!isResource(entry.first))
            files.insert(entry.first);
    watcher_->watch(files);
    watcher_->disconnect(this);
    connect(watcher_.get(), &Watcher::stirred, this, [this, existing] {
        if (std::ranges::any_of(existing,
                                [](const auto& entry) { return QFileInfo::exists(entry.first) != entry.second; }))
            checker_.request();
    });
    watcher_->stir(); // One may have come or gone since it was looked for.
}

void Inspection::finishCheck(Report report, QString failure) {
    report_ = std::move(report);
    failure_ = std::move(failure);
    current_ = true;
    ++revision_;
    emit changed();
}

QString Inspection::awaitedFile() const {
    const auto found = std::ranges::find_if(report_.problems, &Problem::hidesMeaning);
    if (found == report_.problems.end())
        return {};
    return found->missingFile.empty() ? tr("a part of the Tiled project") : qs(fileNameOf(found->missingFile));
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
