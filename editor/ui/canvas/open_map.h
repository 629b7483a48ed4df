#pragma once

#include "inspection.h"
#include "last_run.h"
#include "play_session.h"
#include "workbench.h"

#include <QVariantMap>

namespace wallsnap {

/// All that belongs to one tab but its widget.
class OpenMap : public QObject {
    Q_OBJECT
public:
    OpenMap(std::unique_ptr<Document> document, const KnownMaps& known, Toolbox& toolbox, LongRunner runner);

    [[nodiscard]] Document& document() const { return *document_; }
    [[nodiscard]] Workbench& bench() { return bench_; }

    [[nodiscard]] LastRun& lastRun() { return lastRun_; }
    [[nodiscard]] Inspection& inspection() { return inspection_; }

    /// Null while editing.
    [[nodiscard]] PlaySession* play() const { return play_.get(); }
    void startPlay(Replay script);
    void stopPlay();
    /// For a run that goes on in another tab. Nobody hears of it before `announcePlay`.
    [[nodiscard]] std::unique_ptr<PlaySession> releasePlay();
    void adoptPlay(std::unique_ptr<PlaySession> play);
    void announcePlay();

    [[nodiscard]] bool showsWalls() const { return showsWalls_; }
    void setShowsWalls(bool shown);

    /// Whether the map's file has another program's version, which the user has not turned down.
    [[nodiscard]] bool hasNewsOnDisk() const {
        return document_->changedOnDisk() && !document_->isSpoilt() && declined_ != document_->onDisk();
    }
    /// Turns that version down. What is open is then the only copy of itself.
    void keepMine();

    /// Untouched stand-ins, such as the first example, give way to the next map that is opened.
    bool isPlaceholder = false;
    std::set<std::string> dismissedNotices; ///< By the file or the problem code that each is about.

    QVariantMap exportChoices;

signals:
    void playStartedOrStopped();
    void ticked();
    /// The run has changed what these cells show.
    void cellsPlayed(const wallsnap::CellRect& cells);
    /// The run is in another map now.
    void runLeft();
    /// Anything that menus and panels show, other than the level and the tick.
    void stateChanged();

private:
    std::unique_ptr<Document> document_;
    const KnownMaps& known_;
    Workbench bench_;

    LastRun lastRun_;
    Inspection inspection_;
    std::unique_ptr<PlaySession> play_;
    bool showsWalls_;
    FileVersion declined_;
};

} // namespace wallsnap
