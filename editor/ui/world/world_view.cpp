#include "world_view.h"

#include "marks.h"
#include "prompts.h"
#include "theme.h"

#include <QFileInfo>
#include <QHelpEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace wallsnap {
namespace {

constexpr double kNearPx = 8;

} // namespace

WorldView::WorldView() {
    setObjectName("worldView");
    setAccessibleName(tr("World"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 240);
}

void WorldView::show(WorldSurvey survey) {
    const WorldSurvey::Map* before = drag_ && drag_->place ? chosen() : nullptr;
    for (WorldSurvey::Map& map : survey.maps)
        if (before != nullptr && map.file == chosen_)
            map.place = before->place;
    const bool isFirst = std::exchange(survey_, std::move(survey)).maps.empty();
    if (isFirst)
        fit();
    update();
    emit choiceChanged();
}

const WorldSurvey::Map* WorldView::chosen() const {
    const auto found = std::ranges::find(survey_.maps, chosen_, &WorldSurvey::Map::file);
    return found != survey_.maps.end() ? &*found : nullptr;
}

void WorldView::choose(const QString& file) {
    chosen_ = file;
    update();
    emit choiceChanged();
}

void WorldView::fit() {
    QRectF all;
    for (const WorldSurvey::Map& map : survey_.maps)
        all |= map.place;
    camera_.setViewport(size(), devicePixelRatio());
    const Rect bounds =
        Rect{all.x(), all.y(), all.width(), all.height()}.grown(std::max(all.width(), all.height()) / 16 + 1);
    camera_.zoomAbout({}, std::min({2.0, width() / bounds.width, height() / bounds.height}));
    camera_.centreOn(bounds.centre());
    isFitted_ = true;
    update();
}

QPointF WorldView::viewOf(const WorldSurvey::Map& map, Point inMap) const {
    return camera_.toView(inMap + Point{1.0 * map.place.x(), 1.0 * map.place.y()});
}

QRectF WorldView::viewOf(const WorldSurvey::Map& map) const {
    return {viewOf(map, {}), QSizeF(map.place.size()) * camera_.zoom()};
}

const WorldSurvey::Map* WorldView::mapAt(QPointF at) const {
    const auto found = std::find_if(survey_.maps.rbegin(), survey_.maps.rend(),
                                    [&](const WorldSurvey::Map& map) { return viewOf(map).contains(at); });
    return found != survey_.maps.rend() ? &*found : nullptr;
}

void WorldView::paintMap(QPainter& painter, const WorldSurvey::Map& map) const {
    const QRectF box = viewOf(map);
    painter.fillRect(box, QColor(0x252932));
    painter.setOpacity(map.isCutOff ? 0.45 : 1);
    painter.drawImage(box, map.picture);
    painter.setOpacity(1);
    const QRgb usual = map.isCutOff ? colours::kSnap : 0xff8a93a6;
    paintLine(painter, box, map.file == chosen_ ? colours::kAccent : (map.fault.isEmpty() ? usual : colours::kBlocked),
              map.file == chosen_ ? 3 : 1.2, map.isCutOff ? Qt::DashLine : Qt::SolidLine);
}

void WorldView::paintEvent(QPaintEvent* /*event*/) {
    constexpr double kSmallestNamedPx = 48;
    QPainter painter(this);
    painter.fillRect(rect(), isDark(palette()) ? QColor(0x15171c) : QColor(0xd3d7de));
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (const WorldSurvey::Map& map : survey_.maps)
        if (viewOf(map).intersects(rect()))
            paintMap(painter, map);
    for (const WorldSurvey::Map& map : survey_.maps) {
        for (const WorldSurvey::Warp& warp : map.warps) {
            if (!warp.fault.isEmpty())
                paintVerdict(painter, viewOf(map, warp.from), false, 6);
            else if (warp.map)
                paintArrow(painter, viewOf(map, warp.from), viewOf(survey_.maps[*warp.map], warp.to),
                           kindNamed("warp").argb);
        }
    }
    for (const WorldSurvey::Map& map : survey_.maps) {
        const QRectF box = viewOf(map);
        if (box.width() < kSmallestNamedPx && map.file != chosen_)
            continue;
        const QString role = (map.isStart ? tr("  ·  start") : QString()) + (map.hasGoal ? tr("  ·  goal") : QString());
        paintLabel(painter, box.topLeft() - QPointF(0, 3),
                   fontMetrics().elidedText(QFileInfo(map.file).completeBaseName() + role, Qt::ElideRight,
                                            qRound(std::max(box.width(), 2 * kSmallestNamedPx)) - 12),
                   Qt::AlignTop | Qt::AlignRight);
        if (!map.fault.isEmpty() || map.isCutOff)
            paintLabel(painter, box.center(), map.fault.isEmpty() ? tr("Cannot be\nreached") : tr("Cannot be\nread"),
                       {}, map.fault.isEmpty() ? colours::kSnap : colours::kBlocked);
    }
}

QString WorldView::tipAt(QPointF at) const {
    for (const WorldSurvey::Map& map : survey_.maps)
        for (const WorldSurvey::Warp& warp : map.warps)
            if (!warp.fault.isEmpty() && QLineF(at, viewOf(map, warp.from)).length() <= kNearPx)
                return tr("This warp %1.").arg(warp.fault);
    const WorldSurvey::Map* map = mapAt(at);
    return map != nullptr ? (map->file + '\n' + map->fault).trimmed() : QString();
}

bool WorldView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString tip = tipAt(help->pos());
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : asToolTip(tip), this);
    return true;
}

void WorldView::resizeEvent(QResizeEvent* /*event*/) {
    camera_.setViewport(size(), devicePixelRatio());
    if (isFitted_)
        fit();
}

void WorldView::mousePressEvent(QMouseEvent* event) {
    const WorldSurvey::Map* map = event->button() == Qt::LeftButton ? mapAt(event->position()) : nullptr;
    if (drag_)
        return;
    drag_ = {event->position(), map != nullptr ? std::optional(map->place) : std::nullopt};
    if (map != nullptr)
        choose(map->file);
}

void WorldView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (mapAt(event->position()) != nullptr)
        emit activated();
}

/// A side that comes near another map's goes onto it.
QPoint WorldView::snappedToOthers(const QRect& place) const {
    const int reach = qRound(kNearPx / camera_.zoom());
    QPoint shift(reach + 1, reach + 1);
    for (const WorldSurvey::Map& map : survey_.maps) {
        const QRect& other = map.place;
        if (map.file == chosen_ || !other.adjusted(-8 * reach, -8 * reach, 8 * reach, 8 * reach).intersects(place))
            continue;
        for (const QPoint theirs : {other.topLeft(), other.bottomRight() + QPoint(1, 1)}) {
            for (const QPoint own : {place.topLeft(), place.bottomRight() + QPoint(1, 1)}) {
                shift.setX(std::abs(theirs.x() - own.x()) < std::abs(shift.x()) ? theirs.x() - own.x() : shift.x());
                shift.setY(std::abs(theirs.y() - own.y()) < std::abs(shift.y()) ? theirs.y() - own.y() : shift.y());
            }
        }
    }
    return place.topLeft() + QPoint(shift.x() > reach ? 0 : shift.x(), shift.y() > reach ? 0 : shift.y());
}

void WorldView::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_)
        return;
    const QPointF travel = event->position() - drag_->from;
    const auto map = std::ranges::find(survey_.maps, chosen_, &WorldSurvey::Map::file);
    if (!drag_->place || map == survey_.maps.end()) {
        camera_.panBy(travel);
        drag_->from = event->position();
    } else if (drag_->hasMoved || travel.manhattanLength() > kNearPx / 2) {
        if (map->isByPattern) {
            emit refused(tr("The world's pattern places %1 by its name.").arg(QFileInfo(map->file).fileName()));
            return;
        }
        drag_->hasMoved = true;
        map->place.moveTo(snappedToOthers(drag_->place->translated((travel / camera_.zoom()).toPoint())));
    }
    isFitted_ = false;
    update();
}

void WorldView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
        drag && drag->place && chosen() != nullptr && chosen()->place != *drag->place)
        emit dragged(*drag->place);
}

void WorldView::wheelEvent(QWheelEvent* event) {
    constexpr double kNotchesToDouble = 360;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        camera_.zoomAbout(event->position(), camera_.zoom() * std::exp2(event->angleDelta().y() / kNotchesToDouble));
    else
        camera_.panBy(event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta());
    isFitted_ = false;
    update();
}

void WorldView::keyPressEvent(QKeyEvent* event) {
    const std::ptrdiff_t count = std::ssize(survey_.maps);
    const int key = event->key();
    if (count > 0 && (key == Qt::Key_Left || key == Qt::Key_Up || key == Qt::Key_Right || key == Qt::Key_Down)) {
        const std::ptrdiff_t index = chosen() != nullptr ? chosen() - survey_.maps.data() : -1;
        choose(survey_
                   .maps[static_cast<std::size_t>(
                       (index + (key == Qt::Key_Left || key == Qt::Key_Up ? 2 * count - 1 : 1)) % count)]
                   .file);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace wallsnap
