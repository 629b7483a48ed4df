#pragma once

#include "current_map.h"

#include <QFrame>

namespace wallsnap {

/// Under the map, for what keeps it from being shown, played or saved properly. It shows the most pressing thing.
class Banner : public QFrame {
public:
    /// `pickTiles` brings up the palette, ready to mark.
    Banner(CurrentMap& current, std::function<void()> pickTiles);

private:
    struct Offer {
        QString label;
        std::function<void()> run;
    };
    struct Notice {
        QString text;
        std::vector<Offer> offers = {};
    };

    [[nodiscard]] Notice aboutFiles();
    [[nodiscard]] Notice aboutProblems();
    [[nodiscard]] Offer locating(const std::string& path);
    [[nodiscard]] Offer dismissing(const std::string& subject);
    [[nodiscard]] bool isDismissed(const std::string& subject) const {
        return current_.map().dismissedNotices.contains(subject);
    }
    void refresh();

    CurrentMap& current_;
    std::function<void()> pickTiles_;
    QLabel* text_ = plainLabel({}, true);
    std::array<QPushButton*, 3> buttons_{};
    Notice notice_;
    bool heldBack_ = false;
};

} // namespace wallsnap
