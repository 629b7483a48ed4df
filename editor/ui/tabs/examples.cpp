#include "examples.h"

#include "disk.h"
#include "references.h"
#include "writing.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace wallsnap {

std::vector<Example> examples() {
    return {{":/examples/dungeon.tmx", QObject::tr("Dungeon")},
            {":/examples/adventure/yard.tmx", QObject::tr("Adventure"), {"cellar.tmx", "vault.tmx"}},
            {":/examples/cliffs.tmx", QObject::tr("Cliffs")},
            {":/examples/orchard.tmx", QObject::tr("Orchard")},
            {":/examples/bricks.tmx", QObject::tr("Brick Breaker")},
            {":/examples/classic-faults.tmx", QObject::tr("Faults of the Classic Method")}};
}

QString copyOfExample(const Example& example) {
    const auto copyOf = [](const QString& file) {
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + file.mid(1);
    };
    QStringList files{example.file};
    for (const QString& other : example.others)
        files.append(QFileInfo(example.file).path() + "/" + other);
    for (const QString& map : QStringList(files))
        for (const Dependency& each : dependenciesOf(loadLevel(map)))
            files.append(qs(each.path));
    for (const QString& file : files) {
        if (QFileInfo::exists(copyOf(file)) || !QFileInfo::exists(file))
            continue;
        restoreFolderOf(copyOf(file));
        writeFile(copyOf(file), DiskFiles().read(file.toStdString()));
    }
    return copyOf(example.file);
}

} // namespace wallsnap
