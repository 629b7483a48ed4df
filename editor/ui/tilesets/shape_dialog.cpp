#include "shape_dialog.h"

#include "canvas.h"
#include "errors.h"
#include "marks.h"
#include "object_copies.h"
#include "prompts.h"
#include "ready_shapes.h"
#include "selection_commands.h"
#include "shape_board.h"
#include "shape_objects.h"
#include "tileset_marks.h"
#include "tool_items.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace wallsnap {
namespace {

QIcon iconOfShape(const Polygon& corners) {
    constexpr int kSidePx = 56;
    QPixmap picture(kSidePx, kSidePx);
    picture.fill(faded(0xff808a9c, 0.3));
    QPolygonF polygon;
    for (const Point corner : corners)
        polygon.append(toQt(corner) * kSidePx);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colours::kBlocked));
    painter.drawPolygon(polygon);
    painter.end();
    return picture;
}

/// A canvas over a board, with the map's own tools.
class ShapeDialog : public QDialog {
public:
    ShapeDialog(QWidget* parent, Workbench& map, ShapeBoard& board)
        : QDialog(parent), map_(map), board_(board),
          canvas_(
              std::make_unique<OpenMap>(std::make_unique<Document>(map.document().store(), interpret(board.start())),
                                        known_, toolbox_, LongRunner()),
              options_),
          bench_(canvas_.map().bench()), actions_(*this), refreshing_([this] { refresh(); }) {
        const ShapeBoard::Slot& first = board.tiles().front();
        setWindowTitle(board.tiles().size() > 1 ? tr("Shapes of %1 Tiles").arg(board.tiles().size())
                                                : tr("Shapes of Tile %1").arg(first.id));
        resize(QSize(980, 760).boundedTo(parent->window()->size() * 0.94));
        toolbox_.change([](Kit& kit) { kit.ink = kArt; });
        toolbox_.setTool(board.hasOnlySquaresOfMarks() ? ToolId::PlaceRectangle : ToolId::Select);
        bench_.setCurrentLayer(board.shapeLayer());
        if (const Objects& shapes = board.start().layer(board.shapeLayer())->objects;
            shapes.size() == 1 && !board.hasOnlySquaresOfMarks())
            bench_.selectObjects({shapes.front()->key});
        bench_.afterDrawing = [&board](Level& level) { board.dropSquaresOfMarks(level); };
        if (map.meaning().edition() == Edition::One)
            canvas_.tell(tr("This map rounds shapes to whole cells until you choose Map > Upgrade to Exact Walls."));
        canvas_.map().setShowsWalls(true);
        const Rect all = board.start().pixelBounds();
        canvas_.keepCloseTo(all.grown(std::max(all.width, all.height) / 16));
        addTools();
        addEdits();
        addTileCommands();
        layOut();
        connect(&toolbox_, &Toolbox::changed, this, [this] { refresh(); });
        connect(&canvas_.map(), &OpenMap::stateChanged, this, [this] {
            refresh();
            refreshing_.request(); // The undo stack moves only after it has applied a step.
        });
        refresh();
        canvas_.setFocus();
    }

    ShapeDialog(const ShapeDialog&) = delete;
    ShapeDialog& operator=(const ShapeDialog&) = delete;
    ~ShapeDialog() override { canvas_.map().disconnect(this); }

    [[nodiscard]] const Level& drawn() const { return bench_.document().committed(); }

    void accept() override {
        canvas_.finishDrag();
        QDialog::accept();
    }

    /// For Escape and the window's own button. Cancel does not ask.
    void reject() override {
        const int choice = !bench_.document().hasMapEdits() ? 1
                                                            : ask(this, tr("Give the tiles these shapes?"), {},
                                                                  {{tr("Apply")},
                                                                   {tr("Discard"), QMessageBox::DestructiveRole},
                                                                   {tr("Go On Editing"), QMessageBox::RejectRole}});
        if (choice < 2)
            done(choice == 0 ? Accepted : Rejected);
    }

private:
    void addTools() {
        std::vector<ToolItem> tools = shapeToolItems();
        tools.insert(tools.begin(), {ToolId::Select,
                                     "select",
                                     tr("Adjust"),
                                     {"V"},
                                     tr("Click a shape, then drag it or its handles. Delete removes it.")});
        if (board_.tiles().size() > 1)
            tools.push_back(
                {ToolId::SelectArea,
                 "select-area",
                 tr("Pick Tiles"),
                 {"R"},
                 tr("Drag over the tiles that the buttons are to act on. Shift adds; a right click picks all again.")});
        for (const ToolItem& tool : tools)
            actions_.add(&menu_, tool.commandFor(toolbox_), Shelf::Shapes);
    }

    void addEdits() {
        QUndoStack& history = bench_.document().history();
        const auto zoom = [this](int steps) {
            return [this, steps] { canvas_.zoomTo(canvas_.camera().nextZoom(steps)); };
        };
        const auto onShapes = [this](void (*command)(Workbench&)) {
            return [this, command] {
                bench_.selectCells({});
                command(bench_);
            };
        };
        const Condition hasShapes = [this] { return !bench_.selectedObjects().empty(); };
        for (const Command& command :
             std::vector<Command>{{"undo",
                                   tr("Undo"),
                                   {"Ctrl+Z"},
                                   "undo",
                                   [&history] { history.undo(); },
                                   [&history] { return history.canUndo(); }},
                                  {"redo",
                                   tr("Redo"),
                                   {"Ctrl+Shift+Z", "Ctrl+Y"},
                                   "redo",
                                   [&history] { history.redo(); },
                                   [&history] { return history.canRedo(); }},
                                  {"delete", tr("Delete"), {"Del"}, "delete", onShapes(deleteSelection), hasShapes},
                                  {"zoomOut", tr("Zoom Out"), {"Ctrl+-"}, "zoom-out", zoom(-1)},
                                  {"zoomIn", tr("Zoom In"), {"Ctrl++", "Ctrl+="}, "zoom-in", zoom(1)},
                                  {"fit", tr("Fit"), {"Ctrl+/"}, "fit", [this] { canvas_.fit(); }}})
            actions_.add(&menu_, command, Shelf::History);
        actions_.add(&menu_, {"selectAll", tr("Select All"), {"Ctrl+A"}, {}, [this] {
                                  toolbox_.setTool(ToolId::Select);
                                  selectAll(bench_);
                              }});
        actions_.add(&menu_, {"apply", tr("Apply"), {"Return", "Enter"}, {}, [this] { accept(); }});
    }

    void addTileCommands() {
        using Others = ShapeBoard::Others;
        for (const ReadyShape& shape : readyShapes()) {
            const auto run = [this, shape] {
                give(shape.text, Others::Go,
                     [&shape](const ShapeBoard::Slot& tile) { return std::vector{shape.fitting(tile.picture)}; });
            };
            actions_
                .add(&menu_, {"shape." + shape.id, shape.text, {}, {}, run},
                     shape.id == "whole" ? Shelf::TileCommands : Shelf::ReadyShapes)
                ->setIcon(iconOfShape(shape.corners));
        }
        const auto giving = [this](const QString& text, Others others,
                                   const std::function<std::vector<Object>()>& source) {
            return [this, text, others, source] {
                give(text, others, [shapes = source()](const ShapeBoard::Slot&) { return shapes; });
            };
        };
        const auto fromAlpha = [this] {
            give(tr("From Alpha"), Others::Go, [this](const ShapeBoard::Slot& tile) {
                return shapesFromAlpha(canvas_.art().tile(tile.tile(), bench_.level().tileSize));
            });
        };
        const auto clear = [this] {
            give(tr("No Shape"), Others::Go, [](const ShapeBoard::Slot&) { return std::vector<Object>(); });
            if (toolbox_.kit().tool == ToolId::Select)
                toolbox_.setTool(ToolId::PlaceRectangle);
        };
        const auto spread = [this, giving] {
            if (targets().size() == 1) // The tile that was picked is the model.
                bench_.selectCells({});
            giving(tr("Same for All"), Others::Go, [this] { return shapesToCopy(); })();
        };
        const auto copy = [this] {
            map_.toolbox().copiedShapes = rebased(shapesToCopy(), bench_.level().folder, "/");
            canvas_.confirm(tr("Copied. Paste gives it to tiles here, or to others that you open."));
        };
        const Condition canCopy = [this] {
            return !bench_.selectedObjects().empty() || (board_.tiles().size() == 1 && !objects().empty());
        };
        std::vector<Command> commands{
            {"shape.alpha",
             tr("From Alpha"),
             {},
             "wand",
             fromAlpha,
             {},
             {},
             tr("Outlines all that is not transparent in the picture.")},
            {"shape.none", tr("No Shape"), {}, "eraser", clear},
            {"copy",
             tr("Copy"),
             {"Ctrl+C"},
             "duplicate",
             copy,
             canCopy,
             {},
             tr("Copies the selected shapes, for any other tiles.")},
            {"paste",
             tr("Paste"),
             {"Ctrl+V"},
             "add",
             giving(tr("Paste"), Others::Stay,
                    [this] { return rebased(map_.toolbox().copiedShapes, "/", bench_.level().folder); }),
             [this] { return !map_.toolbox().copiedShapes.empty(); }}};
        if (board_.tiles().size() > 1)
            commands.insert(commands.begin() + 2, {"shape.same",
                                                   tr("Same for All"),
                                                   {"Ctrl+D"},
                                                   "same-tile",
                                                   spread,
                                                   canCopy,
                                                   {},
                                                   tr("Gives each tile the selected shapes, in place of its own.")});
        for (const Command& command : commands)
            actions_.add(&menu_, command, Shelf::TileCommands);
    }

    void layOut() {
        auto* bar = new QToolBar;
        bar->setIconSize({20, 20});
        bar->addWidget(actions_.buttons(Shelf::Shapes, Qt::ToolButtonTextBesideIcon));
        bar->addSeparator();
        bar->addActions(actions_.on(Shelf::History));

        constexpr int kAcross = 4;
        auto* side = new QGridLayout;
        side->setSpacing(2);
        side->addWidget(scope_, 0, 0, 1, kAcross);
        const auto buttonFor = [](QAction* action, int iconPx) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setIconSize({iconPx, iconPx});
            button->setFocusPolicy(Qt::TabFocus);
            return button;
        };
        for (int place = kAcross; QAction * action : actions_.on(Shelf::ReadyShapes)) {
            side->addWidget(buttonFor(action, 28), place / kAcross, place % kAcross);
            ++place;
        }
        for (QAction* action : actions_.on(Shelf::TileCommands)) {
            QToolButton* button = buttonFor(action, 20);
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
            side->addWidget(button, side->rowCount(), 0, 1, kAcross);
        }
        side->setRowStretch(side->rowCount(), 1);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(tr("Apply"));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, [this] { done(Rejected); });
        tip_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* foot = new QHBoxLayout;
        foot->addWidget(tip_, 1);
        foot->addWidget(buttons);

        auto* layout = new QGridLayout(this);
        layout->addWidget(bar, 0, 0, 1, 2);
        layout->addWidget(&canvas_, 1, 0);
        layout->addLayout(side, 1, 1);
        layout->addLayout(foot, 2, 0, 1, 2);
        layout->setColumnStretch(0, 1);
        layout->setRowStretch(1, 1);
    }

    void refresh() {
        actions_.refresh(Mode::Editing);
        for (const QAction* tool : actions_.on(Shelf::Shapes))
            if (tool->isChecked())
                tip_->setText(tool->statusTip());
        const std::size_t count = targets().size();
        if (board_.tiles().size() == 1)
            scope_->setText(tr("For this tile"));
        else
            scope_->setText((bench_.selectedCells().empty() ? tr("For all %1 tiles") : tr("For %1 picked")).arg(count));
    }

    [[nodiscard]] const Objects& objects() const { return bench_.level().layer(board_.shapeLayer())->objects; }

    /// The picked tiles, or else all.
    [[nodiscard]] std::vector<std::size_t> targets() const {
        std::vector<std::size_t> indexes;
        for (std::size_t i = 0; i < board_.tiles().size(); ++i)
            if (bench_.selectedCells().empty() || bench_.selectedCells().contains(board_.tiles()[i].cell))
                indexes.push_back(i);
        return indexes;
    }

    /// The selected ones, or else all.
    [[nodiscard]] std::vector<Object> shapesToCopy() const {
        const std::set<Key> selected(bench_.selectedObjects().begin(), bench_.selectedObjects().end());
        std::vector<Object> shapes;
        for (const Shared<Object>& object : objects())
            if (selected.empty() || selected.contains(object->key))
                for (const auto& part : board_.partsOf(*object))
                    shapes.insert(shapes.end(), part.second.begin(), part.second.end());
        return shapes;
    }

    void give(const QString& text, ShapeBoard::Others others,
              const std::function<std::vector<Object>(const ShapeBoard::Slot&)>& shapesFor) {
        canvas_.finishDrag();
        ShapeBoard::ShapesByTile shapes;
        for (const std::size_t index : targets())
            shapes[index] = shapesFor(board_.tiles()[index]);
        bench_.document().apply(text, [&](Level& level) { board_.give(level, shapes, others); });
    }

    Workbench& map_;
    ShapeBoard& board_;
    KnownMaps known_;
    Toolbox toolbox_;
    ViewOptions options_{.grid = false, .lastRun = false, .pixelGrid = true};
    Canvas canvas_;
    Workbench& bench_;
    Actions actions_;
    QMenu menu_; ///< Never shown.
    Deferred refreshing_;
    QLabel* scope_ = plainLabel();
    QLabel* tip_ = plainLabel({}, true);
};

} // namespace

void editTileShapes(QWidget* parent, Workbench& bench, const Stamp& stamp) try {
    ShapeBoard board(bench.level(), stamp, bench.meaning().rules());
    if (board.tiles().empty()) {
        emit bench.told(QObject::tr("Choose tiles in the Tilesets panel, or point at one on the map."));
        return;
    }
    ShapeDialog dialog(parent, bench, board);
    std::set<std::string> files;
    if (dialog.exec() == QDialog::Accepted &&
        bench.document().apply(QObject::tr("Edit Tile Shapes"),
                               [&](Level& level) { files = board.writeBack(dialog.drawn(), level); }))
        announceTileWalls(bench, files);
} catch (const ContentError& error) {
    showError(parent, QObject::tr("These tiles cannot be shown together. Choose fewer."), qs(error.what()));
}

} // namespace wallsnap
