#pragma once

#include <QAction>
#include <QMap>
#include <QMenu>

#include <functional>

namespace wallsnap {

using Condition = std::function<bool()>;

enum class Mode : std::uint8_t { Editing, Playing, Paused };

/// A row of buttons. Its commands stand in the order of their menus.
enum class Shelf : std::uint8_t {
    None,
    // The main toolbar.
    Start,
    Files,
    History,
    Inks,
    LedgeWays,
    Stamp,
    Shapes,
    ShapeOptions,
    Placing,
    Overlays,
    Play,
    // The tools down the side.
    Painting,
    Selecting,
    // Panels.
    Layers,
    Maps,
    Tilesets,
    Terrains,
    Templates,
    Verdict,
    Transport,
    PlayViews,
    // Menus of their own.
    TilesetMenu,
    TileMenu,
    LayerMenu,
    ObjectMenu,
    // The editor of tiles' shapes.
    ReadyShapes,
    TileCommands
};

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
    Condition shown = {}; ///< For one that only some maps have a use for.
};

/// Every command of a window, so that menus, toolbars, the command search and the shortcut sheet cannot disagree.
class Actions {
public:
    explicit Actions(QWidget& window) : window_(window) {}

    QAction* add(QMenu* menu, Command command, Shelf shelf = Shelf::None);
    /// For a submenu, or a second shelf.
    void shelve(QAction* action, Shelf shelf);
    /// By their ids. An empty one is a separator.
    void shelve(const QStringList& ids, Shelf shelf);
    /// Shows those of a shelf that can be used now, and returns at once.
    void popUp(Shelf shelf, QPoint onScreen) const;
    [[nodiscard]] QList<QAction*> on(Shelf shelf) const { return shelves_.value(shelf); }
    [[nodiscard]] QAction* operator[](const QString& id) const;
    /// A row of buttons for a panel.
    [[nodiscard]] QWidget* buttons(Shelf shelf, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) const;
    /// Brings enabled and checked states up to date.
    void refresh(Mode mode);

    struct Entry {
        QAction* action = nullptr;
        QString menu;
        Command command;
    };
    [[nodiscard]] const std::vector<Entry>& all() const { return entries_; }

    /// If set, all that fail it are switched off.
    std::function<bool(const Entry&)> allows;

private:
    [[nodiscard]] QList<QKeySequence> shortcutsOf(const Command& command) const;

    QWidget& window_;
    std::vector<Entry> entries_;
    QMap<Shelf, QList<QAction*>> shelves_;
    Mode mode_ = Mode::Editing;
};

} // namespace wallsnap
