#include "actions.h"

#include "prompts.h"
#include "theme.h"

namespace wallsnap {
namespace {

QList<QKeySequence> shortcutsOf(const Command& command, bool playing) {
    QList<QKeySequence> shortcuts;
    for (const QString& text : command.keys) {
        const QKeySequence keys(text);
        const bool plain = !keys[0].keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                           (keys[0].key() < Qt::Key_F1 || keys[0].key() > Qt::Key_F12);
        if (!playing || !plain || command.forPlay)
            shortcuts.append(keys);
    }
    return shortcuts;
}

} // namespace

QAction* Actions::add(QMenu* menu, Command command) {
    auto* action = new QAction(icon(command.icon), command.text, &window_);
    action->setObjectName(command.id);
    action->setCheckable(static_cast<bool>(command.checked));
    action->setIconVisibleInMenu(!command.checked);
    action->setShortcuts(shortcutsOf(command, false));
    action->setStatusTip(command.tip);
    const QString keys =
        command.keys.isEmpty() ? "" : " (" + action->shortcut().toString(QKeySequence::NativeText) + ")";
    action->setToolTip(action->iconText() + keys + (command.tip.isEmpty() ? "" : "\n" + command.tip));
    QObject::connect(action, &QAction::triggered, &window_, [this, run = command.run] {
        finishTyping();
        run();
        refresh(playing_);
    });
    menu->addAction(action);
    window_.addAction(action);
    entries_.push_back({action, menu->title().remove('&'), std::move(command)});
    return action;
}

QAction* Actions::operator[](const QString& id) const {
    const auto found = std::ranges::find(entries_, id, [](const Entry& entry) { return entry.command.id; });
    Q_ASSERT(found != entries_.end());
    return found != entries_.end() ? found->action : nullptr;
}

QToolButton* Actions::button(const QString& id) const {
    auto* button = new QToolButton;
    button->setDefaultAction((*this)[id]);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void Actions::refresh(bool playing) {
    const bool switched = std::exchange(playing_, playing) != playing;
    for (const Entry& entry : entries_) {
        const Command& command = entry.command;
        entry.action->setEnabled((playing || !command.forPlay) && (!command.enabled || command.enabled()));
        if (command.checked)
            entry.action->setChecked(command.checked());
        if (switched)
            entry.action->setShortcuts(shortcutsOf(command, playing));
    }
}

} // namespace wallsnap
