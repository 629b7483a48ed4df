#pragma once

#include "file_version.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>
#include <set>

namespace wallsnap {

/// Says when any of some files may have changed, appeared or gone, also along with a folder round it.
class Watcher : public QObject {
    Q_OBJECT

public:
    Watcher();

    /// In place of those watched so far. They need not exist.
    void watch(const std::set<QString>& files);
    /// Has `stirred` said soon, as if a file had changed.
    void stir() { settle_.start(); }

signals:
    void stirred();

private:
    void onFolderChanged(const QString& folder);
    void arm();

    /// The files and all the folders round them, as they were when last armed.
    std::map<QString, FileStamp> seen_;
    QFileSystemWatcher watcher_;
    QTimer settle_; ///< Programs write a file in several steps.
};

} // namespace wallsnap
