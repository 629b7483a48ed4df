#include "map_lists.h"

#include "decoding.h"
#include "disk.h"
#include "errors.h"
#include "json_nodes.h"
#include "world_file.h"

#include <QDir>
#include <QDirIterator>
#include <QSet>

namespace wallsnap {

bool isMapFile(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "json")
        return suffix == "tmx" || suffix == "tmj";
    bool mayBeOne = false;
    try {
        std::string text = narrowed(DiskFiles().read(path.toStdString()));
        mayBeOne =
            text.find("\"layers\"") != std::string::npos &&
            (text.find("\"tilewidth\"") != std::string::npos || text.find("\"compressionlevel\"") != std::string::npos);
        return mayBeOne && elementOfRoot(readJsonText(std::move(text)).root) == "map";
    } catch (const std::runtime_error&) {
        return mayBeOne;
    }
}

QStringList mapsInFolder(const QString& folder, Depth depth, Progress* progress,
                         const std::function<bool(const QString&)>& isMap) {
    QStringList maps;
    for (QDirIterator files(folder, QDir::Files,
                            depth == Depth::AndBelow ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags);
         files.hasNext(); report(progress, 0))
        if (const QString path = files.next(); isMap(path))
            maps.append(path);
    maps.sort();
    // The window suggests such a name for an export, which is no further map of the game.
    const QSet<QString> all(maps.begin(), maps.end());
    maps.removeIf([&all](const QString& path) {
        const QString ending = "-export.tmx";
        const QString stem = path.chopped(std::min(path.size(), ending.size()));
        return path.endsWith(ending) &&
               (all.contains(stem + ".tmx") || all.contains(stem + ".tmj") || all.contains(stem + ".json"));
    });
    return maps;
}

QStringList mapsInWorld(const QString& file) {
    QStringList maps;
    for (const WorldFile::Entry& entry : WorldFile::read(file).entries())
        maps.append(entry.file);
    return maps;
}

} // namespace wallsnap
