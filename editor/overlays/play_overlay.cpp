#include "play_overlay.h"

#include "forms.h"
#include "jump_overlay.h"
#include "marks.h"
#include "object_overlay.h"
#include "outline.h"

#include <wallsnap/sim/inner.h>

namespace wallsnap {
namespace {

/// What stopped a move of the run's present walls, if it is a shape.
std::optional<sim::Contact> shapeMetBy(const Run& run, const sim::Move& move) {
    if (const std::optional<sim::Contact> barrier = sim::barrierOf(run.venue(), run.frame().state.clock, move))
        return barrier;
    const std::optional<sim::Contact> contact = sim::contactOf(run.terrain().walls(), move);
    return contact && contact->shape != nullptr ? contact : std::nullopt;
}

constexpr int kLingerTicks = 75;
constexpr int kTrailTicks = 600;

class RunPainter {
public:
    RunPainter(QPainter& painter, const Camera& camera, const Interpretation& meaning, const Run& run)
        : painter_(painter), camera_(camera), meaning_(meaning), level_(meaning.level()), run_(run),
          frame_(run.frame()) {}

    void paintTrail(Key key) {
        std::vector<Point> points;
        const Cast* cast = nullptr;
        std::size_t index = 0;
        for (int tick = run_.tick(); tick >= std::max(run_.firstTick(), run_.tick() - kTrailTicks); --tick) {
            const Frame& past = run_.frameAt(tick);
            if (std::exchange(cast, past.cast.get()) != past.cast.get())
                index = static_cast<std::size_t>(std::ranges::find(cast->keys, key) - cast->keys.begin());
            if (index == cast->keys.size() || past.state.lives != frame_.state.lives)
                break;
            points.push_back(toRect(past.state.bodies[index].box).centre());
            if (hasWarped(past.trace))
                break;
        }
        painter_.setOpacity(0.55);
        paintPath(painter_, camera_, points, colours::kAccent, Qt::SolidLine);
        painter_.setOpacity(1);
    }

    void paintGhost(const Ghost& ghost) {
        const QRectF box = view(ghost.walker.box);
        painter_.fillRect(box, faded(colours::kGhost, 0.3));
        paintLine(painter_, box, colours::kGhost, 1.5, Qt::DashLine);
        if (ghost.parting)
            paintLabel(painter_, {box.center().x(), box.top() - 6},
                       frame_.cast->scene.stepper == sim::Stepper::Swept ? "classic" : "swept", Qt::AlignTop,
                       colours::kGhost);
    }

    void paintPaddleGame() {
        const Rect map = level_.pixelBounds();
        for (std::size_t i = 0; i < frame_.state.bodies.size(); ++i) {
            const sim::Body& body = frame_.state.bodies[i];
            const sim::Role role = frame_.cast->scene.characters[i].role;
            if (role == sim::Role::Paddle) {
                const QRectF box = view(body.box);
                const QRectF line = camera_.toView(map) & QRectF(painter_.window());
                paintLine(painter_, QList<QPointF>{{line.left(), box.top()}, {line.right(), box.top()}}, 0xff25b8c8, 1,
                          Qt::DashLine);
                for (const double x : {box.left(), box.right()})
                    paintLine(painter_, QList<QPointF>{{x, box.top() - 9}, {x, box.top() + 4}}, 0xffffffff);
            } else if (role == sim::Role::Ball && body.velocity != sim::Velocity{}) {
                constexpr double kTicksAhead = 5;
                const QPointF velocity(toPixels(body.velocity.x), toPixels(body.velocity.y));
                paintArrow(painter_, view(body.box).center(),
                           view(body.box).center() + velocity * kTicksAhead * camera_.zoom(), 0xffffffff);
            }
        }
    }

    /// The latest snap along each axis.
    void paintSnaps(Key key, bool linger) {
        std::array<bool, 2> shown{};
        const int lingerTicks = frame_.cast->isPlatformer() ? kLingerTicks / 3 : kLingerTicks; // Each landing is one.
        for (int age = 0; age <= std::min(linger ? lingerTicks : 0, run_.tick() - run_.firstTick()); ++age) {
            const Frame& past = run_.frameAt(run_.tick() - age);
            painter_.setOpacity(std::min(1.0, 2.5 * (lingerTicks - age) / lingerTicks));
            for (const sim::BodyMove& each : movesOf(past, key))
                if (each.move.snapped && !std::exchange(shown[static_cast<std::size_t>(each.move.axis)], true))
                    paintSnap(each.move, past);
            if (hasWarped(past.trace))
                break;
        }
        painter_.setOpacity(1);
    }

    void paintProbedCells(Key key) {
        for (const sim::Move& move : probedMoves(key)) {
            for (const sim::Corner corner : sim::kCorners) {
                const bool walkable = move.probes.walkable(corner);
                if (!walkable && run_.terrain().at(move.probes.cell(corner)) == sim::Cell::Walkable &&
                    !run_.terrain().shapes().empty())
                    continue; // It lies in a shape.
                const QRectF cell = view(move.probes.cell(corner)).adjusted(1, 1, -1, -1);
                painter_.setPen(QPen(QColor(walkable ? colours::kWalkable : colours::kBlocked), 1.5));
                painter_.setBrush(walkable ? QBrush() : QBrush(QColor(colours::kBlocked), Qt::DiagCrossPattern));
                painter_.drawRect(cell);
            }
        }
    }

    void paintProbes(Key key) {
        for (const sim::Move& move : probedMoves(key)) {
            const QRectF box = view(move.wanted);
            const std::array corners{box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()};
            for (std::size_t i = 0; i < corners.size(); ++i)
                paintVerdict(painter_, corners[i], move.probes.verdicts[i], std::clamp(box.width() / 7, 2.5, 4.5));
        }
    }

private:
    [[nodiscard]] QRectF view(const sim::Box& box) const { return camera_.toView(toRect(box)); }
    [[nodiscard]] QRectF view(CellPos cell) const {
        return camera_.toView(pixelsOf({cell.col, cell.row, 1, 1}, level_.tileSize));
    }

    /// A body's moves lie together in a trace.
    [[nodiscard]] static std::span<const sim::BodyMove> movesOf(const Frame& frame, Key key) {
        const std::size_t index = frame.cast->indexOf(key).value_or(SIZE_MAX);
        const auto isOwn = [&](const sim::BodyMove& each) { return each.body == index; };
        const auto first = std::ranges::find_if(frame.trace.moves, isOwn);
        return {first, std::find_if_not(first, frame.trace.moves.end(), isOwn)};
    }

    /// Of two moves, the first counts only where it met a wall: eight probes at once say nothing.
    [[nodiscard]] std::vector<sim::Move> probedMoves(Key key) const {
        const std::span<const sim::BodyMove> moves = movesOf(frame_, key);
        std::vector<sim::Move> shown;
        for (const sim::BodyMove& each : moves)
            if (&each == &moves.back() || each.move.snapped)
                shown.push_back(each.move);
        return shown;
    }

    [[nodiscard]] std::string nameOfStop(const sim::Move& move, const std::optional<sim::Contact>& contact,
                                         const Frame& then) const {
        const bool isGate =
            std::ranges::any_of(then.cast->things, [strip = sim::stripAheadOf(move), &then](const Thing& each) {
                return each.role == sim::ThingRole::Gate &&
                       sim::movedBy(each.box, each.rail.offsetAt(then.state.clock)).overlaps(strip);
            });
        return isGate ? "a gate" : meaning_.nameOfWall(contact ? contact->shape : nullptr, move.hit);
    }

    void paintSnap(const sim::Move& move, const Frame& then) {
        constexpr double kShortestArrow = 22;
        const QRectF wanted = view(move.wanted);
        const QRectF arrived = view(move.arrived);
        const QRectF wall = view(move.hit);
        const bool alongX = move.axis == sim::Axis::X;
        const bool forwards = move.side == sim::Direction::Right || move.side == sim::Direction::Down;
        painter_.fillRect(wanted, faded(colours::kSnap, 0.16));
        paintLine(painter_, wanted, colours::kSnap, 1, Qt::DashLine);

        const QPointF corner = forwards ? wall.topLeft() : wall.bottomRight();
        const QPointF span = (alongX ? QPointF(0, wall.height()) : QPointF(wall.width(), 0)) * (forwards ? 1 : -1);
        const std::optional<sim::Contact> contact = shapeMetBy(run_, move);
        paintLine(painter_,
                  contact ? QPolygonF({camera_.toView(toPoint(contact->edge.from)),
                                       camera_.toView(toPoint(contact->edge.to))})
                          : QPolygonF({corner, corner + span}),
                  colours::kSnap, 3.5);
        if (!contact &&
            std::ranges::none_of(sim::kCorners, [&](sim::Corner each) { return move.probes.cell(each) == move.hit; })) {
            painter_.fillRect(wall, QBrush(QColor(colours::kSnap), Qt::DiagCrossPattern));
            paintVerdict(painter_, wall.center(), false);
        }

        const QPointF out = (alongX ? QPointF(1, 0) : QPointF(0, 1)) * (forwards ? 1 : -1);
        const QPointF tip = arrived.center() + out * (alongX ? arrived.width() : arrived.height()) / 2;
        const QPointF tail = tip + out * std::max(kShortestArrow, toPixels(move.cut) * camera_.zoom());
        paintArrow(painter_, tail, tip, colours::kSnap);
        constexpr std::array kSides{Qt::AlignTop, Qt::AlignBottom, Qt::AlignLeft, Qt::AlignRight};
        paintLabel(painter_, tail + out * 3,
                   QString("%1 px\n").arg(toPixels(move.cut), 0, 'g', 4) +
                       QString::fromStdString(nameOfStop(move, contact, then)),
                   kSides[static_cast<std::size_t>(move.side)], colours::kSnap);
    }

    QPainter& painter_;
    const Camera& camera_;
    const Interpretation& meaning_;
    const Level& level_;
    const Run& run_;
    const Frame& frame_;
};

} // namespace

void paintRun(QPainter& painter, const Camera& camera, const Backdrop& backdrop, const Run& run, const PlayLook& look,
              LevelPainter& art, Figures& figures) {
    RunPainter own(painter, camera, *backdrop.meaning, run);
    const std::vector<Key>& keys = run.frame().cast->keys;
    const std::size_t index = look.watched.value_or(keys.size());
    const Key watched = index < keys.size() ? keys[index] : Key::None;
    const bool falls = look.watched && run.frame().cast->falls(index);
    if (look.watched && look.trail && !falls)
        own.paintTrail(watched);
    paintBodies(painter, camera, backdrop, run, art, figures);
    if (const Ghost* ghost = look.ghost && look.watched ? run.frame().ghostOf(*look.watched) : nullptr)
        own.paintGhost(*ghost);
    if (look.watched && look.probes) {
        own.paintPaddleGame();
        own.paintProbedCells(watched);
        own.paintSnaps(watched, look.linger);
        own.paintProbes(watched);
    }
    if (falls && look.probes)
        paintJumperState(painter, camera, run.frame(), index);
    if (falls && look.trail)
        paintJumpHistory(painter, camera, historyOf(run, watched, kTrailTicks), run.tick());
}

} // namespace wallsnap
