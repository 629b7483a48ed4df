#pragma once

#include "driver.h"

#include <QDirIterator>
#include <QSettings>
#include <QStandardPaths>

namespace wallsnap::test {

/// Into the driver's own folder, with all below it.
inline void copyFolder(const QString& folder, const Driver& ui) {
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString copy = ui.file(QDir(folder).relativeFilePath(files.next()));
        QFileInfo(copy).dir().mkpath(".");
        writeFile(copy, bytesOf(files.filePath()));
    }
}

/// Puts a stored recovery file where a crash would have left it, and accepts the offer.
inline void recover(Driver& ui, const QString& name) {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery/old";
    QDir().mkpath(folder);
    writeFile(folder + "/" + QFileInfo(name).fileName(),
              qs(bytesOf(dataPath(name))).replace("/nowhere", QFileInfo(ui.file("x")).path()).toStdString());
    ui.answerButton("Recover");
    ui.window().start({});
}

inline void adoptSettings(const QString& name) {
    const QSettings stored(dataPath(name), QSettings::IniFormat);
    for (const QString& key : stored.allKeys())
        QSettings().setValue(key, stored.value(key));
}

} // namespace wallsnap::test
