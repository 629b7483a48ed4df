#pragma once

#include <QAction>
#include <QMenu>
#include <QToolButton>

#include <functional>

namespace wallsnap {

using Condition = std::function<bool()>;

enum class Mode : std::uint8_t { Editing, Playing, Paused };

/// A menu item.
struct Command {
    QString id;
    QString text;
    QStringList keys = {};
    QString icon = {};
    std::function<void()> run = {};
    Condition enabled = {};
    Condition checked = {};
    QString tip = {};     ///< How to use it, for the status bar.
    bool forPlay = false; ///< Its plain keys work in play. Others' do only while paused, unless play uses them.
};

/// Every command of a window, so that menus, toolbars, the command search and the shortcut sheet cannot disagree.
class Actions {
public:
    explicit Actions(QWidget& window) : window_(window) {}

    QAction* add(QMenu* menu, Command command);
    [[nodiscard]] QAction* operator[](const QString& id) const;
    /// A button for a panel.
    [[nodiscard]] QToolButton* button(const QString& id) const;
    /// Brings enabled and checked states up to date.
    void refresh(Mode mode);

    struct Entry {
        QAction* action = nullptr;
        QString menu;
        Command command;
    };
    [[nodiscard]] const std::vector<Entry>& all() const { return entries_; }

private:
    [[nodiscard]] QList<QKeySequence> shortcutsOf(const Command& command) const;

    QWidget& window_;
    std::vector<Entry> entries_;
    Mode mode_ = Mode::Editing;
};

} // namespace wallsnap
