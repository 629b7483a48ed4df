#include "reach_overlay.h"

#include "forms.h"
#include "marks.h"
#include "thing_painter.h"

#include <QObject>
#include <QtMath>

namespace wallsnap {

namespace {

constexpr QRgb kCutOffDot = 0xffb9aef0;

struct Tints {
    QRgb cutOff = qPremultiply(qRgba(30, 20, 70, 125));
    QRgb doubtful = qPremultiply(faded(colours::kSnap, 0.14).rgba());
    std::vector<QRgb> reached{qPremultiply(faded(colours::kReach, 0.26).rgba())}; ///< At once, and then in each stage.
};

/// A pixel has the tint of the spot under its middle.
QImage flatTints(const QRect& area, double scale, const Reach& reach, const Tints& tints) {
    const auto spotUnder = [scale](int pixel) { return toSubpixels((pixel + 0.5) / scale); };
    std::vector<sim::Subpixels> xs(static_cast<std::size_t>(area.width()));
    for (std::size_t x = 0; x < xs.size(); ++x)
        xs[x] = spotUnder(area.x() + static_cast<int>(x));
    std::vector<std::pair<const Area*, QRgb>> layers{{&reach.floor, tints.cutOff}};
    if (reach.certain)
        layers.emplace_back(&reach.covered, tints.doubtful);
    layers.emplace_back(reach.certain ? &*reach.certain : &reach.covered, tints.reached[0]);
    for (std::size_t i = 0; i < reach.stages.size(); ++i)
        layers.emplace_back(&reach.stages[i].covered, tints.reached[i + 1]);

    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    std::vector<QRgb> line(xs.size());
    std::vector<Area::Runs> rows(layers.size());
    for (int y = 0; y < area.height(); ++y) {
        bool isAsBefore = true;
        for (std::size_t i = 0; i < layers.size(); ++i) {
            const Area::Runs runs = layers[i].first->runsAt(spotUnder(area.y() + y));
            isAsBefore = std::exchange(rows[i], runs).data() == runs.data() && isAsBefore;
        }
        if (!isAsBefore)
            std::ranges::fill(line, 0);
        for (std::size_t i = 0; i < layers.size() && !isAsBefore; ++i) {
            const auto pixelAt = [&](sim::Subpixels x) {
                return line.begin() + (std::ranges::lower_bound(xs, x) - xs.begin());
            };
            for (auto run = std::ranges::upper_bound(rows[i], xs.front(), {}, &Area::Run::right);
                 run != rows[i].end() && run->left <= xs.back(); ++run)
                std::fill(pixelAt(run->left), pixelAt(run->right), layers[i].second);
        }
        std::ranges::copy(line, reinterpret_cast<QRgb*>(image.scanLine(y)));
    }
    return image;
}

/// With dots, hatching, and a bright rim, since a tint alone is lost on art of its own colour.
QImage shadingOf(const QRect& area, double scale, int px, const Reach& reach) {
    const int dotsEvery = 6 * px;
    const int hatchEvery = 8 * px;

    const QRgb hatch = qPremultiply(faded(colours::kSnap, 0.7).rgba());
    Tints tints;
    for (const Reach::Stage& stage : reach.stages)
        tints.reached.push_back(qPremultiply(faded(colourOfKeyKind(stage.keyKind), 0.34).rgba()));
    const QImage flat = flatTints(area.adjusted(-1, -1, 1, 1), scale, reach, tints);
    const int width = area.width();
    const int row = flat.width();
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    QRgb lastTint = 0;
    QRgb lastRim = 0;
    for (int y = 0; y < area.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(flat.constScanLine(y + 1)) + 1;
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::copy_n(from, width, pixels);
        for (int x = 0; x < width; ++x) {
            const QRgb own = from[x];
            if (((from[x - 1] ^ own) | (from[x + 1] ^ own) | (from[x - row] ^ own) | (from[x + row] ^ own)) == 0 ||
                own == 0 || own == tints.cutOff || own == tints.doubtful)
                continue;
            if (std::exchange(lastTint, own) != own)
                lastRim = qUnpremultiply(own) | 0xff000000U;
            pixels[x] = lastRim;
        }
        // The patterns stay with the map, so that pages join up.
        const auto mark = [&](int phase, int every, QRgb tint, QRgb colour) {
            for (int x = (every - phase % every) % every; x < width; x += every)
                pixels[x] = from[x] == tint ? colour : pixels[x];
        };
        for (int across = 0; across < px; ++across) {
            if (y + area.y() - floorDiv(y + area.y(), dotsEvery) * dotsEvery < px)
                mark(area.x() - across, dotsEvery, tints.cutOff, kCutOffDot);
            if (reach.certain)
                mark(area.x() + area.y() + y - across, hatchEvery, tints.doubtful, hatch);
        }
    }
    return image;
}

} // namespace

void paintReach(QPainter& painter, const Pass& pass, double devicePixelRatio, const Reach& reach) {
    const int px = qCeil(devicePixelRatio);
    painter.drawImage(pass.area.topLeft(), shadingOf(pass.area, pass.scale, px, reach));
    const sim::Box near = toBox(toMap(pass.area.adjusted(-3 * px, -3 * px, 3 * px, 3 * px), pass.scale));
    for (const auto& [under, isCertain] : reach.footings) {
        if (!grownBy(under, 1).overlaps(near))
            continue;
        const QRect area = toDevice(toRect(under), pass.scale);
        painter.fillRect(area.x(), area.y() - 3 * px / 2, area.width(), 3 * px,
                         QColor(isCertain ? colours::kWalkable : colours::kSnap));
    }
    for (const Gap& gap : reach.gaps)
        if (gap.box.overlaps(near))
            painter.fillRect(toDevice(toRect(gap.box), pass.scale).adjusted(-px, -px, px, px),
                             faded(colours::kSnap, 0.75));
}

void paintGapLabels(QPainter& painter, const Camera& camera, const Reach& reach) {
    constexpr double kLabelledGapPx = 7;
    const sim::Box seen = toBox(camera.visible());
    QRegion labelled; // Where gaps crowd, the first label stays legible.
    for (const Gap& gap : reach.gaps) {
        if (!gap.box.overlaps(seen))
            continue;
        const QRectF area = camera.toView(toRect(gap.box));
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
        QPointF corner(camera.viewport().width() - 8, camera.viewport().height() - 8);
        for (const auto& [text, colour] : {std::pair{QObject::tr("Dotted: out of reach"), kCutOffDot},
                                           {QObject::tr("Hatched: not ruled out"), colours::kSnap},
                                           {QObject::tr("Cyan: certain"), colours::kReach}}) {
            paintLabel(painter, corner, text, Qt::AlignTop | Qt::AlignLeft, colour);
            corner.ry() -= painter.fontMetrics().height() + 8;
        }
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
