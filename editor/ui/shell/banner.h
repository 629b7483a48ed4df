#pragma once

#include "actions.h"
#include "current_map.h"

#include <QFrame>

namespace wallsnap {

/// Above the map, for what keeps it from being shown, played or saved properly. It shows the most pressing thing.
class Banner : public QFrame {
public:
    Banner(CurrentMap& current, const Actions& actions);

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
    void refresh();

    CurrentMap& current_;
    const Actions& actions_;
    QLabel* text_ = plainLabel({}, true);
    std::array<QPushButton*, 3> buttons_{};
    Notice notice_;
    bool heldBack_ = false;
};

} // namespace wallsnap
