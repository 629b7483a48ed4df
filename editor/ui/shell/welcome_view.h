#pragma once

#include "menus.h"

#include <QListWidget>

namespace wallsnap {

/// What the window shows while no map is open: New, the recent maps, and the examples as pictures.
class WelcomeView : public QWidget {
public:
    explicit WelcomeView(const MenuContext& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* recentBox_ = new QWidget;
    QListWidget* recent_ = new QListWidget;
    std::vector<QToolButton*> examples_;
};

} // namespace wallsnap
