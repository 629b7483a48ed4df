#include "thing_painter.h"

#include "disk.h"
#include "forms.h"
#include "marks.h"
#include "surface_painter.h"

#include <QObject>
#include <QPainterPath>

namespace wallsnap {
namespace {

// These draw into the square from -0.5 to 0.5.

void paintCoin(QPainter& painter, const QColor& colour) {
    painter.drawEllipse(QPointF(), 0.45, 0.45);
    painter.setPen(QPen(colour.darker(135), 0.12, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(0, -0.17), QPointF(0, 0.17));
}

void paintKey(QPainter& painter) {
    QPainterPath bow;
    bow.addEllipse(QPointF(-22, 0), 25, 25); // Paths are joined at a coarse grain, so these are in hundredths.
    QPainterPath blade;
    blade.addPolygon(
        QPolygonF({{0, -8}, {47, -8}, {47, 26}, {35, 26}, {35, 8}, {27, 8}, {27, 21}, {16, 21}, {16, 8}, {0, 8}}));
    QPainterPath hole;
    hole.addEllipse(QPointF(-25, 0), 9, 9);
    painter.drawPath(QTransform::fromScale(0.01, 0.01).map(bow.united(blade).subtracted(hole)));
}

void paintLock(QPainter& painter) {
    painter.drawRoundedRect(QRectF(-0.24, -0.24, 0.48, 0.48), 0.08, 0.08);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colours::kInk));
    painter.drawEllipse(QPointF(0, -0.05), 0.075, 0.075);
    painter.drawRect(QRectF(-0.03, -0.03, 0.06, 0.17));
}

void paintBanner(QPainter& painter) {
    painter.drawPolygon(QPolygonF({{-0.2, -0.4}, {0.34, -0.4}, {0.2, -0.21}, {0.34, -0.02}, {-0.2, -0.02}}));
    painter.setBrush(QColor(0xe8ecf4));
    painter.drawRoundedRect(QRectF(-0.29, -0.45, 0.1, 0.88), 0.04, 0.04);
}

void paintSwirl(QPainter& painter, const QColor& colour, bool needsUp) {
    QPainterPath line;
    for (int step = 0; step <= 48 && !needsUp; ++step) {
        const QPointF at = QLineF::fromPolar(0.02 + step * 0.0068, step * 15.0).p2();
        step == 0 ? line.moveTo(at) : line.lineTo(at);
    }
    if (needsUp)
        line.addPolygon(QPolygonF({{0, 0.28}, {0, -0.28}, {-0.22, -0.05}, {0, -0.28}, {0.22, -0.05}}));
    painter.strokePath(line, QPen(colour.lighter(130), 0.075, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintBars(QPainter& painter, const QRectF& box, const QColor& colour) {
    const double unit = std::min(box.width(), box.height());
    painter.fillRect(box, faded(colours::kInk, 0.75));
    const int bars = std::clamp(qRound(4 * box.width() / unit), 1, 64);
    for (int i = 0; i < bars; ++i)
        painter.fillRect(
            QRectF(box.left() + (i + 0.27) * box.width() / bars, box.top(), 0.46 * box.width() / bars, box.height()),
            colour.darker(125));
    for (const double top : {box.top(), box.bottom() - unit * 0.12})
        painter.fillRect(QRectF(box.left(), top, box.width(), unit * 0.12), colour);
}

void paintSpring(QPainter& painter, const QRectF& box, const QColor& colour) {
    const double plate = box.height() / 4;
    QPolygonF coil;
    for (int i = 0; i <= 3; ++i)
        coil.append(
            {box.center().x() + box.width() * (i % 2 == 0 ? -0.25 : 0.25), box.top() + plate + i * plate * 0.85});
    paintLine(painter, coil, 0xffe8ecf4, std::max(1.0, plate / 2));
    painter.setPen(QPen(colour.darker(280), 1));
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(box.topLeft(), QSizeF(box.width(), plate * 1.2)), plate / 2, plate / 2);
}

void paintHeart(QPainter& painter, const QRectF& box) {
    QPainterPath heart({0, 0.4});
    heart.cubicTo(-0.8, -0.15, -0.3, -0.65, 0, -0.2);
    heart.cubicTo(0.3, -0.65, 0.8, -0.15, 0, 0.4);
    painter.fillPath(
        QTransform::fromTranslate(box.center().x(), box.center().y()).scale(box.width(), box.height()).map(heart),
        QColor(colours::kBlocked));
}

} // namespace

QRgb colourOfKeyKind(const std::string& kind) {
    static const std::map<std::string, QRgb> kNamed{{"", 0xffffb84d},       {"red", 0xfff2545b},
                                                    {"green", 0xff4cd46f},  {"blue", 0xff4d9bff},
                                                    {"purple", 0xffb06cff}, {"black", 0xff5c6270}};
    if (const auto named = kNamed.find(kind); named != kNamed.end())
        return named->second;
    constexpr int kGoldenAngle = 137;
    return QColor::isValidColorName(qs(kind)) ? QColor::fromString(qs(kind)).rgb()
                                              : QColor::fromHsv(qChecksum(kind) * kGoldenAngle % 360, 165, 245).rgb();
}

QRgb colourOf(const Thing& thing) {
    return thing.role == sim::ThingRole::Key || thing.role == sim::ThingRole::Gate ? colourOfKeyKind(thing.keyKind)
                                                                                   : thing.kind->argb;
}

void paintThing(QPainter& painter, const QRectF& box, const Thing& thing, bool isActive) {
    constexpr double kSmallestDrawnPx = 5;
    const QColor colour(isActive ? colourOf(thing) : 0xffaab2c0);
    const double unit = std::min(box.width(), box.height());
    if (unit < kSmallestDrawnPx) {
        painter.fillRect(QRectF(box.topLeft(), box.size().expandedTo({2, 2})), colour);
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (thing.role == sim::ThingRole::Gate) {
        paintBars(painter, box, colour);
    } else if (thing.role == sim::ThingRole::Spring) {
        paintSpring(painter, box, colour);
    } else if (thing.role == sim::ThingRole::Warp) {
        painter.setPen(QPen(colour, std::max(1.0, unit / 20), thing.leadsOn ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(faded(colour.darker(300).rgb(), thing.leadsOn ? 0.75 : 0.35));
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), unit / 4, unit / 4);
    }
    painter.translate(box.center());
    painter.scale(unit, unit);
    painter.setPen(QPen(colour.darker(280), std::max(0.055, 1 / unit), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    if (thing.role == sim::ThingRole::Coin)
        paintCoin(painter, colour);
    else if (thing.role == sim::ThingRole::Key)
        paintKey(painter);
    else if (thing.role == sim::ThingRole::Gate)
        paintLock(painter);
    else if (thing.role == sim::ThingRole::Checkpoint)
        paintBanner(painter);
    else if (thing.role == sim::ThingRole::Warp && thing.leadsOn)
        paintSwirl(painter, colour, !thing.isAuto);
    painter.restore();
}

void paintMover(QPainter& painter, const Camera& camera, const Mover& mover, sim::Vertex offset) {
    const bool hurts = mover.role == sim::MoverRole::Hazard;
    for (const sim::Shape& shape : mover.shapes) {
        for (const sim::Path& corners : shape.form->paths()) {
            QPolygonF points;
            for (const sim::Vertex corner : corners)
                points.append(camera.toView(toPoint(corner + shape.at + offset)));
            painter.setPen(Qt::NoPen);
            painter.setBrush(hurts ? QColor::fromRgba(kUnderSpikes)
                                   : faded(QColor(mover.kind->argb).darker(150).rgb(), 0.85));
            if (shape.form->isFilled())
                painter.drawPolygon(points << QPointF(points.first()));
            paintLine(painter, points, mover.kind->argb, hurts ? 1 : 2);
            if (hurts && shape.form->isFilled())
                paintSpikesIn(painter, points.boundingRect());
        }
    }
}

void paintThings(QPainter& painter, const Camera& camera, const Interpretation& meaning) {
    const Cast& cast = meaning.cast();
    std::set<Key> worn;
    for (const PlacedObject& placed :
         cast.things.empty() && cast.movers.empty() ? std::vector<PlacedObject>() : allObjects(meaning.level()))
        if (placed.object->gid != 0 && placed.visible)
            worn.insert(placed.object->key);
    const Rect seen = camera.visible();
    for (const Mover& mover : cast.movers)
        if (!worn.contains(mover.key) && toRect(mover.box).touches(seen))
            paintMover(painter, camera, mover, {});
    for (const Thing& thing : cast.things) {
        if (!toRect(thing.box).touches(seen))
            continue;
        if (worn.contains(thing.key) || isKeyOfCell(thing.key))
            paintLine(painter, camera.toView(toRect(thing.box)), colourOf(thing), 1.5);
        else
            paintThing(painter, camera.toView(toRect(thing.box)), thing);
    }
}

void paintRails(QPainter& painter, const Camera& camera, const Cast& cast, const std::vector<Key>& shown,
                std::optional<int> clock) {
    const auto paintRail = [&](const sim::Rail& rail, const sim::Box& start, Key key, QRgb colour) {
        if (!rail.moves() || !toRect(rail.rangeOf(start)).touches(camera.visible()))
            return;
        QPolygonF line;
        for (const sim::Vertex corner : rail.corners())
            line.append(camera.toView(toRect(sim::movedBy(start, corner)).centre()));
        paintLine(painter, line, colour, 1.5, Qt::DotLine);
        if (QLineF first(line[0], line[1]); first.length() > 24)
            paintArrow(painter, first.center() - (first.p2() - first.p1()) / first.length(), first.center(), colour);
        if (!clock || std::ranges::count(shown, key) == 0)
            return;
        const QRectF box = camera.toView(toRect(sim::movedBy(start, rail.offsetAt(*clock))));
        painter.fillRect(box, faded(colour, 0.5));
        paintLine(painter, box, colour, 1.5, Qt::DashLine);
    };
    for (std::size_t i = 0; i < cast.keys.size(); ++i)
        paintRail(cast.partOf(i).rail, cast.scene.characters[i].start, cast.keys[i], cast.kinds[i]->argb);
    for (const Thing& thing : cast.things)
        paintRail(thing.rail, thing.box, thing.key, colourOf(thing));
    for (const Mover& mover : cast.movers)
        paintRail(mover.rail, mover.box, mover.key, mover.kind != nullptr ? mover.kind->argb : colours::kAccent);
}

void paintBelongings(QPainter& painter, const Run& run) {
    constexpr std::size_t kMostKinds = 8;
    const sim::GameState& state = run.frame().state;
    std::vector<std::pair<std::optional<Thing>, QString>> items{
        {std::nullopt, QString::number(std::max(0, state.lives))}};
    const int left = run.venue().coinsLeft();
    if (const Kind& coin = kindNamed("coin"); state.coins > 0 || left > 0)
        items.emplace_back(Thing{{0, sim::ThingRole::Coin, {}}, &coin},
                           left > 0 && std::ranges::any_of(run.cast().parts, &sim::Part::needsCoins)
                               ? QObject::tr("%1, %2 to go").arg(state.coins).arg(left)
                               : QString::number(state.coins));
    std::map<std::string, int> keys;
    for (const std::string& kind : state.keys)
        ++keys[kind];
    for (const auto& [kind, count] : keys)
        if (items.size() < kMostKinds)
            items.emplace_back(Thing{{0, sim::ThingRole::Key, {}, kind}, &kindNamed("key")},
                               count > 1 ? QString::number(count) : QString());

    const QFontMetricsF metrics(painter.font());
    const double side = metrics.height() + 2;
    double width = 2;
    for (const auto& item : items)
        width += side + 10 + metrics.horizontalAdvance(item.second);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours::kInk, 0.86));
    painter.drawRoundedRect(QRectF(8, 8, width + 4, side + 8), 5, 5);
    double x = 14;
    for (const auto& [thing, text] : items) {
        const QRectF box(x, 12, side, side);
        thing ? paintThing(painter, box, *thing) : paintHeart(painter, box);
        painter.setPen(Qt::white);
        painter.drawText(QRectF(box.right() + 3, box.top(), metrics.horizontalAdvance(text) + 2, side),
                         Qt::AlignVCenter, text);
        x += side + 10 + metrics.horizontalAdvance(text);
    }
}

} // namespace wallsnap
