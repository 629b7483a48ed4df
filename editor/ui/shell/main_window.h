#pragma once

#include "menus.h"

#include <QMainWindow>

namespace wallsnap {

/// Puts the workspace, menus, toolbars and panels together.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    /// Opens maps in place of the example, and offers what a crash left behind.
    void start(const QStringList& maps);
    [[nodiscard]] Workspace& workspace() const { return *workspace_; }
    [[nodiscard]] const Actions& commands() const { return actions_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanels(QMenu* viewMenu, QWidget* tiles);
    QDockWidget* addPanel(QMenu* menu, const QString& id, const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                          const QString& key);
    void refresh();

    Themes themes_;
    Workspace* workspace_;
    FileCommands files_;
    Actions actions_;
    MenuContext context_;
    Deferred refreshing_;
    QByteArray defaultLayout_;
};

} // namespace wallsnap
