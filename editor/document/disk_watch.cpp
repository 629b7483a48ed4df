#include "disk_watch.h"

#include "errors.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace wallsnap {

DiskWatch::DiskWatch(Document& document) : document_(document) {
    settle_.setSingleShot(true);
    settle_.setInterval(200);
    connect(&settle_, &QTimer::timeout, this, &DiskWatch::look);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&document, &Document::fileStateChanged, this, &DiskWatch::watchFiles);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.everything)
            watchFiles();
    });
    watchFiles();
}

void DiskWatch::watchFiles() {
    QStringList files{document_.path()};
    for (const Dependency& file : dependenciesOf(document_.level())) {
        files.append(qs(file.path));
        if (!stamps_.contains(files.last()))
            stamps_[files.last()] = FileStamp::of(files.last());
    }
    // A file that is replaced drops out of the watch, and a missing one cannot be in it. Its folder tells of both.
    const QStringList present = watcher_.files() + watcher_.directories();
    QSet<QString> watched(present.begin(), present.end());
    for (const QString& file : files) {
        for (const QString& path : {file, QFileInfo(file).path()}) {
            if (!file.isEmpty() && !isResource(path) && !watched.contains(path) && QFileInfo::exists(path)) {
                watcher_.addPath(path);
                watched.insert(path);
            }
        }
    }
}

void DiskWatch::look() {
    if (QGuiApplication::mouseButtons() != Qt::NoButton) { // Reloading would cancel the stroke.
        settle_.start();
        return;
    }
    bool artChanged = false;
    for (const Dependency& file : dependenciesOf(document_.committed())) {
        const FileStamp now = FileStamp::of(qs(file.path));
        if (std::exchange(stamps_[qs(file.path)], now) == now || !now.exists())
            continue;
        try {
            if (file.kind == Dependency::Kind::Tileset)
                document_.tilesetFiles().reloadTileset(file.path, document_.committed());
            artChanged = true;
        } catch (const FileError& error) {
            emit document_.refused(tr("A tileset changed but was not reloaded. %1").arg(qs(error.what())));
        }
    }
    if (artChanged) {
        document_.tilesetFiles().remeasureImages();
        document_.refreshArt();
    }
    watchFiles();
    const FileStamp map = FileStamp::of(document_.path());
    if (document_.changedOnDisk() && std::exchange(reported_, map) != map)
        emit mapChanged();
}

} // namespace wallsnap
