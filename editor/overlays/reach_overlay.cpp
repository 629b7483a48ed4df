#include "reach_overlay.h"

#include "marks.h"
#include "thing_painter.h"

#include <QObject>

namespace wallsnap {

void paintReach(QPainter& painter, const Camera& camera, const Reach& reach) {
    constexpr double kLabelledGapPx = 7;
    const QRect view(QPoint(), camera.viewport());
    const auto spotAt = [&camera](int x, int y) {
        const Point point = camera.toMap({x + 0.5, y + 0.5});
        return Spot{toSubpixels(point.x), toSubpixels(point.y)};
    };
    std::vector<sim::Subpixels> xs;
    xs.reserve(static_cast<std::size_t>(view.width()));
    for (int x = 0; x < view.width(); ++x)
        xs.push_back(spotAt(x, 0).x);
    const QRgb reached = qPremultiply(faded(colours::kReach, 0.26).rgba());
    const QRgb cutOff = qPremultiply(qRgba(30, 20, 70, 125));
    QImage image(view.size(), QImage::Format_ARGB32_Premultiplied);
    std::vector<QRgb> line(xs.size());
    const auto paintRuns = [&](Area::Runs runs, QRgb colour) {
        auto run = runs.begin();
        for (std::size_t x = 0; x < xs.size(); ++x) {
            if (run != runs.end() && run->right <= xs[x])
                run = std::ranges::upper_bound(run, runs.end(), xs[x], {}, &Area::Run::right);
            if (run != runs.end() && run->left <= xs[x])
                line[x] = colour;
        }
    };
    std::vector<QRgb> tints{reached};
    for (const Reach::Stage& stage : reach.stages)
        tints.push_back(qPremultiply(faded(colourOfKeyKind(stage.keyKind), 0.34).rgba()));
    const QRgb doubtful = qPremultiply(faded(colours::kSnap, 0.14).rgba());
    std::vector<const Area::Run*> shown;
    std::vector<const Area::Run*> now;
    for (int y = 0; y < view.height(); ++y) {
        const Area::Runs floor = reach.floor.runsAt(spotAt(0, y).y);
        const Area::Runs covered = reach.covered.runsAt(spotAt(0, y).y);
        const Area::Runs certain = reach.certain ? reach.certain->runsAt(spotAt(0, y).y) : covered;
        now = {floor.data(), covered.data(), certain.data()};
        for (const Reach::Stage& stage : reach.stages)
            now.push_back(stage.covered.runsAt(spotAt(0, y).y).data());
        if (shown != now) {
            shown = now;
            std::ranges::fill(line, 0);
            paintRuns(floor, cutOff);
            paintRuns(covered, doubtful);
            paintRuns(certain, reached);
            for (std::size_t i = 0; i < reach.stages.size(); ++i)
                paintRuns(reach.stages[i].covered.runsAt(spotAt(0, y).y), tints[i + 1]);
        }
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::ranges::copy(line, pixels);
        for (std::size_t x = 0; y % 6 == 0 && x < line.size(); x += 6)
            if (line[x] == cutOff)
                pixels[x] = 0xffb9aef0;
        for (auto x = static_cast<std::size_t>(7 - y % 8); reach.certain && x < line.size(); x += 8)
            if (line[x] == doubtful)
                pixels[x] = qPremultiply(faded(colours::kSnap, 0.7).rgba());
    }
    // A bright rim, since a tint alone is lost on art of its own colour.
    const QImage plain = image.copy();
    for (int y = 1; y + 1 < view.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(plain.constScanLine(y));
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 1; x + 1 < view.width(); ++x)
            if (const QRgb own = from[x]; (from[x - 1] != own || from[x + 1] != own || from[x - view.width()] != own ||
                                           from[x + view.width()] != own) &&
                                          std::ranges::count(tints, own) > 0)
                pixels[x] = qUnpremultiply(own) | 0xff000000U;
    }
    painter.drawImage(0, 0, image);

    for (const auto& [under, isCertain] : reach.footings)
        if (const QRectF area = camera.toView(toRect(under)); area.adjusted(0, -2, 1, 2).intersects(view))
            painter.fillRect(QRectF(area.left(), area.top() - 1.5, area.width(), 3),
                             QColor(isCertain ? colours::kWalkable : colours::kSnap));

    QRegion labelled; // Where gaps crowd, the first label stays legible.
    for (const Gap& gap : reach.gaps) {
        const QRectF area = camera.toView(toRect(gap.box));
        if (!area.intersects(view))
            continue;
        painter.fillRect(area.adjusted(-1, -1, 1, 1), faded(colours::kSnap, 0.75));
        const QRect label = QRect(-26, -24, 52, 22).translated(QPointF(area.center().x(), area.top()).toPoint());
        if (std::max(area.width(), area.height()) >= kLabelledGapPx && !labelled.intersects(label)) {
            labelled += label;
            paintLabel(painter, {area.center().x(), area.top() - 2},
                       QString("%1 px").arg(std::floor(toPixels(gap.size()) * 100) / 100), Qt::AlignTop,
                       colours::kSnap);
        }
    }
}

void paintStageLabels(QPainter& painter, const Camera& camera, const Reach& reach) {
    if (reach.certain) {
        const QPointF corner(camera.viewport().width() - 8, 8);
        paintLabel(painter, corner, QObject::tr("Certain"), Qt::AlignBottom | Qt::AlignLeft, colours::kReach);
        paintLabel(painter, corner + QPointF(0, painter.fontMetrics().height() + 10),
                   QObject::tr("Hatched: not ruled out"), Qt::AlignBottom | Qt::AlignLeft, colours::kSnap);
    }
    for (const Reach::Stage& stage : reach.stages) {
        Rect largest;
        stage.covered.visitUntil([&](Area::Piece piece) {
            if (const Rect own = toRect(stage.covered.boxOf(piece));
                own.width * own.height > largest.width * largest.height)
                largest = own;
            return false;
        });
        paintLabel(painter,
                   camera.toView(Point{largest.centre().x, largest.bottom()}) -
                       QPointF(0, 4), // Things seldom lie by a wall.

                   stage.keyKind.empty() ? QObject::tr("%1: with a key").arg(stage.number)
                                         : QObject::tr("%1: with the %2 key")
                                               .arg(stage.number)
                                               .arg(QString::fromStdString(stage.keyKind).left(24)),
                   Qt::AlignTop, colourOfKeyKind(stage.keyKind));
    }
}

} // namespace wallsnap
