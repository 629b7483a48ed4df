#pragma once

#include "menus.h"

#include <QDockWidget>
#include <QMainWindow>

namespace wallsnap {

class OutputPanel;
class TilesetPanel;

/// A window's docks: which there are, where they lie at first, and the commands that show and hide them.
class Panels : public QObject {
public:
    Panels(QMainWindow& window, const MenuContext& context, QMenu* menu);

    /// Gives them sizes that suit the window's, and then those that the user left them with.
    void restore();
    void save() const;
    void setAllHidden(bool hidden);
    [[nodiscard]] bool areAllHidden() const { return !beforeHiding_.isEmpty(); }

    void startMarkingTiles();
    [[nodiscard]] OutputPanel& output() const { return *output_; }

private:
    QDockWidget* add(const QString& id, const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                     const QStringList& keys);
    void addCommands();
    [[nodiscard]] QDockWidget* dock(const QString& id) const { return window_.findChild<QDockWidget*>(id + "Dock"); }
    void show(const QWidget* panel);
    void setUsualSizes();

    QMainWindow& window_;
    const MenuContext& context_;
    QMenu* menu_;
    TilesetPanel* tiles_;
    OutputPanel* output_;
    QByteArray usualLayout_;
    QByteArray beforeHiding_;
};

} // namespace wallsnap
