#include "level_painter.h"

#include <set>

namespace wallsnap {
namespace {

QPainter::CompositionMode blendModeOf(const Layer& layer) {
    constexpr std::array<std::pair<std::string_view, QPainter::CompositionMode>, 12> kModes{
        {{"add", QPainter::CompositionMode_Plus},
         {"multiply", QPainter::CompositionMode_Multiply},
         {"screen", QPainter::CompositionMode_Screen},
         {"overlay", QPainter::CompositionMode_Overlay},
         {"darken", QPainter::CompositionMode_Darken},
         {"lighten", QPainter::CompositionMode_Lighten},
         {"color-dodge", QPainter::CompositionMode_ColorDodge},
         {"color-burn", QPainter::CompositionMode_ColorBurn},
         {"hard-light", QPainter::CompositionMode_HardLight},
         {"soft-light", QPainter::CompositionMode_SoftLight},
         {"difference", QPainter::CompositionMode_Difference},
         {"exclusion", QPainter::CompositionMode_Exclusion}}};

    for (const auto& [known, mode] : kModes)
        if (layer.blendMode == known)
            return mode;
    return QPainter::CompositionMode_SourceOver;
}

Point parallaxShift(const Level& level, const PlacedLayer& placed, Point viewCentre) {
    const Point centre = viewCentre - level.parallaxOrigin;
    return {(1 - placed.parallax.x) * centre.x, (1 - placed.parallax.y) * centre.y};
}

/// `whole` stands for `area`, and is made when it is first needed. Both are premultiplied.
void copyInto(QImage& whole, const QRect& area, const QImage& part, const QRect& place) {
    if (whole.isNull()) {
        whole = QImage(area.size(), QImage::Format_ARGB32_Premultiplied);
        if (whole.isNull())
            throw std::bad_alloc();
        whole.fill(Qt::transparent);
    }
    const QRect both = place & area;
    const auto* from = reinterpret_cast<const QRgb*>(part.constScanLine(both.y() - place.y())) + (both.x() - place.x());
    auto* to = reinterpret_cast<QRgb*>(whole.scanLine(both.y() - area.y())) + (both.x() - area.x());
    const std::ptrdiff_t fromRow = part.bytesPerLine() / std::ptrdiff_t{sizeof(QRgb)};
    const std::ptrdiff_t toRow = area.width();
    const int width = both.width();
    for (std::ptrdiff_t y = 0, height = both.height(); y < height; ++y)
        std::copy_n(from + y * fromRow, width, to + y * toRow);
}

} // namespace

std::vector<int> cellsUnderPixels(int first, int count, double scale, double offsetPx, int cellPx) {
    std::vector<int> cells(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < cells.size(); ++i)
        cells[i] = floorToInt(((first + static_cast<int>(i) + 0.5) / scale - offsetPx) / cellPx);
    return cells;
}

void LevelPainter::forgetImages() {
    sprites_.clear();
    objectPictures_.clear();
    tintedImages_.clear();
    art_.clear();
}

Sprites& LevelPainter::spritesFor(const QColor& tint) {
    return sprites_.try_emplace(tint.rgba(), art_, tint).first->second;
}

bool LevelPainter::paint(QPainter& painter, const Level& level, const Pass& pass) {
    constexpr double kDimmed = 0.3;
    if (level.tilesets != tilesets_ || level.tileSize != tileSize_) {
        sprites_.clear();
        objectPictures_.clear();
        tilesets_ = level.tilesets;
        tileSize_ = level.tileSize;
    }
    const bool fromAfar = std::min(tileSize_.width, tileSize_.height) * pass.scale < kSmallestCellPx && pass.scale < 1;
    if (!fromAfar && std::exchange(scale_, pass.scale) != pass.scale)
        for (auto& entry : sprites_)
            entry.second.forgetSizes();

    bool animated = false;
    std::set<Key> inFocus{pass.focus};
    for (const PlacedLayer& placed : flatten(level.layers)) {
        const Layer& layer = *placed.layer;
        if (placed.parent != Key::None && inFocus.contains(placed.parent))
            inFocus.insert(layer.key);
        if (!placed.visible || layer.kind == LayerKind::Group ||
            (pass.covers &&
             (!pass.covers(layer, nullptr) || blendModeOf(layer) != QPainter::CompositionMode_SourceOver)))
            continue;
        const Point shift = pass.viewCentre ? parallaxShift(level, placed, *pass.viewCentre) : Point{};
        const LayerPass job{level, layer, pass, placed.offset + shift, tintFrom(placed.tints)};
        painter.save();
        painter.setOpacity(placed.opacity * (pass.focus == Key::None || inFocus.contains(layer.key) ? 1 : kDimmed));
        painter.setCompositionMode(pass.covers ? QPainter::CompositionMode_SourceAtop : blendModeOf(layer));
        if (layer.kind == LayerKind::Image)
            paintImage(painter, job);
        else if (layer.kind == LayerKind::Objects)
            animated = paintObjects(painter, job) || animated;
        else if (fromAfar)
            paintTilesFromAfar(painter, job);
        else
            animated = paintTiles(painter, job) || animated;
        painter.restore();
    }
    return animated;
}

bool LevelPainter::paintTiles(QPainter& painter, const LayerPass& job) {
    constexpr int kLargestCachedPx = 512;
    const Level& level = job.level;
    const Pass& pass = job.pass;
    const CellRect area = cellsAround(toMap(pass.area, pass.scale).moved(Point{} - job.offset), level.tileSize)
                              .grown(tileReach(level))
                              .intersected(level.extent);

    const bool leftwards = level.drawsLeftwards;
    const bool upwards = level.drawsUpwards;
    Sprites& sprites = spritesFor(job.tint);
    bool animated = false;
    // A painter takes longer to begin a small tile than to draw it. Those that cannot overlap are put together first.
    constexpr double kLargestGatheredPx = 12;
    const bool gathers = tileReach(level) == 0 && level.tileSize.width * pass.scale <= kLargestGatheredPx;
    QImage gathered;
    std::vector<Gid> line(static_cast<std::size_t>(area.cols));
    for (int y = 0; y < area.rows; ++y) {
        const int row = upwards ? area.bottom() - 1 - y : area.row + y;
        job.layer.cells.readRow({area.col, row}, line);
        for (int x = 0; x < area.cols; ++x) {
            const int col = leftwards ? area.right() - 1 - x : area.col + x;
            const Gid gid = line[static_cast<std::size_t>(col - area.col)];
            if (withoutFlags(gid) == 0)
                continue;
            Sprite* sprite = &sprites.of(level, gid);
            if (pass.isBroken && pass.isBroken(job.layer.key, {col, row}, gid))
                continue;
            if (sprite->isAnimated()) {
                animated = true;
                const TileRef tile = level.tile(gid);
                sprite =
                    &sprites.of(level, gid + static_cast<Gid>(frameAt(tile, pass.timeMs.value_or(0)).id - tile.id));
            }
            const Point corner = pixelsOf({col, row, 1, 1}, level.tileSize).topLeft() + job.offset;
            const QRect target = toDevice(sprite->place().moved(corner), pass.scale);
            if (target.isEmpty() || !target.intersects(pass.area))
                continue;
            if (std::max(target.width(), target.height()) > kLargestCachedPx)
                painter.drawImage(target, sprite->picture());
            else if (gathers)
                copyInto(gathered, pass.area, sprite->scaled(target.size()), target);
            else
                painter.drawImage(target.topLeft(), sprite->scaled(target.size()));
        }
    }
    painter.drawImage(pass.area.topLeft(), gathered);
    return animated;
}

void LevelPainter::paintTilesFromAfar(QPainter& painter, const LayerPass& job) {
    const Level& level = job.level;
    const Pass& pass = job.pass;
    const QRect area = pass.area & toDevice(level.pixelBounds().moved(job.offset), pass.scale);
    if (area.isEmpty())
        return;
    const std::vector<int> cols =
        cellsUnderPixels(area.x(), area.width(), pass.scale, job.offset.x, level.tileSize.width);
    const std::vector<int> rows =
        cellsUnderPixels(area.y(), area.height(), pass.scale, job.offset.y, level.tileSize.height);
    Sprites& sprites = spritesFor(job.tint);
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    std::vector<Gid> line(static_cast<std::size_t>(cols.back() - cols.front() + 1));
    for (int y = 0; y < area.height(); ++y) {
        auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(y));
        const int row = rows[static_cast<std::size_t>(y)];
        if (y > 0 && row == rows[static_cast<std::size_t>(y - 1)]) {
            std::copy_n(pixel - image.width(), image.width(), pixel);
            continue;
        }
        job.layer.cells.readRow({cols.front(), row}, line);
        for (const int col : cols) {
            const Gid gid = withoutFlags(line[static_cast<std::size_t>(col - cols.front())]);
            *pixel++ = gid == 0 ? 0 : sprites.of(level, gid).average();
        }
    }
    painter.drawImage(area.topLeft(), image);
}

void LevelPainter::paintImage(QPainter& painter, const LayerPass& job) {
    const Image& source = job.layer.image;
    if (!source.isSet())
        return;
    const QImage& plain = art_.image(source);
    QImage& image = tintedImages_[{plain.cacheKey(), job.tint.rgba()}];
    if (image.isNull())
        image = plain.isNull() ? art_.tile({}, {64, 64}) : tinted(plain, job.tint);
    Rect area{job.offset.x, job.offset.y, static_cast<double>(image.width()), static_cast<double>(image.height())};
    const Rect seen = toMap(job.pass.area, job.pass.scale).grown(1);
    if (job.layer.repeatsX) {
        area.x = seen.x;
        area.width = seen.width;
    }
    if (job.layer.repeatsY) {
        area.y = seen.y;
        area.height = seen.height;
    }
    QBrush brush(image);
    brush.setTransform(QTransform().scale(job.pass.scale, job.pass.scale).translate(job.offset.x, job.offset.y));
    painter.fillRect(toDevice(area, job.pass.scale) & job.pass.area, brush);
}

} // namespace wallsnap
