#include "map_files.h"

#include "tmx_reader.h"

#include <QFileInfo>

namespace wallsnap {

std::string realFileAt(const std::string& path) {
    return QFileInfo(qs(path)).isFile() ? realPathOf(qs(path)).toStdString() : std::string();
}

Interpretation readMeaning(const QString& path, const Files& files, Progress* progress) {
    Level level = readLevel(DiskFiles().read(path.toStdString()), path, files, progress, OnDamage::Refuse);
    requireOrthogonal(level, path.toStdString());
    return interpret(std::move(level), standardRules(), progress);
}

MapSource savedMaps(const Files& files, Progress* progress) {
    return {realFileAt, [&files, progress](const std::string& file) { return readMeaning(qs(file), files, progress); }};
}

} // namespace wallsnap
