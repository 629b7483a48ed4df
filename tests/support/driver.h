#pragma once

#include "main_window.h"
#include "suite.h"
#include "tile_grid.h"

#include <deque>

#include <QToolButton>

namespace wallsnap::test {

/// Works a real window with mouse and key events, from fresh settings.
class Driver {
public:
    using Answer = std::function<void(QWidget& dialog)>;

    /// `beforeStart` may store settings.
    explicit Driver(const std::function<void()>& beforeStart = {});
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    ~Driver() = default;

    [[nodiscard]] MainWindow& window() const { return *window_; }
    [[nodiscard]] Workspace& workspace() const { return window_->workspace(); }
    [[nodiscard]] Canvas& canvas() const { return workspace().canvas(); }
    [[nodiscard]] const Level& level() const { return workspace().level(); }
    [[nodiscard]] Document& document() const { return workspace().document(); }
    [[nodiscard]] QString file(const QString& name) const { return realPathOf(folder_.filePath(name)); }
    template <typename Widget>
    [[nodiscard]] Widget& find(const QString& name) const {
        auto* widget = window_->findChild<Widget*>(name);
        if (widget == nullptr)
            qFatal("There is no widget %s", qPrintable(name));
        return *widget;
    }

    /// Saves `level` into the test's folder and opens it.
    void open(const Level& level, const QString& name = "level.tmx");
    void key(const QString& keys) const;
    /// Opens the command's menu and clicks it.
    void choose(const QString& id) const;
    [[nodiscard]] QPoint at(Point map) const { return canvas().camera().toView(map).toPoint(); }
    [[nodiscard]] QPoint at(CellPos cell) const {
        return at(pixelsOf({cell.col, cell.row, 1, 1}, level().tileSize).centre());
    }
    void hover(QPoint to) const;
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers held = {}) const;
    void paint(CellPos from, CellPos to, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers held = {}) const {
        drag(at(from), at(to), button, held);
    }
    /// In the palette.
    void dragTiles(int from, int to, Qt::MouseButton button = Qt::LeftButton) const;
    /// Clicks an item of the context menu that is open.
    static void chooseFromPopup(const QString& text);
    /// Holds a key for this many ticks of a paused game.
    void steer(Qt::Key held, int ticks) const;
    /// Replaces the text of an inspector field, and presses Enter.
    void type(const QString& field, const QString& text) const;
    static void settle();
    /// Waits for the check of the level as it is now.
    [[nodiscard]] bool checked() const;

    /// For the next dialog. One that nobody answers gets Escape.
    void answer(Answer what) { answers_.push_back(std::move(what)); }
    /// In place of Escape.
    void answerOthers(Answer what) { otherwise_ = std::move(what); }
    void answerButton(const QString& text);
    void answerPath(const QString& path);
    void answerKeys(const QString& typed);
    /// The text of each dialog so far.
    [[nodiscard]] const QStringList& dialogs() const { return dialogs_; }

private:
    void serveDialog();

    QTemporaryDir folder_;
    std::unique_ptr<MainWindow> window_;
    std::deque<Answer> answers_;
    Answer otherwise_ = [](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); };
    QStringList dialogs_;
    QTimer doorman_;
};

void sendMouse(QWidget& widget, QEvent::Type type, QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers held = {});
/// Drags from one point of a tile to one of another; each counts from 0 to 1 across its tile.
void dragInGrid(const TileGrid& grid, int from, int to, Qt::MouseButton button = Qt::LeftButton,
                QPointF start = {0.5, 0.5}, QPointF end = {0.5, 0.5});
void clickButton(QWidget& parent, const QString& text);

} // namespace wallsnap::test
