#include "jump_overlay.h"

#include "marks.h"

#include <QObject>

namespace wallsnap {
namespace {

QString figure(double value) {
    return QString::number(std::round(value * 100) / 100, 'g', 10);
}

QPolygonF lineOfFeet(const Camera& camera, const std::vector<sim::Box>& boxes) {
    QPolygonF line;
    for (const sim::Box& box : boxes)
        line.append(camera.toView(feetOf(box)));
    return line;
}

void paintGhostBox(QPainter& painter, const Camera& camera, const sim::Box& box, QRgb colour) {
    painter.fillRect(camera.toView(toRect(box)), faded(colour, 0.3));
    paintLine(painter, camera.toView(toRect(box)), colour, 1);
}

QRgb colourOfArc(const Arc& arc) {
    if (arc.hurts)
        return colours::kBlocked;
    return arc.lands ? colours::kWalkable : colours::kSnap;
}

} // namespace

QString tilesText(double px, int tilePx, bool inPixelsToo) {
    const QString tiles = px == tilePx ? QObject::tr("1 tile") : QObject::tr("%1 tiles").arg(figure(px / tilePx));
    return inPixelsToo ? QObject::tr("%1, %2 px").arg(tiles, figure(px)) : tiles;
}

void paintFreeArc(QPainter& painter, const Camera& camera, const FreeArc& arc, const JumpShape& jump, PixelSize tile) {
    QPolygonF line;
    for (const Point point : arc.feet)
        line.append(camera.toView(point));
    paintLine(painter, line, colours::kAccent, 1.5, Qt::DashLine);
    const QPointF top = camera.toView(arc.top);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(colours::kAccent));
    painter.drawEllipse(top, 5.5, 5.5);
    if (QRectF(painter.window()).contains(top))
        paintLabel(
            painter, top - QPointF(0, 9),
            QObject::tr("%1 in %2 s")
                .arg(tilesText(jump.heightPx, tile.height), figure(1.0 * jump.ticksToTop / sim::kTicksPerSecond)),
            Qt::AlignTop);
}

void paintJumpsFrom(QPainter& painter, const Camera& camera, const sim::Venue& venue, const sim::Feel& feel,
                    const sim::Box& from) {
    const sim::GridShape& grid = venue.space().shape();
    paintGhostBox(painter, camera, from, colours::kAccent);
    for (const int way : {-1, 1}) {
        const Arc running = arcAmong(venue, feel, from, way, RunUp::Full);
        if (const Arc standing = arcAmong(venue, feel, from, way, RunUp::None); standing.boxes != running.boxes)
            paintLine(painter, lineOfFeet(camera, standing.boxes), colourOfArc(standing), 1.5, Qt::DotLine);
        const sim::Box& end = running.boxes.back();
        paintLine(painter, lineOfFeet(camera, running.boxes), colourOfArc(running), 2);
        paintGhostBox(painter, camera, end, colourOfArc(running));
        if (running.lands && end.left != from.left)
            paintLabel(painter, camera.toView(feetOf(end)) + QPointF(0, 6),
                       tilesText(toPixels(std::abs(end.left - from.left)), grid.cellWidthPx), Qt::AlignBottom,
                       colourOfArc(running));
    }
    const sim::Box top = arcAmong(venue, feel, from, 0, RunUp::None).highest();
    paintLine(painter, lineOfFeet(camera, {from, top}), colours::kAccent, 1.5, Qt::DashLine);
    paintGhostBox(painter, camera, top, colours::kAccent);
    paintLabel(painter, camera.toView(Point{toPixels(top.centreX()), toPixels(top.top)}) - QPointF(0, 4),
               tilesText(toPixels(from.top - top.top), grid.cellHeightPx, true), Qt::AlignTop);
}

QString ticksText(int ticks) {
    return ticks == 1 ? QObject::tr("1 tick") : QObject::tr("%1 ticks").arg(ticks);
}

void paintFindings(QPainter& painter, const Camera& camera, const Report& report) {
    constexpr int kTightWindow = 4;
    for (const Report::Jump& jump : report.jumps) {
        const QPolygonF line = lineOfFeet(camera, jump.boxes);
        const QRectF bounds = line.boundingRect();
        if (!jump.file.empty() || !bounds.adjusted(-1, -1, 1, 1).intersects(painter.window()))
            continue;
        const bool isAmple = jump.window >= RouteJump::kAmpleWindow;
        const QRgb colour =
            isAmple ? colours::kWalkable : (jump.window < kTightWindow ? colours::kBlocked : colours::kSnap);
        paintLine(painter, line, colour, isAmple ? 1.5 : 2);
        // Far out, only the tight ones have room for their figure.
        if (constexpr double kRoomPx = 56; !isAmple || std::max(bounds.width(), bounds.height()) > kRoomPx)
            paintLabel(painter, *std::ranges::min_element(line, {}, &QPointF::y) - QPointF(0, 3),
                       jump.window == RouteJump::kWidestWindow ? QObject::tr("%1+ ticks").arg(jump.window)
                                                               : ticksText(jump.window),
                       Qt::AlignTop, colour);
    }
    for (const Problem& problem : report.problems) {
        if (!problem.shortfall || !problem.map.empty())
            continue;
        const Shortfall& jump = *problem.shortfall;
        paintGhostBox(painter, camera, jump.from, colours::kBlocked);
        paintGhostBox(painter, camera, jump.to, colours::kBlocked);
        paintArrow(painter, camera.toView(toRect(jump.from)).center(), camera.toView(toRect(jump.to)).center(),
                   colours::kBlocked);
        if (const QRectF both = camera.toView(toRect(jump.from)) | camera.toView(toRect(jump.to));
            both.intersects(painter.window()))
            paintLabel(painter, {both.center().x(), both.top() - 5},
                       (jump.isTooHigh ? QObject::tr("%1 px too high") : QObject::tr("%1 px too wide"))
                           .arg(figure(jump.roundedPx())),
                       Qt::AlignTop, colours::kBlocked);
    }
}

QString describe(const Miss& miss) {
    switch (miss.cause) {
    case Miss::Cause::Late: return QObject::tr("Pressed %1 too late").arg(ticksText(miss.ticks));
    case Miss::Cause::Early: return QObject::tr("Pressed %1 too early").arg(ticksText(miss.ticks));
    case Miss::Cause::LetGo: return QObject::tr("Letting go cut the jump short");
    case Miss::Cause::Ceiling: return QObject::tr("The ceiling cut the jump short");
    case Miss::Cause::TooLow: break;
    }
    return QObject::tr("%1 px too low").arg(figure(toPixels(miss.distance)));
}

void paintJumpHistory(QPainter& painter, const Camera& camera, const JumpHistory& history, int tick) {
    constexpr int kLingerTicks = 150;
    for (const std::vector<sim::Box>& jump : history.jumps) {
        const QPolygonF line = lineOfFeet(camera, jump);
        painter.setOpacity(&jump == &history.jumps.back() ? 0.9 : 0.45);
        paintLine(painter, line, colours::kWalkable, 1.5);
        paintVerdict(painter, line.first(), true, 3);
    }
    painter.setOpacity(1);
    for (const Miss& miss : history.misses) {
        const QRectF box = camera.toView(toRect(miss.place));
        paintVerdict(painter, camera.toView(feetOf(miss.place)), false);
        if (&miss == &history.misses.back() && tick - miss.tick < kLingerTicks)
            paintLabel(painter, {box.center().x(), box.bottom() + 9}, describe(miss), Qt::AlignBottom, colours::kSnap);
    }
}

QString describeJumper(const Frame& frame, std::size_t body) {
    const sim::Jumper& jumper = frame.state.jumpers[body];
    QStringList words{frame.grounded[body] ? QObject::tr("grounded") : QObject::tr("in the air")};
    if (jumper.isClimbing)
        words = {QObject::tr("climbing")};
    if (!frame.grounded[body] && !jumper.isClimbing && jumper.coyoteLeft > 0)
        words = {QObject::tr("coyote time: %1").arg(jumper.coyoteLeft)};
    if (jumper.bufferLeft > 0)
        words.append(QObject::tr("press buffered: %1").arg(jumper.bufferLeft));
    return words.join(", ");
}

void paintJumperState(QPainter& painter, const Camera& camera, const Frame& frame, std::size_t body) {
    constexpr double kTicksAhead = 6;
    const sim::Jumper& jumper = frame.state.jumpers[body];
    const QRectF box = camera.toView(toRect(frame.state.bodies[body].box));
    const bool hasGrace =
        jumper.bufferLeft > 0 || (!frame.grounded[body] && !jumper.isClimbing && jumper.coyoteLeft > 0);
    if (frame.grounded[body])
        paintLine(painter, QPolygonF({box.bottomLeft(), box.bottomRight()}), colours::kWalkable, 3.5);
    if (jumper.vx != 0 || jumper.vy != 0)
        paintArrow(painter, box.center(),
                   box.center() + QPointF(fromPace(jumper.vx), fromPace(jumper.vy)) * kTicksAhead * camera.zoom(),
                   0xffffffff);
    if (hasGrace)
        paintLabel(painter, {box.center().x(), box.top() - 5}, describeJumper(frame, body), Qt::AlignTop,
                   colours::kGhost);
}

} // namespace wallsnap
