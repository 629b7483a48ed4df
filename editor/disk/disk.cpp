#include "disk.h"

#include "class_defaults.h"
#include "collision_art.h"
#include "collision_layer.h"
#include "errors.h"
#include "level_limits.h"
#include "paths.h"
#include "project_file.h"
#include "tmx_reader.h"

#include <QDir>
#include <QFileInfo>

#include <filesystem>

namespace wallsnap {

std::string storable(QString text) {
    return text.removeIf([](QChar c) { return (c < u' ' && c != u'\n' && c != u'\t') || c.unicode() >= 0xFFFE; })
        .toStdString();
}

bool DiskFiles::exists(const std::string& path) const {
    return QFileInfo(qs(path)).isFile();
}

std::string DiskFiles::read(const std::string& path) const {
    constexpr qint64 kPieceBytes = 1 << 16;
    QFile file(qs(path));
    if (QFileInfo(file).isDir())
        throw FileError(path, "this is a folder, not a file");
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(path, "cannot be read: " + file.errorString().toStdString());
    std::string bytes;
    // A pipe has no size, so go on until nothing more comes.
    for (qint64 wanted = file.size() + 1;; wanted = kPieceBytes) {
        const auto held = static_cast<qint64>(bytes.size());
        if (std::max(held, file.size()) > limits::kFileBytes)
            throw FileError(path,
                            "the file is larger than " + std::to_string(limits::kFileBytes >> 20) + " MiB, the limit");
        bytes.resize(static_cast<std::size_t>(held + wanted));
        const qint64 got = file.read(bytes.data() + held, wanted);
        if (got < 0)
            throw FileError(path, "cannot be read: " + file.errorString().toStdString());
        bytes.resize(static_cast<std::size_t>(held + got));
        if (got < wanted && file.atEnd())
            return bytes;
    }
}

std::vector<std::string> DiskFiles::projectsIn(const std::string& folder) const {
    std::vector<std::string> paths;
    for (const QString& name :
         QDir(qs(folder))
             .entryList({"*" + qs(kProjectEnding)}, QDir::Files | QDir::Hidden | QDir::CaseSensitive, QDir::Name))
        paths.push_back(resolvePath(folder, name.toStdString()));
    return paths;
}

Measured DiskFiles::measureImage(const std::string& path) const {
    if (path.starts_with("data:") || exists(path))
        return measureImageAt(path, check_);
    const std::optional<PixelSize> tile = collisionImageTileSize(path);
    if (!tile || (builtIn_ == BuiltInImage::FromDisk && !isResource(qs(path))))
        return {};
    const QSize size = collisionImage(*tile).size();
    return {PixelSize{size.width(), size.height()}};
}

QString realPathOf(const QString& file) {
    namespace fs = std::filesystem;
    constexpr int kMostLinks = 40;
    if (file.isEmpty() || isResource(file))
        return file;
    std::error_code error;
    fs::path path = fs::absolute(QFileInfo(file).filesystemFilePath(), error);
    // One pass stops following links at the first part that does not exist, and leaves a link that leads nowhere.
    for (int pass = 0; pass < kMostLinks; ++pass) {
        fs::path next = fs::weakly_canonical(path, error);
        if (error)
            next = path.lexically_normal();
        if (fs::is_symlink(next, error))
            next = next.parent_path() / fs::read_symlink(next, error);
        if (std::exchange(path, next) == next)
            break;
    }
    return QFileInfo(path).filePath();
}

std::string realFolderOf(const QString& file) {
    return QFileInfo(realPathOf(file)).path().toStdString();
}

QString namedPathOf(const QString& file) {
    return QDir(realPathOf(QFileInfo(file).path())).filePath(QFileInfo(file).fileName());
}

namespace {

Level readWithItsFiles(std::string bytes, const QString& path, const Files& files, Progress* progress,
                       OnDamage onDamage) {
    const std::string name = path.toStdString();
    const std::string besideLink = realPathOf(QFileInfo(path).path()).toStdString();
    if (besideLink == realFolderOf(path))
        return readTmx(std::move(bytes), name, besideLink, files, progress, onDamage);
    // Some tools keep files in a store, under other names, and leave only links where the files belong.
    const auto missingIn = [](const Level& level) {
        return std::ranges::count(dependenciesOf(level), true, &Dependency::missing);
    };
    Level level = readTmx(bytes, name, realFolderOf(path), files, progress, onDamage);
    if (missingIn(level) > 0)
        if (Level linked = readTmx(std::move(bytes), name, besideLink, files, progress, onDamage);
            missingIn(linked) < missingIn(level))
            return linked;
    return level;
}

} // namespace

Level readLevel(std::string bytes, const QString& path, const Files& files, Progress* progress, OnDamage onDamage) {
    Level level = readWithItsFiles(std::move(bytes), path, files, progress, onDamage);
    try {
        const Surroundings around = isResource(path) ? Surroundings{} : surroundingsOf(level.folder, files);
        level.game = around.game;
        level.project = around.project;
        typeClassMembers(level);
    } catch (const FileError&) {
        if (onDamage == OnDamage::Refuse)
            throw;
    }
    return level;
}

Level loadLevel(const QString& path, const Files& files) {
    return readLevel(files.read(path.toStdString()), path, files, nullptr, OnDamage::Refuse);
}

} // namespace wallsnap
