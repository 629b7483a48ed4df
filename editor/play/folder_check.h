#pragma once

#include "background.h"
#include "check.h"
#include "known_maps.h"
#include "map_lists.h"
#include "watcher.h"

#include <QObject>

namespace wallsnap {

/// What a check found, in a few words.
struct Summary {
    enum class Tone : std::uint8_t { Unknown, Plain, Good, Warning, Error };

    Tone tone = Tone::Unknown;
    QString text = {};
    QString details = {};

    bool operator==(const Summary&) const = default;
};

[[nodiscard]] Summary summaryOf(const Report& report, const Cast& cast);

/// Keeps a verdict for the saved version of each map in a folder, one map at a time and off the UI thread.
class FolderCheck : public QObject {
    Q_OBJECT

public:
    explicit FolderCheck(const KnownMaps& known);

    /// An empty folder stops it. What is known stays, for as long as its files do.
    void follow(const QString& folder, Depth depth);
    /// Looks for maps that came, went or changed.
    void look();

    [[nodiscard]] const QString& folder() const { return folder_; }
    [[nodiscard]] const QStringList& maps() const { return maps_; }
    [[nodiscard]] Summary summaryOf(const QString& map) const;

signals:
    void listed();
    void checked(const QString& map);

private:
    struct Result {
        Summary summary;
        Stamps files; ///< All that it rests on.
    };

    [[nodiscard]] Background::Work nextWork();
    [[nodiscard]] Background::Work listing();
    [[nodiscard]] Background::Work checking(const QString& map);

    const KnownMaps& known_;
    QString folder_;
    Depth depth_ = Depth::FolderAlone;
    bool isListed_ = false;
    QStringList maps_;
    std::map<QString, Shared<Result>> results_;
    std::map<QString, std::pair<FileStamp, bool>> jsonFiles_; ///< Whether each is a map. Only the worker uses it.
    Watcher watcher_;
    Background worker_;
};

} // namespace wallsnap
