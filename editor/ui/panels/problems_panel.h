#pragma once

#include "actions.h"
#include "current_map.h"

#include <QListWidget>
#include <set>

namespace wallsnap {

/// Whether the level can be won, what is wrong with it, and the quick fixes for the chosen problem.
class ProblemsPanel : public QWidget {
public:
    /// `open` brings up another map, and returns whether it could.
    ProblemsPanel(CurrentMap& current, const Actions& actions, std::function<bool(const QString& file)> open);

private:
    void refresh();
    void rebuild();
    void addGroup(std::size_t first, std::size_t end);
    void offerFixes();
    void activate();
    void goToCurrent();
    /// Null if none is chosen.
    [[nodiscard]] const Problem* chosen() const;

    CurrentMap& current_;
    std::function<bool(const QString&)> open_;
    QWidget* showMe_;
    QLabel* verdict_ = plainLabel({}, true);

    QListWidget* list_ = new QListWidget;
    QWidget* fixes_ = new QWidget;
    int shownRevision_ = -1;
    std::set<Code> unfolded_;
};

} // namespace wallsnap
