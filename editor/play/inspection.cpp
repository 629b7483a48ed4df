#include "inspection.h"

#include "judgement.h"
#include "paths.h"
#include "side_judgement.h"
#include "side_reach.h"
#include "staged_reach.h"

#include <QFileInfo>

namespace wallsnap {

namespace {

/// A hero's takes in all that the game has. So does that of a map whose hero comes from another.
Shared<Reach> reachIn(const Interpretation& meaning, const std::string& file, std::optional<std::size_t> subject,
                      MapSource source, Progress* progress) {
    Atlas atlas(std::move(source));
    Charts charts(atlas);
    const MapId map = atlas.add(file, meaning);
    const auto ofHero = [&](MapId first, std::size_t hero) {
        return share(hasPlatformers(atlas, first) ? sideReachOf(atlas, first, hero, map, progress)
                                                  : stagedReachOf(charts, first, hero, map, progress));
    };
    if (const std::optional<MapId> home = subject ? std::nullopt : atlas.homeOf(map))
        return ofHero(*home, atlas.cast(*home).first(sim::Role::Hero).value_or(0));
    if (!subject)
        return nullptr;
    const sim::Character& character = meaning.cast().scene.characters[*subject];
    return character.role != sim::Role::Hero || (isPlain(atlas, map) && !meaning.cast().isPlatformer())
               ? share(reachOf(meaning.terrain(), character))
               : ofHero(map, *subject);
}

} // namespace

Inspection::Inspection(const Document& document, const KnownMaps& known, Checker checker)
    : document_(document), known_(known), check_(std::move(checker)),
      checker_([this] { return checkWork(); }, [this](const QString& why) { finishCheck({}, why); }),
      reacher_([this] { return reachWork(); }, [this](const QString&) { showReach(nullptr); }) {
    const auto checkAgain = [this] {
        checker_.request(kPauseBetweenStrokes);
        if (std::exchange(current_, false))
            emit changed();
    };
    connect(&document, &Document::edited, this, checkAgain);
    connect(&known, &KnownMaps::edited, this, [this, checkAgain](const QString& file) {
        // A check that is still running has not said yet which maps it rests on.
        if (file == document_.path() || !(stamps_.contains(file) || (!current_ && document_.cast().hasWarps())))
            return;
        checkAgain();
        findReach();
    });
    connect(&document, &Document::changed, this, &Inspection::findReach);
    checker_.request();
}

Background::Work Inspection::checkWork() {
    for (const Trouble& trouble : document_.troubles()) // What is shown of such a file is not what a game would get.
        if (trouble.kind == Trouble::Kind::Damaged)
            throw std::runtime_error(tr("%1 cannot be read.").arg(qs(fileNameOf(trouble.path))).toStdString());
    return [this, level = document_.committed(), shown = document_.meaning(), file = document_.path().toStdString(),
            maps = known_.snapshotFor(document_)](Progress* progress) -> Background::Delivery {
        Interpretation meaning = shown; // It may be the preview of a drag, which is not what is checked.
        reinterpret(meaning, level);
        Stamps stamps;
        const PathTest exists = [&stamps](const std::string& path) {
            const auto [entry, isNew] = stamps.try_emplace(qs(path));
            if (isNew)
                entry->second = FileStamp::of(qs(path));
            return entry->second.exists();
        };
        Atlas atlas(maps(progress, stamps));
        Charts charts(atlas);
        const MapId map = atlas.add(file, std::move(meaning));
        Report report = check_ ? check_(charts, map, {.progress = progress}, exists)
                               : check(charts, map, Scope::FromHome, {.progress = progress}, exists);
        stamps.erase(qs(file));
        return [this, report = std::move(report), stamps = std::move(stamps)]() mutable {
            watch(std::move(stamps));
            finishCheck(std::move(report), {});
        };
    };
}

void Inspection::watch(Stamps stamps) {
    stamps_ = std::move(stamps);
    if (stamps_.empty()) {
        watcher_.reset();
        return;
    }
    if (!watcher_) {
        watcher_ = std::make_unique<Watcher>();
        connect(watcher_.get(), &Watcher::stirred, this, [this] {
            if (!isAnyStale(stamps_))
                return;
            checker_.request();
            findReach();
        });
    }
    std::set<QString> files;
    for (const auto& entry : stamps_)
        if (!isResource(entry.first))
            files.insert(entry.first);
    watcher_->watch(files);
    watcher_->stir(); // One may have changed since it was looked at.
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

std::optional<std::size_t> Inspection::subject() const {
    const Cast& cast = document_.cast();
    std::optional<std::size_t> index = cast.indexOf(subject_);
    if (!index || cast.scene.characters[*index].role == sim::Role::Goal ||
        (cast.isPlatformer() && cast.scene.characters[*index].role != sim::Role::Hero))
        index = cast.first(sim::Role::Hero);
    return index;
}

void Inspection::findReach() {
    reacher_.cancel();
    const bool hasWarps = document_.cast().hasWarps();
    if (!wantsReach_ || (!subject() && !hasWarps))
        reach_ = nullptr;
    else if (!document_.isLarge() && !hasWarps && !document_.cast().isPlatformer()) // In the same frame as the stroke.
        reach_ = reachIn(document_.meaning(), {}, subject(), {}, nullptr);
    else
        reacher_.request(document_.isLarge() ? kPauseBetweenStrokes : std::chrono::milliseconds());
}

Background::Work Inspection::reachWork() {
    return [this, meaning = document_.meaning(), file = document_.path().toStdString(), character = subject(),
            maps = known_.snapshotFor(document_)](Progress* progress) -> Background::Delivery {
        Stamps ignored;
        return
            [this, reach = reachIn(meaning, file, character, maps(progress, ignored), progress)] { showReach(reach); };
    };
}

void Inspection::showReach(Shared<Reach> reach) {
    reach_ = std::move(reach);
    emit changed();
}

} // namespace wallsnap
