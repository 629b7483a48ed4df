#include "actions.h"

#include "keys.h"
#include "prompts.h"
#include "theme.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace wallsnap {

QList<QKeySequence> Actions::shortcutsOf(const Command& command) const {
    QList<QKeySequence> shortcuts;
    for (const QString& text : command.keys) {
        const QKeyCombination keys = QKeySequence(text)[0];
        const bool plain = !keys.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                           (keys.key() < Qt::Key_F1 || keys.key() > Qt::Key_F12);
        const auto playUsesIt = [&] {
            return Keys::steers(keys.key()) || std::ranges::any_of(entries_, [&](const Entry& entry) {
                       return entry.command.forPlay && entry.command.keys.contains(text);
                   });
        };
        if (mode_ == Mode::Editing || !plain || command.forPlay || (mode_ == Mode::Paused && !playUsesIt()))
            shortcuts.append(QKeySequence(text));
    }
    return shortcuts;
}

QAction* Actions::add(QMenu* menu, Command command, Shelf shelf) {
    auto* action = new QAction(icon(command.icon), command.text, &window_);
    action->setObjectName(command.id);
    action->setCheckable(static_cast<bool>(command.checked));
    action->setIconVisibleInMenu(!command.checked);
    action->setShortcuts(shortcutsOf(command));
    action->setStatusTip(command.tip);
    const QString keys =
        command.keys.isEmpty() ? "" : " (" + action->shortcut().toString(QKeySequence::NativeText) + ")";
    action->setToolTip(action->iconText() + keys + (command.tip.isEmpty() ? "" : "\n" + command.tip));
    QObject::connect(action, &QAction::triggered, &window_, [this, run = command.run] {
        finishTyping();
        run();
        refresh(mode_);
    });
    menu->addAction(action);
    window_.addAction(action);
    shelve(action, shelf);
    entries_.push_back({action, menu->title().remove('&'), std::move(command)});
    return action;
}

void Actions::shelve(QAction* action, Shelf shelf) {
    shelves_[shelf].append(action);
}

void Actions::shelve(const QStringList& ids, Shelf shelf) {
    for (const QString& id : ids) {
        QAction* action = id.isEmpty() ? new QAction(&window_) : (*this)[id];
        action->setSeparator(id.isEmpty());
        shelve(action, shelf);
    }
}

void Actions::popUp(Shelf shelf, QPoint onScreen) const {
    auto* menu = new QMenu(&window_);
    menu->setObjectName("contextMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction* action : on(shelf))
        if (action->isEnabled())
            menu->addAction(action);
    menu->popup(onScreen);
}

QAction* Actions::operator[](const QString& id) const {
    const auto found = std::ranges::find(entries_, id, [](const Entry& entry) { return entry.command.id; });
    Q_ASSERT(found != entries_.end());
    return found != entries_.end() ? found->action : nullptr;
}

QWidget* Actions::buttons(Shelf shelf, Qt::ToolButtonStyle style) const {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QAction* action : on(shelf)) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(style);
        button->setIconSize({18, 18});
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }
    return row;
}

void Actions::refresh(Mode mode) {
    const bool switched = std::exchange(mode_, mode) != mode;
    for (const Entry& entry : entries_) {
        const Command& command = entry.command;
        if (command.shown)
            entry.action->setVisible(command.shown());
        entry.action->setEnabled((mode != Mode::Editing || !command.forPlay) && (!allows || allows(entry)) &&
                                 (!command.enabled || command.enabled()));
        if (command.checked)
            entry.action->setChecked(command.checked());
        if (switched)
            entry.action->setShortcuts(shortcutsOf(command));
    }
}

} // namespace wallsnap
