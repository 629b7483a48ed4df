#pragma once

#include "background.h"
#include "document.h"
#include "known_maps.h"
#include "replay.h"

namespace wallsnap {

/// Where a run's keys lead in a level.
struct RunPath {
    std::vector<std::vector<Point>> lines; ///< In its first map. A new one after each lost life and each warp.
    sim::Status status = sim::Status::Playing;
    int ticks = 0;
};

/// Plays the last run again after each edit, in the background.
class LastRun : public QObject {
    Q_OBJECT
public:
    LastRun(const Document& document, const KnownMaps& known);

    void set(Replay replay);
    [[nodiscard]] const std::optional<Replay>& replay() const { return replay_; }
    /// Nothing until there is a run.
    [[nodiscard]] const std::optional<RunPath>& path() const { return path_; }

signals:
    void changed();

private:
    void playAgain();
    [[nodiscard]] Background::Work work();
    void show(std::optional<RunPath> path);

    const Document& document_;
    const KnownMaps& known_;
    std::optional<Replay> replay_;
    std::optional<RunPath> path_;
    Background player_;
};

} // namespace wallsnap
