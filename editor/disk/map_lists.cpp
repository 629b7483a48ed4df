#include "map_lists.h"

#include "decoding.h"
#include "disk.h"
#include "errors.h"
#include "json_nodes.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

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
    return maps;
}

QStringList mapsInWorld(const QString& file) try {
    const JsonValue world = readJsonText(DiskFiles().read(file.toStdString())).root;
    const QDir folder = QFileInfo(file).dir();
    const auto textsOf = [&world](const char* list, const char* key) {
        QStringList texts;
        for (const JsonValue& item : world.find(list) != nullptr ? world.find(list)->parts : std::vector<JsonValue>()) {
            if (item.find(key) == nullptr)
                throw ContentError(item.line, std::string("one of the ") + list + " has no " + key);
            texts.append(qs(item.find(key)->plain()));
        }
        return texts;
    };
    QStringList names = textsOf("maps", "fileName");
    for (const QString& text : textsOf("patterns", "regexp")) {
        const QRegularExpression pattern(text);
        if (!pattern.isValid())
            throw ContentError(0, "the pattern " + text.toStdString() + " is no regular expression");
        names.append(folder.entryList(QDir::Files, QDir::Name).filter(pattern));
    }
    for (QString& name : names)
        name = QDir::cleanPath(folder.filePath(name.replace('\\', '/')));
    names.removeDuplicates();
    return names;
} catch (const ContentError& error) {
    throw FileError(file.toStdString(), error);
}

} // namespace wallsnap
