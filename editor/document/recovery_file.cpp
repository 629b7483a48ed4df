#include "recovery_file.h"

#include "errors.h"
#include "tmx_reader.h"
#include "tmx_writer.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace wallsnap {

namespace {

constexpr int kRecoveryFormat = 1;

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

LongWork recoveryWriter(Document& document, const QString& file) {
    const Level& level = document.committed();
    QJsonObject stamps{{document.path(), stampText(document.stamp())}};
    for (const Shared<Tileset>& tileset : document.tilesetFiles().unsaved(level))
        stamps[qs(tileset->path)] = stampText(document.tilesetFiles().stampOf(tileset->path));
    const QJsonObject header{{"format", kRecoveryFormat},
                             {"stamps", stamps},
                             {"name", document.name()},
                             {"path", document.path()},
                             {"folder", qs(level.folder)}};
    return [file, header, level, tilesets = document.tilesetFiles().unsaved(level)](Progress*) {
        writeRecovery(file, header, level, tilesets);
    };
}

QString nameInRecovery(const QString& file) {
    return headerOf(file)["name"].toString(QFileInfo(file).fileName());
}

std::unique_ptr<Document> readRecovery(const QString& recovery) {
    const DiskFiles files(BuiltInImage::AlwaysThere);
    const std::string name = recovery.toStdString();
    const QJsonObject header = headerOf(recovery);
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
    auto document = std::make_unique<Document>(interpret(std::move(level)), overtaken ? QString() : path,
                                               overtaken ? QObject::tr("%1 (recovered)").arg(nameInRecovery(recovery))
                                                         : nameInRecovery(recovery));
    const QJsonObject tilesets = header["tilesets"].toObject();
    document->apply(QObject::tr("Recover Tilesets"), [&](Level& edited) {
        for (TilesetUse& use : edited.tilesets)
            if (const QJsonValue text = tilesets[qs(use.tileset->path)]; text.isString())
                use.tileset = Library(files).parseTileset(text.toString().toStdString(), use.tileset->path);
    });
    for (const Shared<Tileset>& tileset : document->tilesetFiles().unsaved(document->level()))
        if (changedSince(qs(tileset->path)))
            document->tilesetFiles().stampOf(tileset->path) = {};
    document->history().resetClean();
    return document;
}

} // namespace wallsnap
