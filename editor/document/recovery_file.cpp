#include "recovery_file.h"

#include "errors.h"
#include "readable_map.h"
#include "tmx_reader.h"
#include "writing.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace wallsnap {

// The line has `format`, `name`, `path`, `folder`, and in `tilesets` the edited text of each tileset by its path.
// Release 1 then has `stamps`, the time and size of each file when the work began. Later ones have `digest` for the
// map, `openedAs`, `json` for the syntax of its file, `bases` with the text that each tileset's edits began from, and
// in `contested` its tiles with a conflict.
namespace {

constexpr int kRecoveryFormat = 1;

QJsonObject headerOf(const QString& file) {
    QFile in(file);
    return in.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(in.readLine()).object() : QJsonObject();
}

bool hasStampIn(const QJsonObject& header, const QString& file) {
    const FileStamp stamp = FileStamp::of(file);
    return header["stamps"][file] == QString("%1 %2").arg(stamp.modified.toMSecsSinceEpoch()).arg(stamp.size);
}

/// None if the map's file is not the one that this work began from, since saving over it must be a choice.
Place placeIn(const QJsonObject& header) {
    const QString path = header["path"].toString();
    const FileVersion now = FileVersion::now(path, {});
    const bool hasDigest = header.contains("digest");
    const bool unchanged = hasDigest ? header["digest"] == QString(now.digest.toHex()) : hasStampIn(header, path);
    if (path.isEmpty() || (now.exists() && !unchanged))
        return {};
    // In release 1 the folder may be one that the map was saved away from.
    return {realPathOf(path),
            hasDigest ? header["folder"].toString().toStdString() : realFolderOf(path),
            now,
            {},
            header["openedAs"].toString(path),
            header["json"].toBool() ? MapSyntax::Json : MapSyntax::Tmx};
}

} // namespace

LongWork recoveryWriter(const Document& document, const QString& file) {
    QJsonObject tilesets;
    QJsonObject bases;
    QJsonObject contested;
    for (const TilesetWork& work : document.store().workOf(document.author())) {
        tilesets[qs(work.path)] = qs(work.after);
        bases[qs(work.path)] = qs(work.before.value_or(""));
        QJsonArray tiles;
        for (const int tile : work.contested.value_or(std::set<int>()))
            tiles.append(tile);
        contested[qs(work.path)] = tiles;
    }
    const Level& level = document.committed();
    const QJsonObject header{{"format", kRecoveryFormat},
                             {"name", document.name()},
                             {"path", document.path()},
                             {"folder", qs(level.folder)},
                             {"openedAs", document.place().openedAs},
                             {"digest", QString(document.place().version.digest.toHex())},
                             {"json", document.place().syntax == MapSyntax::Json},
                             {"tilesets", tilesets},
                             {"bases", bases},
                             {"contested", contested}};
    return [file, level,
            line = QJsonDocument(header).toJson(QJsonDocument::Compact).toStdString() + "\n"](Progress* progress) {
        const auto store = [&](const Producer& produce) {
            writeFile(file, [&](const Sink& sink) {
                sink(line);
                produce(sink);
            });
        };
        (void)writeReadableMap(level, syntaxOf(level), {.folder = level.folder, .progress = progress},
                               Compressing::Allowed, store, limits::kFileBytes - std::ssize(line));
    };
}

QString nameInRecovery(const QString& file) {
    return headerOf(file)["name"].toString(QFileInfo(file).fileName());
}

std::unique_ptr<Document> readRecovery(const QString& file, Store& store) {
    const DiskFiles files(BuiltInImage::AlwaysThere);
    const QJsonObject header = headerOf(file);
    if (header["format"].toInt() != kRecoveryFormat)
        throw FileError(file.toStdString(), "this is damaged, or comes from a newer Wallsnap");
    std::string bytes = files.read(file.toStdString());
    bytes.erase(0, bytes.find('\n') + 1);
    Level level = readTmx(std::move(bytes), file.toStdString(), header["folder"].toString().toStdString(), files,
                          nullptr, OnDamage::CountAsMissing);

    const Place place = placeIn(header);
    const bool overtaken = place.file.isEmpty() && !header["path"].toString().isEmpty();
    auto document = std::make_unique<Document>(store, interpret(std::move(level)), place,
                                               overtaken ? QObject::tr("%1 (recovered)").arg(nameInRecovery(file))
                                                         : nameInRecovery(file));
    document->markUnsaved();
    const QJsonObject tilesets = header["tilesets"].toObject();
    for (const QString& path : tilesets.keys()) {
        const QJsonValue base = header["bases"][path];
        std::set<int> contested;
        for (const auto tile : header["contested"][path].toArray())
            contested.insert(tile.toInt());
        store.recover({path.toStdString(),
                       base.isString() ? std::optional(base.toString().toStdString()) : std::nullopt,
                       tilesets[path].toString().toStdString(),
                       base.isString() || hasStampIn(header, path) ? std::optional(contested) : std::nullopt},
                      document->author());
    }
    return document;
}

} // namespace wallsnap
