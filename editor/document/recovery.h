#pragma once

#include "background.h"
#include "document.h"

#include <QLockFile>

namespace wallsnap {

/// Unsaved work that a copy of the program left behind when it ended without closing.
struct Orphan {
    QString file;
    QString name;
    QDateTime written;
};

/// Keeps each modified document in a recovery file. Each running copy has a folder of its own, held by a lock.
/// What cannot be written is tried again until it can.
class Recovery : public QObject {
    Q_OBJECT
public:
    explicit Recovery(QString root, std::chrono::milliseconds delay = std::chrono::milliseconds(1500));
    ~Recovery() override;

    /// Until `forget`, which is for work that was saved or knowingly discarded.
    void protect(Document& document);
    void forget(Document& document);

    /// Moves the files of copies that no longer run into this copy's care, so that only one copy offers them.
    [[nodiscard]] std::vector<Orphan> adoptOrphans();
    /// `document` takes over the orphan's file, which stays until that work is saved or discarded.
    void protect(Document& document, const Orphan& orphan);
    static void discard(const Orphan& orphan);

signals:
    /// Once, until a write has succeeded again.
    void failed(const QString& why);

private:
    struct Ward {
        QString file;
        QString inherited; ///< The orphan's file, until `file` has its work.
        bool stale = false;
    };
    using Failures = std::map<QString, QString>; ///< Why, for each file. Empty for one that was written.

    [[nodiscard]] QString newFileName() const;
    void claimFolder();
    void note(Document& document);
    void schedule();
    [[nodiscard]] Background::Work writeStale();
    void finishWriting(const Failures& failures);
    void removeDoomed();

    QString root_;
    QString folder_;
    QLockFile lock_;
    std::chrono::milliseconds delay_;
    std::map<Document*, Ward> wards_;
    QStringList doomed_; ///< Removed only between writes, one of which might bring them back.
    int failedRounds_ = 0;
    Background writer_;
};

} // namespace wallsnap
