#include "play_panel.h"

#include "jump_overlay.h"
#include "names.h"

#include <QFontDatabase>

namespace wallsnap {
namespace {

/// A row for each corner, and a column for each axis that was tried.
QString probeTable(const Frame& frame, std::size_t body) {
    constexpr int kColumn = -14;
    QStringList rows{"  ", "↖ ", "↗ ", "↙ ", "↘ "};
    for (const sim::BodyMove& each : frame.trace.moves) {
        if (each.body != body)
            continue;
        const sim::Move& move = each.move;
        rows[0] +=
            QString("%1").arg(move.axis == sim::Axis::None ? QObject::tr("standing") : qs(nameOf(move.side)), kColumn);
        for (const sim::Corner corner : sim::kCorners) {
            const CellPos cell = move.probes.cell(corner);
            rows[static_cast<int>(corner) + 1] +=
                QString("%1").arg(QString("%1,%2 %3")
                                      .arg(cell.col)
                                      .arg(cell.row)
                                      .arg(move.probes.walkable(corner) ? QObject::tr("free") : QObject::tr("WALL")),
                                  kColumn);
        }
    }
    return rows.join('\n');
}

} // namespace

PlayPanel::PlayPanel(CurrentMap& current) : current_(current) {
    position_->setObjectName("position");
    probes_->setObjectName("probeTable");
    parting_->setObjectName("parting");
    log_->setObjectName("log");
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF() * 0.92);
    probes_->setFont(fixed);
    probes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    log_->setUniformItemSizes(true);
    log_->setFocusPolicy(Qt::TabFocus);
    log_->setTextElideMode(Qt::ElideNone);
    log_->setWordWrap(true); // Else the two lines of an entry become one.
    log_->setAlternatingRowColors(true);
    log_->setMinimumHeight(40);
    setFocusProxy(log_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(4);
    for (QWidget* widget : std::initializer_list<QWidget*>{position_, probes_, parting_, log_})
        layout->addWidget(widget, widget == log_ ? 1 : 0);

    const auto jump = [this](const QModelIndex& index) {
        if (PlaySession* play = current_.play())
            play->seek(play->log().entries()[static_cast<std::size_t>(index.row())].firstTick);
    };
    connect(log_, &QListView::clicked, this, jump);
    connect(log_, &QListView::activated, this, jump);
    connect(&current, &CurrentMap::playStartedOrStopped, this, [this] {
        PlaySession* play = current_.play();
        log_->setModel(play != nullptr ? &play->log() : nullptr);
        if (play != nullptr)
            connect(&play->log(), &QAbstractItemModel::rowsInserted, log_, &QListView::scrollToBottom);
    });
    connect(&current, &CurrentMap::ticked, this, &PlayPanel::refresh);
    connect(&current, &CurrentMap::stateChanged, this, &PlayPanel::refresh);
}

void PlayPanel::refresh() {
    const PlaySession* play = current_.play();
    const std::optional<std::size_t> watched = play != nullptr ? play->watchedBody() : std::nullopt;
    probes_->setVisible(watched.has_value());
    parting_->setVisible(watched && current_.options().ghost && !play->run().cast().isPlatformer());
    if (!watched) {
        position_->setText(tr("Press F5 to play. The probes and snaps of each tick appear here."));
        return;
    }
    const Frame& frame = play->run().frame();
    const sim::Body& body = frame.state.bodies[*watched];
    const sim::Role role = frame.cast->scene.characters[*watched].role;
    const auto px = [](sim::Subpixels value) {
        return QString::number(std::round(toPixels(value) * 100) / 100, 'g', 10);
    };
    position_->setText(tr("Tick %1: %2 centred at %3, %4\n%5")
                           .arg(frame.state.tick)
                           .arg(qs(frame.cast->kinds[*watched]->name), px(body.box.centreX()), px(body.box.centreY()),
                                role == sim::Role::Ball
                                    ? tr("Velocity %1, %2").arg(px(body.velocity.x), px(body.velocity.y))
                                    : tr("%1 × %2 px, facing %3")
                                          .arg(px(body.box.width), px(body.box.height), qs(nameOf(body.facing)))));
    if (frame.cast->falls(*watched)) {
        const sim::Jumper& jumper = frame.state.jumpers[*watched];
        position_->setText(tr("%1\nVelocity %2, %3: %4")
                               .arg(position_->text().section('\n', 0, 0), px(toSubpixels(fromPace(jumper.vx))),
                                    px(toSubpixels(fromPace(jumper.vy))), describeJumper(frame, *watched)));
    }
    probes_->setText(probeTable(frame, *watched));
    const Ghost* ghost = frame.ghostOf(*watched);
    if (ghost == nullptr)
        parting_->setText(tr("Click a hero to compare the steppers on it."));
    else if (ghost->parting)
        parting_->setText(tr("They parted at tick %1. %2").arg(ghost->partedAtTick).arg(describe(*ghost->parting)));
    else
        parting_->setText(play->run().terrain().walls().isClear(body.box)
                              ? tr("Both steppers agree so far.")
                              : tr("This hero is inside a wall, under both steppers."));
}

} // namespace wallsnap
