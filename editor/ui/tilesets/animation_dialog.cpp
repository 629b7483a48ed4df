#include "animation_dialog.h"

#include "marks.h"
#include "prompts.h"
#include "subject.h"
#include "tile_grid.h"
#include "tileset_making.h"

#include <QElapsedTimer>
#include <QListWidget>
#include <QMouseEvent>
#include <QShortcut>

namespace wallsnap {

namespace {

constexpr int kUsualFrameMs = 150;

/// A click on a tile adds it as a frame.
class FrameSheet : public TileGrid {
public:
    FrameSheet(Pictures pictures, int owner, std::function<void(int)> clicked)
        : TileGrid(std::move(pictures), 26, 64), owner_(owner), clicked_(std::move(clicked)) {
        setObjectName("sheet");
    }

protected:
    void paintOver(QPainter& painter, int tileId, const QRect& area, const QRectF& /*picture*/,
                   QSize /*natural*/) override {
        if (tileId == owner_)
            paintLine(painter, QRectF(area).adjusted(1, 1, -1, -1), colours::kAccent, 2);
    }
    void mousePressEvent(QMouseEvent* event) override {
        if (const std::optional<int> id = idUnder(event->pos()); id && event->button() == Qt::LeftButton)
            clicked_(*id);
    }

private:
    int owner_;
    std::function<void(int)> clicked_;
};

class AnimationDialog : public FormDialog {
public:
    AnimationDialog(QWidget* parent, Pictures pictures, Shared<Tileset> tileset, int id,
                    const std::vector<AnimationFrame>& start)
        : FormDialog(parent, tr("Animation of Tile %1").arg(id), tr("OK")), tileset_(std::move(tileset)), id_(id),
          sheet_(new FrameSheet(std::move(pictures), id, [this](int tile) {
              add({tile, duration_->value()});
          })) {
        sheet_->showTileset(tileset_);
        sheet_->setMinimumSize(QSize(560, 420).boundedTo(parent->window()->size() * 0.65));
        list_->setObjectName("frames");
        list_->setIconSize({32, 32});
        list_->setFixedWidth(kSidePx);
        list_->setDragDropMode(QAbstractItemView::InternalMove);
        list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        preview_->setObjectName("preview");
        preview_->setFixedSize(kSidePx, kSidePx / 2 + 16);
        preview_->setAlignment(Qt::AlignCenter);
        duration_->setToolTip(tr("How long the selected frames last, or all if none is selected"));
        for (const AnimationFrame& frame : start)
            add(frame);
        duration_->setValue(start.empty() ? kUsualFrameMs : start.front().durationMs);

        QToolButton* remove = iconButton("removeFrames", "delete", tr("Remove the selected frames, or all"));
        connect(remove, &QToolButton::clicked, this, [this] { qDeleteAll(chosen()); });
        new QShortcut(
            QKeySequence::Delete, list_, [this] { qDeleteAll(list_->selectedItems()); }, Qt::WidgetShortcut);
        connect(duration_, &QSpinBox::valueChanged, this, [this](int ms) {
            for (QListWidgetItem* item : chosen())
                setDuration(*item, ms);
        });
        connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
            const QSignalBlocker quiet(duration_);
            if (!list_->selectedItems().isEmpty())
                duration_->setValue(list_->selectedItems().front()->data(kDurationRole).toInt());
        });
        auto* both = new QGridLayout;
        both->addWidget(sheet_, 0, 0, 2, 1);
        both->addWidget(
            sideBySide({sheet_->zoomButtons(),
                        plainLabel(tr("Click a tile to add a frame. Drag frames to order them.")), new QWidget}),
            2, 0);
        both->addWidget(preview_, 0, 1);
        both->addWidget(list_, 1, 1);
        both->addWidget(sideBySide({duration_, remove}), 2, 1);
        both->setColumnStretch(0, 1);
        form().addRow(both);

        connect(&ticker_, &QTimer::timeout, this, &AnimationDialog::showFrame);
        ticker_.start(16);
        clock_.start();
        start_ = start;
        QTimer::singleShot(0, this, [this] { sheet_->reveal(id_); });
    }

    [[nodiscard]] std::vector<AnimationFrame> frames() const {
        std::vector<AnimationFrame> all;
        all.reserve(static_cast<std::size_t>(list_->count()));
        for (int row = 0; row < list_->count(); ++row)
            all.push_back({list_->item(row)->data(kTileRole).toInt(), list_->item(row)->data(kDurationRole).toInt()});
        return all;
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const auto isSame = [](const AnimationFrame& a, const AnimationFrame& b) {
            return a.tileId == b.tileId && a.durationMs == b.durationMs;
        };
        if (event->key() != Qt::Key_Escape || std::ranges::equal(frames(), start_, isSame) ||
            ask(this, tr("Discard the changes to this animation?"), {},
                {{tr("Discard"), QMessageBox::DestructiveRole}, {tr("Go On Editing"), QMessageBox::RejectRole}}) == 0)
            FormDialog::keyPressEvent(event);
    }

private:
    static constexpr int kTileRole = Qt::UserRole;
    static constexpr int kDurationRole = Qt::UserRole + 1;
    static constexpr int kSidePx = 170;

    [[nodiscard]] QPixmap pictureOf(int tile, QSize size) const {
        QPixmap picture = QPixmap::fromImage(sheet_->art()
                                                 .tile({tileset_.get(), tile, 0}, {16, 16})
                                                 .scaled(size * devicePixelRatio(), Qt::KeepAspectRatio));
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

    [[nodiscard]] QList<QListWidgetItem*> chosen() const {
        return list_->selectedItems().isEmpty() ? list_->findItems({}, Qt::MatchContains) : list_->selectedItems();
    }

    static void setDuration(QListWidgetItem& item, int ms) {
        item.setData(kDurationRole, ms);
        item.setText(tr("%1 ms").arg(ms));
    }

    void add(const AnimationFrame& frame) {
        auto* item = new QListWidgetItem(pictureOf(frame.tileId, list_->iconSize()), {}, list_);
        item->setData(kTileRole, frame.tileId);
        setDuration(*item, frame.durationMs);
        list_->scrollToItem(item);
    }

    void showFrame() {
        const int tile = frameAt(frames(), clock_.elapsed()).value_or(id_);
        if (std::exchange(shown_, tile) != tile)
            preview_->setPixmap(pictureOf(tile, preview_->size()));
    }

    Shared<Tileset> tileset_;
    int id_;
    int shown_ = -1;
    std::vector<AnimationFrame> start_;
    QSpinBox* duration_ = spinBox("duration", kUsualFrameMs, 1, 3'600'000, tr(" ms"));
    FrameSheet* sheet_;
    QListWidget* list_ = new QListWidget;
    QLabel* preview_ = plainLabel();
    QTimer ticker_;
    QElapsedTimer clock_;
};

} // namespace

void animateTile(QWidget* parent, Workbench& bench) {
    const Owners chosen = subjectOf(bench, SubjectKind::Tiles).owners;
    if (chosen.tiles.empty()) {
        emit bench.told(QObject::tr("Choose a tile in the Tilesets panel, or drag over all of its frames."));
        return;
    }
    const Key key = chosen.tiles.begin()->first;
    const std::vector<int>& ids = chosen.tiles.begin()->second;
    const Shared<Tileset> tileset = bench.level().tileset(key)->tileset;
    const Tile* tile = tileset->tile(ids.front());
    std::vector<AnimationFrame> frames = tile != nullptr ? tile->animation : std::vector<AnimationFrame>();
    for (const int id : frames.empty() ? ids : std::vector<int>())
        frames.push_back({id, kUsualFrameMs});
    AnimationDialog dialog(parent, picturesOf(bench.document().store()), tileset, ids.front(), frames);
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    parent->window()->activateWindow();
    if (!isAccepted)
        return;
    frames = dialog.frames();
    if (frames.size() == 1 && frames.front().tileId == ids.front())
        frames.clear();
    bench.document().apply(QObject::tr("Edit Animation"),
                           [&](Level& level) { setAnimation(level, key, ids.front(), frames); });
    if (const TilesetUse* use = bench.level().tileset(key)) // The others are only its frames.
        bench.toolbox().setStamp({1, 1, {use->firstGid + static_cast<Gid>(ids.front())}, bench.level().tilesets});
}

} // namespace wallsnap
