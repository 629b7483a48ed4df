#pragma once

#include "document.h"
#include "worker.h"

#include <QLockFile>
#include <QTimer>

namespace wallsnap {

/// Unsaved work that a copy of the program left behind when it ended without closing.
struct Orphan {
    QString file;
    QString name;
    QDateTime written;
};

/// Keeps each modified document in a recovery file. Each running copy has a folder of its own, held by a lock.
class Recovery : public QObject {
    Q_OBJECT
public:
    explicit Recovery(QString root, int delayMs = 1500);
    ~Recovery() override;

    /// Until `forget`, which is for work that was saved or knowingly discarded.
    void protect(Document& document);
    void forget(Document& document);

    /// Moves the files of copies that no longer run into this copy's care, so that only one copy offers them.
    [[nodiscard]] std::vector<Orphan> adoptOrphans();
    /// The document counts as modified. Throws `FileError`.
    [[nodiscard]] static std::unique_ptr<Document> restore(const Orphan& orphan);
    /// `document` takes over the orphan's file, which stays until that work is saved or discarded.
    void protect(Document& document, const Orphan& orphan);
    static void discard(const Orphan& orphan);

signals:
    void failed(const QString& why);

private:
    struct Ward {
        QString file;
        bool stale = false;
    };
    [[nodiscard]] QString newFileName() const;
    void watch(Document& document, const QString& file);
    void writeStale();

    QString root_;
    QString folder_;
    QLockFile lock_;
    std::map<Document*, Ward> wards_;
    QTimer delay_;
    Worker writer_; ///< One thread, so that writes and removals happen in order.
};

} // namespace wallsnap
