#include "terrain_dialog.h"

#include "marks.h"
#include "prompts.h"
#include "terrain_commands.h"
#include "terrain_sample.h"
#include "terrain_sheet.h"
#include "theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>

namespace wallsnap {

namespace {

QIcon iconOfLayout(const WangLayout& layout) {
    constexpr int kSidePx = 96;
    QPixmap picture(kSidePx * 3 / 2, kSidePx);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const double side = std::min(1.0 * picture.width() / layout.cols, 1.0 * picture.height() / layout.rows());
    painter.translate((picture.width() - side * layout.cols) / 2, (picture.height() - side * layout.rows()) / 2);
    forEachCell({0, 0, layout.cols, layout.rows()}, [&](CellPos place) {
        const QRectF tile(place.col * side, place.row * side, side, side);
        painter.fillRect(tile, QColor(0xc9ced8));
        paintWangMarks(painter, tile, coloursOfMask(layout.maskAt(place), 1), layout.type,
                       [](std::uint8_t) { return QColor(0x39414f); });
    });
    painter.end();
    return picture;
}

class TerrainDialog : public QDialog {
public:
    enum Use : std::uint8_t { kAsBrush = Accepted, kForWalls };

    TerrainDialog(QWidget* parent, Workbench& bench, Shared<Tileset> tileset, const WangDraft& start,
                  std::uint8_t colour, bool isNew)
        : QDialog(parent), tileset_(std::move(tileset)), pictures_(picturesOf(bench.document().store())),
          draft_(start), history_{start}, sheet_(new TerrainSheet(pictures_, draft_)) {
        setWindowTitle(isNew ? tr("New Terrain") : tr("Edit Terrain"));
        resize(QSize(1100, 760).boundedTo(parent->window()->size() * 0.96));
        sheet_->showTileset(tileset_);
        layOut(canBeDressed(bench.level()), isNew);
        showDraft();
        terrains_->setCurrentRow(colour - 1);
        layouts_->setCurrentRow(isNew ? 1 : 0);
        if (!start.tiles.empty())
            QTimer::singleShot(0, this, [this, id = start.tiles.begin()->first] { sheet_->reveal(id); });
        connect(sheet_, &TerrainSheet::marked, this, &TerrainDialog::record);
        new QShortcut(QKeySequence::Undo, this, [this] {
            if (history_.size() > 1)
                history_.pop_back();
            draft_ = history_.back();
            showDraft();
        });
    }

    [[nodiscard]] const WangDraft& draft() const { return draft_; }
    [[nodiscard]] bool hasChanges() const { return history_.size() > 1; }
    [[nodiscard]] std::uint8_t colour() const {
        return static_cast<std::uint8_t>(std::max(terrains_->currentRow(), 0) + 1);
    }

    /// For Escape and the window's own button. Cancel does not ask.
    void reject() override {
        if (history_.size() == 1 ||
            ask(this, tr("Discard the changes to this terrain?"), {},
                {{tr("Discard"), QMessageBox::DestructiveRole}, {tr("Go On Editing"), QMessageBox::RejectRole}}) == 0)
            done(Rejected);
    }

private:
    void layOut(bool mayDress, bool isNew) {
        auto* side = new QVBoxLayout;
        side->setSpacing(4);
        side->addWidget(terrainList());
        type_->setObjectName("wangType");
        type_->addItems({tr("By corners"), tr("By edges"), tr("By corners and edges")});
        connect(type_, &QComboBox::activated, this, [this](int index) {
            draft_.setType(static_cast<WangType>(index));
            record();
        });
        side->addWidget(sideBySide({plainLabel(tr("Tiles join")), type_}));
        side->addWidget(plainLabel(tr("To fill gaps, tiles may be")));
        for (std::size_t i = 0; i < flips_.size(); ++i) {
            flips_[i].first->setObjectName(QString("flip%1").arg(i));
            flips_[i].first->setToolTip(tr("This holds for all terrains of the tileset"));
            connect(flips_[i].first, &QCheckBox::clicked, this, [this, i](bool isOn) {
                draft_.flips.*flips_[i].second = isOn;
                record();
            });
        }
        side->addWidget(sideBySide({flips_[0].first, flips_[1].first, flips_[2].first}));
        side->addSpacing(6);
        side->addWidget(sample_);
        gaps_->setObjectName("gaps");
        gaps_->setMaximumWidth(kSampleSize.width());
        side->addWidget(gaps_);
        side->addStretch(1);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        for (const auto& [text, use] :
             {std::pair{tr("Use for &Walls"), kForWalls}, {isNew ? tr("Use as a &Brush") : tr("OK"), kAsBrush}}) {
            if (use == kForWalls && !(mayDress && isNew))
                continue;
            accepting_.push_back(buttons->addButton(text, QDialogButtonBox::ActionRole));
            accepting_.back()->setAutoDefault(false); // Enter ends the typing of a name.
            connect(accepting_.back(), &QPushButton::clicked, this, [this, result = use] { done(result); });
        }
        buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
        connect(buttons, &QDialogButtonBox::rejected, this, [this] { done(Rejected); });
        tip_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* foot = new QHBoxLayout;
        foot->addWidget(sheet_->zoomButtons());
        foot->addWidget(tip_, 1);
        foot->addWidget(buttons);

        auto* layout = new QGridLayout(this);
        layout->addWidget(layoutList(), 0, 0);
        layout->addWidget(sheet_, 1, 0);
        layout->addLayout(side, 0, 1, 2, 1);
        layout->addLayout(foot, 2, 0, 1, 2);
        layout->setColumnStretch(0, 1);
        layout->setRowStretch(1, 1);
    }

    QWidget* layoutList() {
        layouts_->setObjectName("layouts");
        layouts_->setViewMode(QListView::IconMode);
        layouts_->setMovement(QListView::Static);
        layouts_->setWrapping(false);
        layouts_->setIconSize({54, 36});
        layouts_->setSpacing(3);
        layouts_->setFixedHeight(56 + fontMetrics().height());
        new QListWidgetItem(icon("brush"), tr("By hand"), layouts_);
        for (const WangLayout& each : wangLayouts())
            new QListWidgetItem(iconOfLayout(each), qs(each.title), layouts_);
        connect(layouts_, &QListWidget::currentRowChanged, this, [this](int row) {
            sheet_->setWangLayout(row > 0 ? &wangLayouts()[static_cast<std::size_t>(row - 1)] : nullptr);
            tip_->setText(
                row > 0 ? tr("Click the top-left tile of a block that is laid out like this. Right clears a tile.")
                        : tr("Drag over the parts of tiles that show the terrain; right clears. Click the middle of "
                             "the tile that joins nothing."));
        });
        return layouts_;
    }

    QWidget* terrainList() {
        terrains_->setObjectName("colours");
        terrains_->setFixedSize(kSampleSize.width(), 5 * fontMetrics().height());
        terrains_->setToolTip(tr("Terrains that are in one list blend into each other. Double-click to rename."));
        connect(terrains_, &QListWidget::currentRowChanged, this, &TerrainDialog::showSample);
        connect(terrains_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            WangSet::Colour& own = draft_.colours[static_cast<std::size_t>(terrains_->row(item))];
            draft_.name = draft_.name == own.name ? storable(item->text()) : draft_.name;
            own.name = storable(item->text());
            history_.push_back(draft_);
        });
        QToolButton* add = iconButton("addColour", "add", tr("Add a terrain that this one blends into"));
        connect(add, &QToolButton::clicked, this, [this] {
            draft_.addColour();
            record();
            terrains_->setCurrentRow(terrains_->count() - 1);
        });
        connect(remove_, &QToolButton::clicked, this, [this] {
            draft_.removeColour(colour());
            record();
        });
        QToolButton* rename = iconButton("renameColour", "edit", tr("Rename"));
        connect(rename, &QToolButton::clicked, this, [this] { terrains_->editItem(terrains_->currentItem()); });
        auto* box = new QWidget;
        auto* layout = new QVBoxLayout(box);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        layout->addWidget(sideBySide({plainLabel(tr("Terrain")), new QWidget, rename, add, remove_}));
        layout->addWidget(terrains_);
        return box;
    }

    void record() {
        history_.push_back(draft_);
        showDraft();
    }

    void showDraft() {
        const int row = terrains_->currentRow();
        const QSignalBlocker quiet(terrains_);
        terrains_->clear();
        for (const WangSet::Colour& each : draft_.colours) {
            auto* item = new QListWidgetItem(qs(each.name), terrains_);
            item->setData(Qt::DecorationRole, colourFrom(each.rgb));
            item->setFlags(item->flags() | Qt::ItemIsEditable);
        }
        terrains_->setCurrentRow(std::clamp(row, 0, terrains_->count() - 1));
        remove_->setEnabled(draft_.colours.size() > 1);
        type_->setCurrentIndex(static_cast<int>(draft_.type));
        for (const auto& [box, flip] : flips_)
            box->setChecked(draft_.flips.*flip);
        for (QPushButton* button : accepting_)
            button->setEnabled(!draft_.tiles.empty());
        showSample();
    }

    void showSample() {
        sheet_->setColour(colour());
        TerrainSample sample = sampleOf(draft_, colour(), *tileset_, pictures_, kSampleSize * devicePixelRatio());
        sample.picture.setDevicePixelRatio(devicePixelRatio());
        sample_->setPixmap(QPixmap::fromImage(sample.picture));
        if (draft_.tiles.empty())
            gaps_->setText(tr("Mark its tiles on the sheet, and a sample appears here."));
        else
            gaps_->setText(sample.missing == 0
                               ? tr("It has a tile for every shape.")
                               : tr("%1 of %2 shapes have a tile. The nearest stands in for the others.")
                                     .arg(sample.shapes - sample.missing)
                                     .arg(sample.shapes));
    }

    static constexpr QSize kSampleSize{264, 168};

    Shared<Tileset> tileset_;
    Pictures pictures_;
    WangDraft draft_;
    std::vector<WangDraft> history_;
    TerrainSheet* sheet_;
    QListWidget* layouts_ = new QListWidget;
    QListWidget* terrains_ = new QListWidget;
    QToolButton* remove_ = iconButton("removeColour", "delete", tr("Remove this terrain"));
    QComboBox* type_ = new QComboBox;
    std::array<std::pair<QCheckBox*, bool Flips::*>, 3> flips_{{{new QCheckBox(tr("mirrored")), &Flips::horizontal},
                                                                {new QCheckBox(tr("upended")), &Flips::vertical},
                                                                {new QCheckBox(tr("turned")), &Flips::rotation}}};
    QLabel* sample_ = plainLabel();
    QLabel* gaps_ = plainLabel({}, true);
    QLabel* tip_ = plainLabel({}, true);
    std::vector<QPushButton*> accepting_;
};

/// Keeps the walls dressed with a terrain of the set through a change of its name or number.
std::optional<Dressing> dressingAfter(const Dressing& before, const WangDraft& draft, const Terrain& now) {
    const auto colourNow = [&](std::uint8_t was) -> std::uint8_t {
        for (std::size_t i = 0; was != 0 && i < draft.colours.size(); ++i)
            if (draft.colours[i].xml == before.wall.wangSet().colours[was - 1U].xml)
                return static_cast<std::uint8_t>(i + 1);
        return 0;
    };
    const std::uint8_t wall = colourNow(before.wall.colour);
    return wall != 0 ? std::optional(Dressing{{now.tileset, now.set, wall}, colourNow(before.floor)}) : std::nullopt;
}

void runTerrainDialog(QWidget* parent, Workbench& bench, const TilesetUse& live, std::size_t set, std::uint8_t colour) {
    const TilesetUse use = live; // NOLINT(performance-unnecessary-copy-initialization): it outlives the edit
    const bool isNew = set == use.tileset->wangSets.size();
    const std::shared_ptr<void> held = bench.document().store().hold(); // The set must keep its place meanwhile.
    TerrainDialog dialog(parent, bench, use.tileset,
                         isNew ? WangDraft::startedIn(*use.tileset) : WangDraft::of(*use.tileset, set), colour, isNew);
    const int result = dialog.exec();
    parent->window()->activateWindow();
    if (result == QDialog::Rejected || (!isNew && !dialog.hasChanges()))
        return;
    std::optional<Terrain> terrain;
    bench.applyLarge(isNew ? QObject::tr("Make Terrain") : QObject::tr("Edit Terrain"),
                     [&, draft = dialog.draft(), chosen = dialog.colour()](Level& level, Progress*) {
                         const std::optional<Dressing> before = dressingOf(level);
                         const std::size_t stored = draft.store(level, use.key, set);
                         terrain = Terrain{level.tileset(use.key)->tileset, stored, chosen};
                         if (result == TerrainDialog::kForWalls) {
                             dressWalls(level, {*terrain});
                         } else if (before && before->wall.isInTheSetOf({use.tileset, set})) {
                             const std::optional<Dressing> after = dressingAfter(*before, draft, *terrain);
                             after && !level.placed(findDressingLayer(level)).value_or(PlacedLayer{}).locked
                                 ? dressWalls(level, *after)
                                 : setDressing(level, after);
                         }
                     });
    bench.toolbox().change([&](Kit& kit) {
        kit.terrain = terrain;
        kit.tool = isNew && result == TerrainDialog::kAsBrush ? ToolId::Terrain : kit.tool;
    });
    if (result == TerrainDialog::kForWalls)
        showDressedWalls(bench);
}

} // namespace

void makeTerrain(QWidget* parent, Workbench& bench) {
    if (const TilesetUse* use = bench.currentTileset())
        runTerrainDialog(parent, bench, *use, use->tileset->wangSets.size(), 1);
}

void editTerrain(QWidget* parent, Workbench& bench, const Terrain& terrain) {
    runTerrainDialog(parent, bench, *std::ranges::find(bench.level().tilesets, terrain.tileset, &TilesetUse::tileset),
                     terrain.set, terrain.colour);
}

} // namespace wallsnap
