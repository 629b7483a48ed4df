#include "watcher.h"

#include <QFileInfo>

namespace wallsnap {

Watcher::Watcher() {
    settle_.setSingleShot(true);
    settle_.setInterval(200);
    connect(&settle_, &QTimer::timeout, this, [this] {
        arm(); // First, so that no write falls between the look and the watch.
        emit stirred();
    });
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &Watcher::stir);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &Watcher::onFolderChanged);
}

void Watcher::watch(const std::set<QString>& files) {
    std::map<QString, FileStamp> wanted;
    bool grew = false;
    for (const QString& file : files)
        for (QString path = file; wanted.try_emplace(path).second; path = QFileInfo(path).path()) {
            const auto known = seen_.extract(path);
            wanted[path] = known ? known.mapped() : FileStamp{};
            grew = grew || !known;
        }
    for (const auto& unwanted : std::exchange(seen_, std::move(wanted)))
        if (unwanted.second.exists())
            watcher_.removePath(unwanted.first);
    if (grew && !settle_.isActive())
        stir();
}

void Watcher::onFolderChanged(const QString& folder) {
    // A folder far up, such as the user's home, is always busy with things that are not ours.
    const QString prefix = folder.endsWith('/') ? folder : folder + '/';
    for (auto entry = seen_.lower_bound(prefix);
         !settle_.isActive() && entry != seen_.end() && entry->first.startsWith(prefix); ++entry)
        if (entry->first.indexOf('/', prefix.size()) < 0 && FileStamp::of(entry->first) != entry->second)
            stir();
}

void Watcher::arm() {
    // A watch follows a file that is moved away, and ends with one that is replaced, so whatever changed gets a new
    // one.
    const QStringList watched = watcher_.files() + watcher_.directories();
    const std::set<QString> present(watched.begin(), watched.end());
    for (auto& [path, stamp] : seen_) {
        const bool stands = present.contains(path);
        if (stands && FileStamp::of(path) == stamp)
            continue;
        if (stands)
            watcher_.removePath(path);
        if (QFileInfo::exists(path))
            watcher_.addPath(path);
        stamp = FileStamp::of(path);
    }
}

} // namespace wallsnap
