#pragma once

#include "actions.h"
#include "file_commands.h"
#include "game_command.h"
#include "theme.h"

namespace wallsnap {

/// What commands act on. It outlives them.
struct MenuContext {
    Actions& actions;
    Workspace& workspace;
    FileCommands& files;
    const Themes& themes;
    Launcher launchGame = {};

    /// Whether the map in front moves so. Always, for nothing.
    [[nodiscard]] Condition movesAs(std::optional<Movement> movement) const;
    /// A command that switches a view option, which is kept in the settings.
    void addOption(QMenu* menu, Command command, bool ViewOptions::*option, Shelf shelf = Shelf::None) const;
};

void fillFileMenu(QMenu* menu, const MenuContext& context);
void fillEditMenu(QMenu* menu, const MenuContext& context);
void fillViewMenu(QMenu* menu, const MenuContext& context);
void fillToolsMenu(QMenu* menu, const MenuContext& context);
void fillMapMenu(QMenu* menu, const MenuContext& context);
void fillTilesetMenu(QMenu* menu, const MenuContext& context);
void fillLayerMenu(QMenu* menu, const MenuContext& context);
void fillPlayMenu(QMenu* menu, const MenuContext& context);
void fillHelpMenu(QMenu* menu, const MenuContext& context);

} // namespace wallsnap
