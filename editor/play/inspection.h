#pragma once

#include "background.h"
#include "check.h"
#include "document.h"

#include <QTimer>

namespace wallsnap {

/// Keeps a document's problems, winning route and reach current, on snapshots off the UI thread.
class Inspection : public QObject {
    Q_OBJECT
public:
    explicit Inspection(const Document& document);

    /// Of the last check that finished.
    [[nodiscard]] const std::vector<Problem>& problems() const { return report_.problems; }
    /// Whether that check was of the level as it is now. Only then may its fixes be applied.
    [[nodiscard]] bool isCurrent() const { return current_; }
    /// Goes up with each finished check.
    [[nodiscard]] int revision() const { return revision_; }
    /// Null unless a win is known for the level as it is now.
    [[nodiscard]] const Replay* route() const { return current_ && report_.route ? &*report_.route : nullptr; }

    /// Null while it is not wanted, or there is no character.
    [[nodiscard]] const Shared<Reach>& reach() const { return reach_; }
    void setWantsReach(bool wanted);
    /// Whose reach. Anything but a character means the hero.
    void setSubject(Key character);

signals:
    void changed();

private:
    void findReach();

    const Document& document_;
    Report report_;
    bool current_ = false;
    int revision_ = 0;
    Shared<Reach> reach_;
    bool wantsReach_ = false;
    Key subject_ = Key::None;
    QTimer pause_; ///< Strokes come in bursts.
    Background<Report> checker_;
    Background<Reach> reacher_;
};

} // namespace wallsnap
