#include "page_cache.h"

namespace wallsnap {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kPreparedRing = 1;
constexpr int kKeptRing = 3;

QRect areaOfPage(CellPos place) {
    return {place.col * PageCache::kPagePx, place.row * PageCache::kPagePx, PageCache::kPagePx, PageCache::kPagePx};
}

CellRect pagesUnder(const QRect& area) {
    return CellRect::spanning(
        {floorDiv(area.left(), PageCache::kPagePx), floorDiv(area.top(), PageCache::kPagePx)},
        {floorDiv(area.right(), PageCache::kPagePx), floorDiv(area.bottom(), PageCache::kPagePx)});
}

} // namespace

void PageCache::noticeChanges(const Backdrop& backdrop, const Camera& camera) {
    if (camera.scale() != scale_) {
        if (former_.empty()) {
            former_ = std::move(pages_);
            formerScale_ = scale_;
        }
        pages_.clear();
        scale_ = camera.scale();
    }
    const decltype(look_) look{backdrop.showWalls, backdrop.showGrid, backdrop.dark,
                               backdrop.focus,     backdrop.playing,  backdrop.hiddenObjects};
    if (std::exchange(look_, look) != look)
        invalidateAll();
    if (backdrop.playing) {
        if (const std::vector<int> frames = backdrop.animationFrames(); std::exchange(frames_, frames) != frames)
            for (auto& [place, page] : pages_)
                if (page.animated)
                    page.stale = areaOfPage({place.second, place.first});
    }
    const CellRect kept = pagesUnder(camera.deviceArea()).grown(kKeptRing);
    std::erase_if(pages_, [&](auto& entry) {
        const bool far = !kept.contains({entry.first.second, entry.first.first});
        if (far && std::ssize(spare_) < kept.cols + kept.rows)
            spare_.push_back(entry.second.image);
        return far;
    });
}

void PageCache::refresh(CellPos place, const Backdrop& backdrop) {
    Page& page = pages_[{place.row, place.col}];
    const QRect whole = areaOfPage(place);
    if (page.image.isNull()) {
        page.image = spare_.empty() ? QImage(whole.size(), QImage::Format_RGB32) : std::move(spare_.back());
        if (!spare_.empty())
            spare_.pop_back();
        page.stale = whole;
    }
    if (page.stale.isEmpty())
        return;
    QPainter painter(&page.image);
    painter.translate(-whole.topLeft());
    page.animated = backdrop.paint(painter, painter_, scale_, page.stale) || (page.animated && page.stale != whole);
    page.stale = {};
}

void PageCache::drawFormerZoom(QPainter& painter, const QRect& area, const Backdrop& backdrop) const {
    painter.fillRect(area, backdrop.outside());
    const double stretch = former_.empty() ? 0 : scale_ / formerScale_;
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    for (const auto& [place, page] : former_) {
        const QRectF was = areaOfPage({place.second, place.first});
        if (const QRectF now(was.topLeft() * stretch, was.size() * stretch); now.intersects(area))
            painter.drawImage(now, page.image);
    }
    painter.restore();
}

bool PageCache::draw(QPainter& painter, const Backdrop& backdrop, const Camera& camera,
                     std::chrono::microseconds budget) {
    const Clock::time_point deadline = Clock::now() + budget;
    const QRect view = camera.deviceArea();
    painter.save();
    painter.scale(1 / camera.devicePixelRatio(), 1 / camera.devicePixelRatio());
    painter.translate(-view.topLeft());
    bool complete = true;
    if (backdrop.playing && backdrop.hasParallax()) {
        // Layers that slide over each other cannot share a page.
        backdrop.paint(painter, painter_, camera.scale(), view, camera.centre());
    } else {
        noticeChanges(backdrop, camera);
        bool builtOne = false;
        forEachCell(pagesUnder(view), [&](CellPos place) {
            const auto found = pages_.find({place.row, place.col});
            if (found != pages_.end() && found->second.stale.isEmpty())
                return;
            if (!std::exchange(builtOne, true) || Clock::now() < deadline)
                refresh(place, backdrop);
            else
                complete = false;
        });
        forEachCell(pagesUnder(view), [&](CellPos place) {
            if (const auto found = pages_.find({place.row, place.col}); found != pages_.end())
                painter.drawImage(areaOfPage(place).topLeft(), found->second.image);
            else
                drawFormerZoom(painter, areaOfPage(place), backdrop);
        });
    }
    painter.restore();
    if (complete)
        former_.clear();
    return complete;
}

bool PageCache::prepare(const Backdrop& backdrop, const Camera& camera, std::chrono::microseconds budget) {
    if (backdrop.playing && backdrop.hasParallax())
        return true;
    const Clock::time_point deadline = Clock::now() + budget;
    noticeChanges(backdrop, camera);
    // The nearest to the view first, since it is the next that panning may need.
    const QRect view = camera.deviceArea();
    std::multimap<int, CellPos> missing;
    forEachCell(pagesUnder(view).grown(kPreparedRing), [&](CellPos place) {
        if (const QRect area = areaOfPage(place); !area.intersects(view) && !pages_.contains({place.row, place.col}))
            missing.emplace(std::max({area.left() - view.right(), view.left() - area.right(),
                                      area.top() - view.bottom(), view.top() - area.bottom()}),
                            place);
    });
    for (auto entry = missing.begin(); entry != missing.end(); ++entry) {
        if (entry != missing.begin() && Clock::now() >= deadline)
            return false;
        refresh(entry->second, backdrop);
    }
    return true;
}

void PageCache::invalidate(const Change& change, PixelSize cell) {
    if (change.everything) {
        invalidateAll();
        return;
    }
    for (const std::vector<CellRect>* areas : {&change.looks, &change.walls})
        for (const CellRect& area : *areas)
            invalidate(pixelsOf(area, cell));
}

void PageCache::invalidate(const Rect& map) {
    // Three pixels more, since a wall's outline depends on its neighbours.
    const QRect area = toDevice(map, scale_).adjusted(-3, -3, 3, 3);
    const CellRect touched = pagesUnder(area);
    for (auto entry = pages_.lower_bound({touched.row, touched.col});
         entry != pages_.end() && entry->first.first < touched.bottom(); ++entry)
        if (const CellPos place{entry->first.second, entry->first.first}; touched.contains(place))
            entry->second.stale |= area & areaOfPage(place);
}

void PageCache::invalidateAll() {
    for (auto& [place, page] : pages_)
        page.stale = areaOfPage({place.second, place.first});
}

} // namespace wallsnap
