#pragma once

#include "background.h"
#include "check.h"
#include "document.h"
#include "known_maps.h"

namespace wallsnap {

/// Keeps a document's problems, winning route and reach current, on snapshots off the UI thread.
class Inspection : public QObject {
    Q_OBJECT
public:
    using Checker = std::function<Report(Charts&, MapId, Budget, const PathTest&)>;

    /// Without a `checker`, it is `check`.
    Inspection(const Document& document, const KnownMaps& known, Checker checker = {});

    /// Of the last check that finished.
    [[nodiscard]] const std::vector<Problem>& problems() const { return report_.problems; }
    [[nodiscard]] const Report& report() const { return report_; }
    [[nodiscard]] const std::string& ignoredProperty() const { return report_.ignoredProperty; }
    /// Whether that check was of the level as it is now. Only then may its fixes be applied.
    [[nodiscard]] bool isCurrent() const { return current_; }
    /// Why that check ended without a result; empty if it has one.
    [[nodiscard]] const QString& failure() const { return failure_; }
    /// The name of a missing tileset or template. It may hold walls or characters, so there is no verdict without it.
    [[nodiscard]] QString awaitedFile() const;
    /// Goes up with each finished check.
    [[nodiscard]] int revision() const { return revision_; }
    /// Null unless a win is known for the level as it is now.
    [[nodiscard]] const Replay* route() const { return current_ && report_.route ? &*report_.route : nullptr; }

    /// Null while it is not wanted, or there is no character.
    [[nodiscard]] const Shared<Reach>& reach() const { return reach_; }
    void setWantsReach(bool wanted);
    /// Whose reach. Anything but a character means the hero.
    void setSubject(Key character);
    /// An index into the cast.
    [[nodiscard]] std::optional<std::size_t> subject() const;

signals:
    void changed();

private:
    [[nodiscard]] Background::Work checkWork();
    [[nodiscard]] Background::Work reachWork();
    /// Checks again when one of these files, which properties and warps name, changes.
    void watch(Stamps stamps);
    void finishCheck(Report report, QString failure);

    void findReach();
    void showReach(Shared<Reach> reach);

    const Document& document_;
    const KnownMaps& known_;
    Stamps stamps_;
    Checker check_;
    Report report_;
    QString failure_;
    bool current_ = false;
    int revision_ = 0;
    Shared<Reach> reach_;
    bool wantsReach_ = false;
    Key subject_ = Key::None;
    std::unique_ptr<Watcher> watcher_;
    Background checker_;
    Background reacher_;
};

} // namespace wallsnap
