#include "play_bar.h"

#include "marks.h"

#include <QComboBox>
#include <QMouseEvent>

namespace wallsnap {
namespace {

/// The ticks that are held, with a mark for each snap, bounce and lost life. Dragging goes to a tick.
class Timeline : public QWidget {
public:
    explicit Timeline(CurrentMap& current) : current_(current) {
        setObjectName("timeline");
        setAccessibleName(tr("Timeline"));
        setToolTip(tr("Drag to rewind. Amber marks are snaps, blue ones bounces, and tall red ones lost lives."));
        setMinimumSize(60, 26);
        setCursor(Qt::PointingHandCursor);
        connect(&current, &CurrentMap::ticked, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const PlaySession* play = current_.play();
        if (play == nullptr)
            return;
        const Run& run = play->run();
        const auto xOf = [&](int tick) {
            return kInset + (width() - 2 * kInset) * std::max(0, tick - run.firstTick()) / span(run);
        };
        const double middle = height() / 2.0;
        QPainter painter(this);
        painter.fillRect(QRectF(kInset, middle - 2, width() - 2 * kInset, 4), faded(0xff808a9c, 0.25));
        painter.fillRect(QRectF(kInset, middle - 2, xOf(run.lastTick()) - kInset, 4), faded(0xff808a9c, 0.8));
        for (const EventLog::Entry& entry : play->log().entries()) {
            const sim::EventKind kind = entry.event.kind;
            const bool loss = kind == sim::EventKind::LifeLost;
            const bool bounce = kind == sim::EventKind::Bounce || kind == sim::EventKind::Paddle;
            const QRgb colour = bounce ? colours::kAccent : colours::kSnap;
            if (loss || bounce || kind == sim::EventKind::Snap)
                painter.fillRect(QRectF(xOf(entry.firstTick) - 1, loss ? 2 : middle + (bounce ? 3 : -10), 2,
                                        loss ? height() - 4 : 7),
                                 QColor(loss ? colours::kBlocked : colour));
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette().color(QPalette::Base));
        painter.setBrush(palette().highlight());
        painter.drawEllipse(QPointF(xOf(run.tick()), middle), 6, 6);
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (PlaySession* play = current_.play())
            play->seek(play->run().firstTick() +
                       qRound((event->position().x() - kInset) / (width() - 2 * kInset) * span(play->run())));
    }

private:
    static constexpr double kInset = 8;
    /// Ten seconds at least, so that the marks stand still at first.
    [[nodiscard]] static double span(const Run& run) {
        return std::max(run.lastTick() - run.firstTick(), 10 * sim::kTicksPerSecond);
    }

    CurrentMap& current_;
};

} // namespace

PlayBar::PlayBar(CurrentMap& current, const Actions& actions) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 3, 4, 3);
    layout->setSpacing(2);
    layout->addWidget(actions.buttons(Shelf::Transport));
    layout->addWidget(new Timeline(current), 1);
    auto* stepper = new QComboBox;
    stepper->setObjectName("stepper");
    stepper->addItems({tr("Swept"), tr("Classic")});
    stepper->setToolTip(tr("The stepper for this run. The map's own is in the Inspector, under Map."));
    stepper->setFocusPolicy(Qt::TabFocus);
    layout->addWidget(stepper);
    layout->addWidget(actions.buttons(Shelf::PlayViews));

    connect(stepper, &QComboBox::activated, this, [&current](int index) {
        if (PlaySession* play = current.play())
            play->setStepper(static_cast<sim::Stepper>(index));
        current.canvas().setFocus();
    });
    connect(&current, &CurrentMap::stateChanged, this, [this, &current, stepper] {
        setVisible(current.play() != nullptr);
        if (const PlaySession* play = current.play()) {
            stepper->setCurrentIndex(static_cast<int>(play->run().cast().scene.stepper));
            stepper->setVisible(!play->run().cast().isPlatformer());
        }
    });
    hide();
}

} // namespace wallsnap
