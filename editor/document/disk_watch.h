#pragma once

#include "document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace wallsnap {

/// Reloads a document's tilesets and images when their files change, and says when the map's own file does.
class DiskWatch : public QObject {
    Q_OBJECT
public:
    explicit DiskWatch(Document& document);

signals:
    void mapChanged();

private:
    void watchFiles();
    void look();

    Document& document_;
    std::map<QString, FileStamp> stamps_;
    FileStamp reported_;
    QFileSystemWatcher watcher_;
    QTimer settle_; ///< Programs write a file in several steps.
};

} // namespace wallsnap
