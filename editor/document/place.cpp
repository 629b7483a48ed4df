#include "place.h"

#include "disk.h"
#include "tmx_reader.h"

#include <QFileInfo>

namespace wallsnap {

Opened openLevel(const QString& path, Progress* progress, OnDamage onDamage) {
    const FileStamp stamp = FileStamp::of(path);
    std::string bytes = DiskFiles().read(path.toStdString());
    const FileVersion version = FileVersion::of(bytes, stamp);
    Level level = readLevel(std::move(bytes), path, DiskFiles(BuiltInImage::AlwaysThere), progress, onDamage);
    requireOrthogonal(level, path.toStdString());
    const Place place =
        isResource(path)
            ? Place{}
            : Place{realPathOf(path), level.folder, version, {}, QFileInfo(path).absoluteFilePath(), syntaxOf(level)};
    return {interpret(std::move(level), standardRules(), progress), place};
}

EarlyRead::EarlyRead(const QString& path) : path_(path) {
    constexpr qint64 kMostBytes = 1 << 20;
    if (const QFileInfo file(path); !file.isFile() || file.size() > kMostBytes)
        return;
    result_ = std::async(std::launch::async, [path] {
        Opened opened = openLevel(path);
        for (const Dependency& file : dependenciesOf(opened.meaning.level()))
            if (file.kind == Dependency::Kind::Image && !file.missing && !isMapAsImage(file.path))
                opened.images[realPathOf(qs(file.path)).toStdString()].look(file.path);
        return opened;
    });
}

std::optional<Opened> EarlyRead::take(const QString& path) {
    return path == path_ && result_.valid() ? std::optional(result_.get()) : std::nullopt;
}

} // namespace wallsnap
