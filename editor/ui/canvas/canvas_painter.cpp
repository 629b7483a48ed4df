#include "canvas_painter.h"

#include "handle_painter.h"
#include "jump_overlay.h"
#include "marks.h"
#include "object_overlay.h"
#include "outline.h"
#include "play_overlay.h"
#include "reach_overlay.h"
#include "thing_painter.h"

namespace wallsnap {
namespace {

using namespace std::chrono_literals;

/// Half a frame at 60 Hz. What takes longer is finished in the next frames.
constexpr auto kFrameBudget = 8ms;
constexpr auto kPrepareBudget = 1ms;

void paintHeadline(QPainter& painter, const QString& title, const QString& advice, QRgb colour) {
    const QPointF middle = QRectF(painter.window()).center();
    paintLabel(painter, middle + QPointF(0, 3), advice, Qt::AlignBottom);
    QFont large = painter.font();
    large.setPixelSize(34);
    large.setBold(true);
    painter.save();
    painter.setFont(large);
    paintLabel(painter, middle, " " + title + " ", Qt::AlignTop, colour);
    painter.restore();
}

void paintPixelGrid(QPainter& painter, const Camera& camera) {
    constexpr double kSmallestZoom = 8;
    if (camera.zoom() < kSmallestZoom)
        return;
    const CellRect pixels = cellsAround(camera.visible(), {1, 1});
    const QColor colour(128, 128, 128, 50);
    for (int x = pixels.col; x < pixels.right(); ++x)
        painter.fillRect(QRect(qRound(camera.toView(Point{1.0 * x, 0}).x()), 0, 1, camera.viewport().height()), colour);
    for (int y = pixels.row; y < pixels.bottom(); ++y)
        painter.fillRect(QRect(0, qRound(camera.toView(Point{0, 1.0 * y}).y()), camera.viewport().width(), 1), colour);
}

} // namespace

CanvasPainter::CanvasPainter(OpenMap& map, const ViewOptions& options, const Camera& camera)
    : map_(map), options_(options), camera_(camera), pages_(picturesOf(map.document().store())) {
    connect(&map.document(), &Document::changed, this, [this](const Change& change) {
        pages_.invalidate(change, map_.document().level().tileSize);
        if (change.objects)
            looks_.reset();
    });
    connect(&map.document().store(), &Store::imagesChanged, this, [this] {
        pages_.levelPainter().forgetImages();
        pages_.invalidateAll();
    });
    connect(&map, &OpenMap::playStartedOrStopped, this, [this] { pages_.invalidateAll(); });
    connect(&map, &OpenMap::stateChanged, this, [this] {
        const std::optional<sim::Stepper> now =
            shownPlay() != nullptr ? std::optional(shownPlay()->run().cast().scene.stepper) : std::nullopt;
        if (std::exchange(stepper_, now) != now)
            pages_.invalidateAll();
    });
    connect(&map, &OpenMap::cellsPlayed, this, [this](const CellRect& cells) {
        const Level& level = map_.document().level();
        pages_.invalidate(pixelsOf(cells.grown(tileReach(level) + 1), level.tileSize));
    });
}

const PlaySession* CanvasPainter::shownPlay() const {
    return map_.play() != nullptr && !map_.play()->isAway() ? map_.play() : nullptr;
}

Backdrop CanvasPainter::backdrop(bool dark) const {
    const Document& document = map_.document();
    Backdrop backdrop{&document.meaning(), &document.terrain(), map_.showsWalls(), options_.grid, dark};
    if (reach_)
        backdrop.shading = [this](QPainter& painter, const Pass& pass) {
            paintReach(painter, pass, camera_.devicePixelRatio(), *reach_);
        };
    if (const PlaySession* play = shownPlay()) {
        backdrop.walls = &play->run().terrain();
        backdrop.playing = true;
        backdrop.timeMs = std::int64_t{play->run().tick()} * 1000 / sim::kTicksPerSecond;
        backdrop.hiddenObjects = wornTiles(document.level(), play->meaning().cast());
        for (const Feat& feat : play->run().feats().first(play->run().frame().featCount))
            if (feat.map == play->run().frame().map && feat.thing && isKeyOfCell(*feat.thing))
                backdrop.takenCells.insert(*feat.thing);
    } else if (options_.dimOthers) {
        backdrop.focus = map_.bench().currentLayer();
    }
    return backdrop;
}

bool CanvasPainter::paint(QPainter& painter, bool dark) {
    if (const Shared<Reach> now = options_.reach ? map_.inspection().reach() : nullptr;
        std::exchange(reach_, now) != now)
        pages_.invalidateAll();
    const bool complete = pages_.draw(painter, backdrop(dark), camera_, kFrameBudget);
    if (reach_)
        paintGapLabels(painter, camera_, *reach_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const PlaySession* play = shownPlay())
        paintPlaying(painter, *play, dark);
    else if (map_.play() == nullptr)
        paintEditing(painter);
    if (reach_ && map_.play() == nullptr) {
        paintStageLabels(painter, camera_, *reach_);
        const Cast& cast = map_.document().cast();
        if (const std::optional<std::size_t> whose = map_.inspection().subject();
            whose && cast.scene.characters[*whose].role != sim::Role::Hero)
            paintLabel(painter, QPointF(camera_.viewport().width() - 8, 8),
                       tr("Reach of the selected %1").arg(qs(cast.kinds[*whose]->name)),
                       Qt::AlignBottom | Qt::AlignLeft, colours::kReach);
    }
    paintRegion(
        painter, camera_, map_.document().level().tileSize, activeOffset(),
        map_.bench().selectedCells().within(
            cellsAround(camera_.visible().moved(Point{} - activeOffset()), map_.document().level().tileSize).grown(1)),
        colours::kAccent);
    return complete;
}

bool CanvasPainter::prepare(bool dark) {
    return pages_.prepare(backdrop(dark), camera_, kPrepareBudget);
}

Point CanvasPainter::activeOffset() const {
    const Workbench& bench = map_.bench();
    const std::optional<PlacedLayer> placed =
        bench.kit().ink == kArt ? bench.level().placed(bench.currentLayer()) : std::nullopt;
    return placed ? placed->offset : Point{};
}

void CanvasPainter::paintEditing(QPainter& painter) {
    const Document& document = map_.document();
    if (options_.pixelGrid)
        paintPixelGrid(painter, camera_);
    const ObjectLooks& looks = looks_ ? *looks_ : looks_.emplace(document.meaning());
    paintThings(painter, camera_, document.meaning());
    paintOutlines(painter, camera_, document.meaning(), looks, map_.showsWalls() && !options_.pixelGrid);
    if (const std::optional<RunPath>& path = map_.lastRun().path(); path && options_.lastRun)
        paintLastRun(painter, *path);
    paintRails(painter, camera_, document.cast(), moving_, motionClock_);
    paintStarts(painter, camera_, document.meaning(), figures_);
    if (options_.routeJumps) {
        painter.setOpacity(map_.inspection().isCurrent() ? 1 : 0.35);
        paintFindings(painter, camera_, map_.inspection().report());
        painter.setOpacity(1);
    }
    paintLinks(painter, camera_, document.level(), looks, map_.bench().selectedObjects());
    paintSelection(painter, camera_, map_.bench());
}

void CanvasPainter::paintLastRun(QPainter& painter, const RunPath& path) {
    const bool wins = path.status == sim::Status::Won;
    const QRgb colour = wins ? colours::kWalkable : colours::kSnap;
    for (const std::vector<Point>& line : path.lines)
        paintPath(painter, camera_, line, colour, Qt::DashLine);
    QString verdict =
        path.status == sim::Status::Lost ? tr("The last run loses") : tr("The last run ends without a win");
    if (path.status == sim::Status::Playing && !map_.inspection().report().hasGoalsToJudge)
        verdict = tr("The last run");
    if (wins)
        verdict = tr("The last run wins in %1 s").arg(1.0 * path.ticks / sim::kTicksPerSecond, 0, 'f', 1);
    paintLabel(painter, QPointF(8, camera_.viewport().height() - 8), verdict, Qt::AlignTop | Qt::AlignRight, colour);
}

void CanvasPainter::paintPlaying(QPainter& painter, const PlaySession& play, bool dark) {
    const Frame& frame = play.run().frame();
    Backdrop behind = backdrop(dark);
    behind.meaning = &play.meaning();
    paintRun(painter, camera_, behind, play.run(),
             {play.watchedBody(), options_.probes, options_.trail, options_.ghost, play.isRunning()},
             pages_.levelPainter(), figures_);
    paintBelongings(painter, play.run());
    const QPointF bottom(camera_.viewport().width() / 2.0, camera_.viewport().height() - 8);
    if (play.isOver()) {
        const bool won = frame.state.status == sim::Status::Won;
        paintHeadline(painter, won ? tr("You won") : tr("Game over"),
                      tr("%1 s.  R plays again, Escape returns to editing.")
                          .arg(1.0 * frame.state.tick / sim::kTicksPerSecond, 0, 'f', 1),
                      won ? colours::kWalkable : colours::kBlocked);
    } else if (play.isAtEndOfReplay()) {
        paintLabel(painter, bottom, tr("The replay ends here, without a win. P lets you play on."), Qt::AlignTop,
                   colours::kSnap);
    } else if (play.isPaused()) {
        paintLabel(painter, bottom, tr("Paused. P goes on; comma and full stop step."), Qt::AlignTop);
    } else if (play.isWatching()) {
        paintLabel(painter, bottom, tr("Watching a replay. Steer to take over."), Qt::AlignTop);
    } else if (std::ranges::any_of(frame.state.bodies, &sim::Body::waiting)) {
        paintLabel(painter, bottom, tr("Click or press Space to launch."), Qt::AlignTop);
    } else if (play.run().inputs().stretches().size() <= 1 && play.run().inputs().at(1) == sim::Input{}) {
        paintLabel(painter, bottom,
                   frame.cast->isPlatformer() ? tr("Run with the arrow keys. Space, Up or Z jumps. Escape returns.")
                                              : tr("Move with the arrow keys or WASD. Escape returns."),
                   Qt::AlignTop);
    }
}

void CanvasPainter::paintHint(QPainter& painter, const Hint& hint, QPointF pointer) {
    constexpr std::array kTones{colours::kAccent, colours::kBlocked, colours::kWalkable};
    const QRgb colour = kTones[static_cast<std::size_t>(hint.tone)];
    const Level& level = map_.document().level();
    if (hint.stampAt) {
        constexpr std::size_t kMostGhostTiles = 4096;
        const Stamp& stamp = map_.bench().kit().stamp;
        Level numbering = level;
        numbering.tilesets = stamp.tilesets;
        painter.setOpacity(0.75);
        forEachCell(
            stamp.gids.size() <= kMostGhostTiles ? CellRect{0, 0, stamp.cols, stamp.rows} : CellRect{},
            [&](CellPos cell) {
                const TileRef tile = numbering.tile(stamp.at(cell.col, cell.row));
                const CellRect place{hint.stampAt->col + cell.col, hint.stampAt->row + cell.row, 1, 1};
                if (tile.tileset != nullptr)
                    painter.drawImage(
                        camera_.toView(
                            placeOf(numbering, tile).moved(pixelsOf(place, level.tileSize).topLeft() + activeOffset())),
                        art().tile(tile, level.tileSize));
            });
        painter.setOpacity(1);
    }
    paintRegion(painter, camera_, level.tileSize, activeOffset(), hint.cells, colour);
    if (hint.band)
        paintLine(painter, camera_.toView(*hint.band), colour, 1.5, Qt::DashLine);
    paintSketch(painter, camera_, hint.path);
    if (!hint.text.isEmpty())
        paintLabel(painter, pointer + QPointF(14, 14), hint.text, Qt::AlignBottom | Qt::AlignRight);
}

} // namespace wallsnap
