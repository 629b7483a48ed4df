#include "recovery.h"

#include "recovery_file.h"

#include <QDir>
#include <QUuid>

namespace wallsnap {

namespace {

QString uniqueName() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace

Recovery::Recovery(QString root, std::chrono::milliseconds delay)
    : root_(std::move(root)), folder_(root_ + "/" + uniqueName()), lock_(folder_ + ".lock"), delay_(delay),
      writer_([this] { return writeStale(); },
              [this](const QString& why) {
                  Failures all;
                  for (const auto& entry : wards_)
                      all[entry.second.file] = why;
                  finishWriting(all);
              }) {
    lock_.setStaleLockTime(0); // Stale only when its process is gone, however old it is.
    claimFolder();
}

Recovery::~Recovery() {
    writer_.stop();
    removeDoomed();
    QDir().rmdir(folder_); // Only if it is empty: work that nobody decided about is offered again.
}

QString Recovery::newFileName() const {
    return folder_ + "/" + uniqueName() + ".recovery";
}

void Recovery::claimFolder() {
    if (lock_.isLocked() && !QFile::exists(lock_.fileName()))
        lock_.unlock();
    // The lock comes first: another copy takes a folder without one for abandoned.
    if (QDir().mkpath(root_) && (lock_.isLocked() || lock_.tryLock()))
        QDir().mkpath(folder_);
}

void Recovery::protect(Document& document) {
    wards_[&document].file = newFileName();
    for (const auto signal : {&Document::edited, &Document::fileStateChanged})
        connect(&document, signal, this, [this, &document] { note(document); });
    connect(&document, &QObject::destroyed, this, [this, key = &document] { wards_.erase(key); });
}

void Recovery::protect(Document& document, const Orphan& orphan) {
    if (!wards_.contains(&document))
        protect(document);
    wards_[&document].inherited = orphan.file;
    note(document);
}

void Recovery::forget(Document& document) {
    document.disconnect(this);
    if (const auto ward = wards_.extract(&document))
        doomed_ << ward.mapped().file << ward.mapped().inherited;
    if (!writer_.isRunning())
        removeDoomed();
}

void Recovery::note(Document& document) {
    wards_[&document].stale = true;
    schedule();
}

void Recovery::schedule() {
    constexpr int kMostDoublings = 3;
    // Never put off or cancelled, or steady painting would not be written.
    if (!writer_.isRunning() && !writer_.isWaiting() &&
        std::ranges::any_of(wards_, [](const auto& entry) { return entry.second.stale; }))
        writer_.request(delay_ * (1 << std::clamp(failedRounds_ - 1, 0, kMostDoublings)));
}

Background::Work Recovery::writeStale() {
    claimFolder();
    std::map<QString, LongWork> writers;
    for (auto& [document, ward] : wards_) {
        if (!std::exchange(ward.stale, false))
            continue;
        if (document->isModified())
            writers[ward.file] = recoveryWriter(*document, ward.file);
        else
            doomed_ << ward.file << std::exchange(ward.inherited, {});
    }
    removeDoomed();
    return [this, writers](Progress* progress) -> Background::Delivery {
        Failures failures;
        for (const auto& entry : writers)
            failures[entry.first] = failureOf([&] { entry.second(progress); });
        return [this, failures] { finishWriting(failures); };
    };
}

void Recovery::finishWriting(const Failures& failures) {
    QString why;
    for (auto& [document, ward] : wards_) {
        const auto tried = failures.find(ward.file);
        if (tried != failures.end() && tried->second.isEmpty()) {
            doomed_ << std::exchange(ward.inherited, {});
        } else if (tried != failures.end()) {
            why = tried->second;
            ward.stale = true;
        }
    }
    removeDoomed();
    failedRounds_ = why.isEmpty() ? 0 : failedRounds_ + 1;
    schedule();
    if (failedRounds_ == 1)
        emit failed(why);
}

void Recovery::removeDoomed() {
    for (const QString& file : std::exchange(doomed_, {}))
        if (!file.isEmpty())
            QFile::remove(file);
}

std::vector<Orphan> Recovery::adoptOrphans() {
    std::vector<Orphan> orphans;
    for (const QFileInfo& folder : QDir(root_).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QLockFile lock(folder.filePath() + ".lock");
        lock.setStaleLockTime(0);
        // On a full disk no lock can be made, and no file moved. The work is then offered from where it lies.
        if (folder.filePath() == folder_ || (!lock.tryLock() && lock.error() == QLockFile::LockFailedError))
            continue;
        bool allMoved = true;
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({"*.recovery"}, QDir::Files)) {
            Orphan& orphan =
                orphans.emplace_back(Orphan{newFileName(), nameInRecovery(file.filePath()), file.lastModified()});
            if (!QDir().rename(file.filePath(), orphan.file)) {
                orphan.file = file.filePath();
                allMoved = false;
            }
        }
        if (allMoved) // What is left are the halves of writes that were cut short.
            QDir(folder.filePath()).removeRecursively();
    }
    return orphans;
}

void Recovery::discard(const Orphan& orphan) {
    QFile::remove(orphan.file);
}

} // namespace wallsnap
