#pragma once

#include "menus.h"
#include "panels.h"

#include <QMainWindow>

namespace wallsnap {

/// Puts the workspace, menus, toolbars and panels together.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    /// Opens maps in place of the example, and offers what a crash left behind. With neither, it shows the welcome
    /// view.
    void start(const QStringList& maps, std::unique_ptr<EarlyRead> early = nullptr);
    /// Before the window is first shown, so that the example behind it is not seen for a moment.
    void welcome() { setWelcoming(true); }

    [[nodiscard]] Workspace& workspace() const { return *workspace_; }
    [[nodiscard]] const Actions& commands() const { return actions_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void setWelcoming(bool welcoming);
    /// A file that was dropped.
    void take(const QString& path);
    void refresh();

    Themes themes_;
    Workspace* workspace_;
    FileCommands files_;
    Actions actions_;
    MenuContext context_;
    Deferred refreshing_;
    std::optional<Panels> panels_;
    QWidget* editing_ = new QWidget;
    QWidget* welcome_ = nullptr;
    QList<QWidget*> barsBeforeWelcome_;
};

} // namespace wallsnap
