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

} // namespace wallsnap
