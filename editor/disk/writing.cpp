#include "writing.h"

#include "errors.h"
#include "images.h"
#include "level_limits.h"
#include "paths.h"
#include "png_writer.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSet>

#include <filesystem>

namespace wallsnap {

namespace {

[[noreturn]] void refuseWriting(const QString& path, const QString& cause) {
    throw FileError(path.toStdString(), "cannot be written: " + cause.toStdString());
}

bool isSameFile(const QString& a, const QString& b) {
    std::error_code error;
    return std::filesystem::equivalent(QFileInfo(a).filesystemFilePath(), QFileInfo(realPathOf(b)).filesystemFilePath(),
                                       error);
}

/// Each quoted text in a file that could not be read as XML, as it stands and without JSON's or XML's escapes.
QSet<QString> quotedTextsIn(const QString& file) {
    static const QRegularExpression kQuoted(R"re("((?:[^"\\\n]++|\\.)++)"|'([^'"\n]++)')re");
    QFile in(file);
    QSet<QString> texts;
    if (!QFileInfo(file).isFile() || in.size() > limits::kFileBytes || !in.open(QIODevice::ReadOnly))
        return texts;
    for (const QRegularExpressionMatch& match : kQuoted.globalMatch(QString::fromUtf8(in.readAll())))
        if (QString text = match.captured(match.lastCapturedIndex()); text.contains('.'))
            texts << QJsonDocument::fromJson("[\"" + text.toUtf8() + "\"]")[0].toString() << text.replace("&amp;", "&");
    return texts;
}

/// Whether such a file seems to name `target`, by itself or through the tilesets and templates that it names.
bool leadsTo(const QString& file, const QString& target, QSet<QString>& seen) {
    const QStringList nested{"tmx", "tsx", "tsj", "tx", "tj", "json"};
    if (seen.contains(realPathOf(file)))
        return false;
    seen.insert(realPathOf(file));
    return std::ranges::any_of(quotedTextsIn(file), [&](const QString& text) {
        const QString named = qs(resolvePath(folderOf(file.toStdString()), text.toStdString()));
        return isSameFile(target, named) ||
               (nested.contains(QFileInfo(named).suffix(), Qt::CaseInsensitive) && leadsTo(named, target, seen));
    });
}

} // namespace

void writeFile(const QString& path, const Producer& produce) {
    if (!QFileInfo(path).dir().exists())
        refuseWriting(path, QObject::tr("its folder does not exist"));
    QSaveFile file(realPathOf(path));
    if (!file.open(QIODevice::WriteOnly))
        refuseWriting(path, file.errorString());
    produce([&](std::string_view piece) {
        // Qt 6.4's commit() misses an error in its last flush, so nothing is left in the buffer.
        if (file.write(piece.data(), static_cast<qint64>(piece.size())) != static_cast<qint64>(piece.size()) ||
            !file.flush())
            refuseWriting(path, file.errorString());
    });
    if (!file.commit())
        refuseWriting(path, file.errorString());
}

void writeFile(const QString& path, std::string_view bytes) {
    writeFile(path, [bytes](const Sink& sink) { sink(bytes); });
}

void restoreFolderOf(const QString& path) {
    QFileInfo(path).dir().mkpath(".");
}

Producer pngOf(QImage image) {
    image.convertTo(QImage::Format_RGBA8888);
    return [image](const Sink& sink) {
        writePng({image.constBits(), static_cast<std::size_t>(image.sizeInBytes())},
                 static_cast<std::uint32_t>(image.width()), sink);
    };
}

void Guard::protect(const QString& path, std::string why) {
    wards_.push_back({path, std::move(why)});
}

void Guard::protectFilesOf(const Level& level, const std::string& why) {
    if (level.game)
        protect(qs(level.game->path), why);
    if (level.project)
        for (const auto& file : level.project->files)
            protect(qs(file.first), why);
    for (const Dependency& file : dependenciesOf(level))
        wards_.push_back(
            {qs(file.path), why, file.kind == Dependency::Kind::Image ? isMapAsImage(file.path) : file.missing});
}

std::string Guard::objectionTo(const QString& path) const {
    const QFileInfo target(realPathOf(path));
    if (!target.exists())
        return {};
    QSet<QString> seen;
    for (const Ward& ward : wards_)
        if (isSameFile(target.filePath(), ward.path) || (ward.isUnread && leadsTo(ward.path, target.filePath(), seen)))
            return ward.why;
    return {};
}

void Guard::require(const QString& path) const {
    if (const std::string why = objectionTo(path); !why.empty())
        throw FileError(path.toStdString(), "not written: " + why + "; choose another name");
}

void Guard::write(const QString& path, const Producer& produce) const {
    require(path);
    writeFile(path, produce);
}

FileVersion Guard::replace(const QString& path, const std::optional<FileVersion>& expected,
                           const Producer& produce) const {
    QCryptographicHash hash(FileVersion::kHash);
    write(path, [&](const Sink& sink) {
        produce([&](std::string_view piece) {
            hash.addData(QByteArrayView(piece));
            sink(piece);
        });
        if (expected && FileVersion::now(path, *expected) != *expected)
            throw FileError(path.toStdString(), "not written: another program has just changed it; try again");
    });
    return {hash.result(), FileStamp::of(path)};
}

} // namespace wallsnap
