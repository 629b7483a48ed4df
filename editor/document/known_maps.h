#pragma once

#include "atlas.h"
#include "document.h"

#include <QObject>

#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace wallsnap {

/// Files that a result rests on, each as it was then.
using Stamps = std::map<QString, FileStamp>;

/// Whether any of those files is no longer as it was.
[[nodiscard]] bool isAnyStale(const Stamps& stamps);

/// Where warps find their maps: in the open documents as they are now, and else on disk.
class KnownMaps : public QObject {
    Q_OBJECT

public:
    /// For another thread. It notes in the stamps each file that it looks at.
    using Snapshot = std::function<MapSource(Progress*, Stamps&)>;

    KnownMaps();

    /// Until it is destroyed.
    void add(Document& document);
    /// Null unless a map with this real path is open.
    [[nodiscard]] Document* documentAt(const QString& file) const;

    /// For this thread.
    [[nodiscard]] MapSource source() const;
    /// It costs the open maps a copy of their walls at their next edit.
    [[nodiscard]] Snapshot snapshot() const;
    /// Of the files alone.
    [[nodiscard]] Snapshot saved() const;
    /// `snapshot()`, but it knows no map if `document` has no warps.
    [[nodiscard]] Snapshot snapshotFor(const Document& document) const;

signals:
    /// As a document's own, previews included.
    void changed(const wallsnap::Document& document, const wallsnap::Change& change);
    /// The map with that file was edited, opened or closed.
    void edited(const QString& file);

private:
    class Shelf;
    /// By file: what is shown, and what is committed.
    using Open = std::map<std::string, std::pair<Interpretation, Level>>;

    [[nodiscard]] Snapshot snapshotWith(Open open) const;

    std::map<Document*, QString> documents_; ///< With the files that they last had.
    std::shared_ptr<Shelf> shelf_;
};

} // namespace wallsnap
