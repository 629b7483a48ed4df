#include "recovery.h"

#include "errors.h"
#include "tmx_reader.h"
#include "tmx_writer.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

// A recovery file is one line of JSON, then the map as TMX. One file, so that it is replaced whole or not at all.
namespace wallsnap {
namespace {

constexpr int kRecoveryFormat = 1;

QString uniqueName() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString stampText(const FileStamp& stamp) {
    return QString("%1 %2").arg(stamp.modified.toMSecsSinceEpoch()).arg(stamp.size);
}

QJsonObject headerOf(const QString& file) {
    QFile in(file);
    return in.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(in.readLine()).object() : QJsonObject();
}

void writeRecovery(const QString& file, QJsonObject header, const Level& level,
                   const std::vector<Shared<Tileset>>& tilesets) {
    QJsonObject edited;
    for (const Shared<Tileset>& tileset : tilesets)
        edited[qs(tileset->path)] = qs(tsxToString(*tileset));
    header["tilesets"] = edited;
    writeFile(file, [&](const Sink& sink) {
        sink(QJsonDocument(header).toJson(QJsonDocument::Compact).toStdString() + "\n");
        writeTmx(level, {level.folder}, sink);
    });
}

} // namespace

Recovery::Recovery(QString root, int delayMs)
    : root_(std::move(root)), folder_(root_ + "/" + uniqueName()), lock_(folder_ + ".lock") {
    QDir().mkpath(root_);
    lock_.setStaleLockTime(0); // Stale only when its process is gone, however old it is.
    // The lock comes first: another copy takes a folder without one for abandoned.
    if (lock_.tryLock())
        QDir().mkpath(folder_);
    delay_.setSingleShot(true);
    delay_.setInterval(delayMs);
    connect(&delay_, &QTimer::timeout, this, &Recovery::writeStale);
}

Recovery::~Recovery() {
    writer_.waitForDone();
    QDir().rmdir(folder_); // Only if it is empty: work that nobody decided about is offered again.
}

QString Recovery::newFileName() const {
    return folder_ + "/" + uniqueName() + ".recovery";
}

void Recovery::protect(Document& document) {
    watch(document, newFileName());
}

void Recovery::protect(Document& document, const Orphan& orphan) {
    forget(document);
    watch(document, orphan.file);
}

void Recovery::watch(Document& document, const QString& file) {
    wards_[&document] = {file, false};
    const auto note = [this, &document] {
        wards_[&document].stale = true;
        if (!delay_.isActive()) // Not restarted, or steady painting would never be written.
            delay_.start();
    };
    connect(&document, &Document::edited, this, note);
    connect(&document, &Document::fileStateChanged, this, note);
    connect(&document, &QObject::destroyed, this, [this, key = &document] { wards_.erase(key); });
}

void Recovery::forget(Document& document) {
    document.disconnect(this);
    if (const auto ward = wards_.extract(&document))
        writer_.start([file = ward.mapped().file] { QFile::remove(file); });
}

void Recovery::writeStale() {
    if (writer_.isBusy()) {
        delay_.start();
        return;
    }
    for (auto& [document, ward] : wards_) {
        if (!std::exchange(ward.stale, false))
            continue;
        if (!document->isModified()) {
            writer_.start([file = ward.file] { QFile::remove(file); });
            continue;
        }
        const Level& level = document->committed();
        QJsonObject stamps{{document->path(), stampText(document->stamp())}};
        for (const Shared<Tileset>& tileset : document->tilesetFiles().unsaved(level))
            stamps[qs(tileset->path)] = stampText(document->tilesetFiles().stampOf(tileset->path));
        const QJsonObject header{{"format", kRecoveryFormat},
                                 {"stamps", stamps},
                                 {"name", document->name()},
                                 {"path", document->path()},
                                 {"folder", qs(level.folder)}};
        writer_.start([this, file = ward.file, header, level, tilesets = document->tilesetFiles().unsaved(level)] {
            try {
                writeRecovery(file, header, level, tilesets);
            } catch (const std::exception& error) {
                writer_.reply([this, why = qs(error.what())] { emit failed(why); });
            }
        });
    }
}

std::vector<Orphan> Recovery::adoptOrphans() {
    std::vector<Orphan> orphans;
    for (const QFileInfo& folder : QDir(root_).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QLockFile lock(folder.filePath() + ".lock");
        lock.setStaleLockTime(0);
        if (folder.filePath() == folder_ || !lock.tryLock())
            continue;
        bool allMoved = true;
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({"*.recovery"}, QDir::Files)) {
            const Orphan orphan{newFileName(), headerOf(file.filePath())["name"].toString(file.fileName()),
                                file.lastModified()};
            if (QFile::rename(file.filePath(), orphan.file))
                orphans.push_back(orphan);
            else
                allMoved = false;
        }
        if (allMoved) // What is left are the halves of writes that were cut short.
            QDir(folder.filePath()).removeRecursively();
    }
    return orphans;
}

std::unique_ptr<Document> Recovery::restore(const Orphan& orphan) {
    const DiskFiles files(BuiltInImage::AlwaysThere);
    const std::string name = orphan.file.toStdString();
    const QJsonObject header = headerOf(orphan.file);
    if (header["format"].toInt() != kRecoveryFormat)
        throw FileError(name, "this is damaged, or comes from a newer Wallsnap");
    std::string bytes = files.read(name);
    bytes.erase(0, bytes.find('\n') + 1);
    Level level = readTmx(std::move(bytes), name, header["folder"].toString().toStdString(), files);

    // If the map's file is not the one that this work began from, saving over it must be a choice: the work comes back
    // without a file.
    const QString path = header["path"].toString();
    const auto changedSince = [stamps = header["stamps"].toObject()](const QString& file) {
        return QFileInfo::exists(file) && stamps[file] != stampText(FileStamp::of(file));
    };
    const bool overtaken = changedSince(path);
    auto document = std::make_unique<Document>(Prepared::from(std::move(level)), overtaken ? QString() : path,
                                               overtaken ? tr("%1 (recovered)").arg(orphan.name) : orphan.name);
    const QJsonObject tilesets = header["tilesets"].toObject();
    document->apply(tr("Recover Tilesets"), [&](Level& edited) {
        for (TilesetUse& use : edited.tilesets)
            if (const QJsonValue text = tilesets[qs(use.tileset->path)]; text.isString())
                use.tileset = readTileset(text.toString().toStdString(), use.tileset->path, files);
    });
    for (const Shared<Tileset>& tileset : document->tilesetFiles().unsaved(document->level()))
        if (changedSince(qs(tileset->path)))
            document->tilesetFiles().stampOf(tileset->path) = {};
    document->history().resetClean();
    return document;
}

void Recovery::discard(const Orphan& orphan) {
    QFile::remove(orphan.file);
}

} // namespace wallsnap
