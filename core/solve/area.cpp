#include "area.h"

#include <numeric>

namespace wallsnap {
namespace {

using Row = std::vector<Area::Run>;

/// Adds a run that starts no earlier than the last of the row which begins at `first`.
void joinRun(Row& out, std::size_t first, Area::Run run) {
    if (out.size() > first && run.left <= out.back().right)
        out.back().right = std::max(out.back().right, run.right);
    else if (run.left < run.right)
        out.push_back(run);
}

/// Drops the runs that end at or before `x`.
void skipTo(Area::Runs& runs, sim::Subpixels x) {
    if (runs.size() > 1 && runs[1].right <= x)
        runs = {std::ranges::upper_bound(runs, x, {}, &Area::Run::right), runs.end()};
    else if (!runs.empty() && runs[0].right <= x)
        runs = runs.subspan(1);
}

void intersectRows(Area::Runs a, Area::Runs b, Row& out) {
    // Rows of a like length go in step, with no branch on which run ends first. Else the shorter one leads.
    if (a.size() <= 4 * b.size() && b.size() <= 4 * a.size()) {
        std::size_t end = out.size();
        out.resize(end + a.size() + b.size());
        for (std::size_t i = 0, k = 0; i < a.size() && k < b.size();) {
            const Area::Run both = out[end] = {std::max(a[i].left, b[k].left), std::min(a[i].right, b[k].right)};
            end += both.left < both.right ? 1U : 0U;
            i += a[i].right == both.right ? 1U : 0U;
            k += b[k].right == both.right ? 1U : 0U;
        }
        out.resize(end);
        return;
    }
    while (!a.empty() && !b.empty()) {
        const Area::Run both{std::max(a[0].left, b[0].left), std::min(a[0].right, b[0].right)};
        if (both.left < both.right)
            out.push_back(both);
        skipTo(a, std::max(both.left, both.right));
        skipTo(b, std::max(both.left, both.right));
    }
}

/// What the two leave out is what both their gaps hold, which takes no branch either.
void uniteRows(Area::Runs a, Area::Runs b, Row& out) {
    if (a.empty() || b.empty()) {
        out.insert(out.end(), a.begin(), a.end());
        out.insert(out.end(), b.begin(), b.end());
        return;
    }
    std::size_t end = out.size();
    out.resize(end + a.size() + b.size() + 2);
    out[end].left = std::min(a[0].left, b[0].left);
    // Gap i of a row lies before its run i.
    const auto gapOf = [](Area::Runs row, std::size_t i) {
        return Area::Run{i > 0 ? row[i - 1].right : INT32_MIN, i < row.size() ? row[i].left : INT32_MAX};
    };
    for (std::size_t i = a[0].left <= b[0].left ? 1 : 0, k = b[0].left <= a[0].left ? 1 : 0;
         i <= a.size() && k <= b.size();) {
        const Area::Run own = gapOf(a, i);
        const Area::Run other = gapOf(b, k);
        const Area::Run gap{std::max(own.left, other.left), std::min(own.right, other.right)};
        out[end].right = gap.left;
        out[end + 1].left = gap.right;
        end += gap.left < gap.right ? 1U : 0U;
        i += own.right == gap.right ? 1U : 0U;
        k += other.right == gap.right ? 1U : 0U;
    }
    out.resize(end);
}

void subtractRows(Area::Runs a, Area::Runs b, Row& out) {
    for (Area::Run run : a) {
        for (skipTo(b, run.left); !b.empty() && b[0].left < run.right && run.left < run.right;) {
            if (b[0].left > run.left)
                out.push_back({run.left, b[0].left});
            run.left = b[0].right;
            skipTo(b, std::min(run.left, run.right));
        }
        if (run.left < run.right)
            out.push_back(run);
    }
}

/// What comes of all the rows in a queue. A row is merged three times at most, however long it stays.
class RowQueue {
public:
    using Merge = void (*)(Area::Runs, Area::Runs, Row&);
    explicit RowQueue(Merge merge) : merge_(merge) {}

    void push(Area::Runs row) {
        spare_.clear();
        if (newer_.empty())
            spare_.assign(row.begin(), row.end());
        else
            merge_(ofNewer_, row, spare_);
        std::swap(ofNewer_, spare_);
        newer_.push_back(row);
    }
    void pop() {
        if (older_.empty()) {
            for (; newer_.size() > 1; newer_.pop_back()) {
                Row all;
                if (older_.empty())
                    all.assign(newer_.back().begin(), newer_.back().end());
                else
                    merge_(older_.back(), newer_.back(), all);
                older_.push_back(std::move(all));
            }
            newer_.clear();
        } else {
            older_.pop_back();
        }
    }
    void appendTo(Row& out) const {
        if (!older_.empty() && !newer_.empty()) {
            merge_(older_.back(), ofNewer_, out);
        } else {
            const Row& all = older_.empty() ? ofNewer_ : older_.back();
            out.insert(out.end(), all.begin(), all.end());
        }
    }

private:
    Merge merge_;
    std::vector<Row> older_; ///< Each merged with those before it here. The oldest is last.
    std::vector<Area::Runs> newer_;
    Row ofNewer_;
    Row spare_;
};

} // namespace

void Area::closeBand(sim::Subpixels top, sim::Subpixels bottom) {
    const Band band{top, bottom, bands_.empty() ? 0 : bands_.back().end, static_cast<std::uint32_t>(runs_.size())};
    if (band.first == band.end)
        return;
    if (!bands_.empty() && bands_.back().bottom == top && std::ranges::equal(runsOf(bands_.back()), runsOf(band))) {
        bands_.back().bottom = bottom;
        runs_.resize(band.first);
    } else {
        bands_.push_back(band);
    }
}

Area Area::of(std::vector<sim::Box> boxes) {
    std::erase_if(boxes, [](const sim::Box& box) { return box.width <= 0 || box.height <= 0; });
    std::ranges::sort(boxes, {}, [](const sim::Box& box) { return std::pair(box.top, box.left); });
    Area area;
    std::vector<sim::Box> open;
    sim::Subpixels top = 0;
    for (auto next = boxes.begin(); next != boxes.end() || !open.empty();) {
        top = open.empty() ? next->top : top;
        const std::ptrdiff_t old = std::ssize(open);
        for (; next != boxes.end() && next->top == top; ++next)
            open.push_back(*next);
        std::ranges::inplace_merge(open, open.begin() + old, {}, &sim::Box::left);
        sim::Subpixels bottom = next != boxes.end() ? next->top : INT32_MAX;
        for (const std::size_t first = area.runs_.size(); const sim::Box& box : open) {
            joinRun(area.runs_, first, {box.left, box.right()});
            bottom = std::min(bottom, box.bottom());
        }
        area.closeBand(top, bottom);
        top = bottom;
        std::erase_if(open, [top](const sim::Box& box) { return box.bottom() == top; });
    }
    return area;
}

Area Area::floorOf(const sim::Space& space) {
    const sim::Grid grid = space.grid();
    Area area;
    int row = 0;
    forEachRun(space, sim::Cell::Walkable, [&](const CellRect& run) {
        if (run.row != row)
            area.closeBand(row * grid.cellHeight(), (row + 1) * grid.cellHeight());
        row = run.row;
        area.runs_.push_back({run.col * grid.cellWidth(), run.right() * grid.cellWidth()});
    });
    area.closeBand(row * grid.cellHeight(), (row + 1) * grid.cellHeight());
    return area;
}

bool Area::overlaps(const sim::Box& box) const {
    return anyPieceIn(box, [](Piece) { return true; });
}

Area::Runs Area::runsAt(sim::Subpixels y) const {
    const std::uint32_t band = bandFrom(y);
    return band < bands_.size() && bands_[band].top <= y ? runsOf(bands_[band]) : Runs();
}

Area Area::operator&(const Area& other) const {
    if (other.bands_.size() < bands_.size())
        return other & *this;
    Area both;
    for (const Band& band : bands_) {
        for (auto each = other.bands_.begin() + other.bandFrom(band.top);
             each != other.bands_.end() && each->top < band.bottom; ++each) {
            intersectRows(runsOf(band), other.runsOf(*each), both.runs_);
            both.closeBand(std::max(band.top, each->top), std::min(band.bottom, each->bottom));
        }
    }
    return both;
}

Area Area::operator|(const Area& other) const {
    return merged(other, uniteRows);
}

Area Area::operator-(const Area& other) const {
    return merged(other, subtractRows);
}

Area Area::merged(const Area& other, Merge merge) const {
    std::vector<sim::Subpixels> ys;
    for (const Area* area : {this, &other})
        for (const Band& band : area->bands_)
            ys.insert(ys.end(), {band.top, band.bottom});
    std::ranges::inplace_merge(ys, ys.begin() + 2 * std::ssize(bands_));
    ys.erase(std::unique(ys.begin(), ys.end()), ys.end());
    Area result;
    for (std::size_t i = 1; i < ys.size(); ++i) {
        merge(runsAt(ys[i - 1]), other.runsAt(ys[i - 1]), result.runs_);
        result.closeBand(ys[i - 1], ys[i]);
    }
    return result;
}

Area Area::widenedBy(sim::Subpixels more) const {
    Area result;
    result.runs_.reserve(runs_.size());
    for (const Band& band : bands_) {
        for (const std::size_t first = result.runs_.size(); const Run& run : runsOf(band))
            joinRun(result.runs_, first, {run.left, run.right + more});
        result.closeBand(band.top, band.bottom);
    }
    return result;
}

Area Area::mergedOver(sim::Subpixels height, sim::Subpixels shift, Merge merge) const {
    std::vector<sim::Subpixels> ys; // Where the rows change.
    for (const Band& band : bands_)
        ys.insert(ys.end(), {band.top, band.bottom});
    ys.erase(std::unique(ys.begin(), ys.end()), ys.end());
    Area result;
    result.runs_.reserve(2 * runs_.size());
    RowQueue window(merge);
    window.push({});
    const auto entryOf = [&](std::size_t i) { return i < ys.size() ? ys[i] - height + 1 : INT32_MAX; };
    for (std::size_t entered = 0, left = 0; left < ys.size();) {
        const sim::Subpixels y = std::min(entryOf(entered), ys[left]);
        if (entryOf(entered) == y)
            window.push(runsAt(ys[entered++]));
        if (ys[left] == y) {
            window.pop();
            ++left;
        }
        if (left < ys.size()) {
            window.appendTo(result.runs_);
            result.closeBand(y + shift, std::min(entryOf(entered), ys[left]) + shift);
        }
    }
    return result;
}

Area Area::eroded(sim::Size size) const {
    return widenedBy(1 - size.width).mergedOver(size.height, 0, intersectRows);
}

Area Area::dilated(sim::Size size) const {
    return widenedBy(size.width - 1).mergedOver(size.height, size.height - 1, uniteRows);
}

Area Area::floodedFrom(const sim::Box& seeds) const {
    // Pieces are joined under the lowest number among them, which is 0 for the flood. A piece's own is its index + 1.
    std::vector<std::uint32_t> parents(runs_.size() + 1);
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&parents](std::uint32_t number) {
        while (parents[number] != number)
            number = parents[number] = parents[parents[number]];
        return number;
    };
    const auto join = [&](std::uint32_t a, std::uint32_t b) {
        const auto [low, high] = std::minmax({rootOf(a), rootOf(b)});
        parents[high] = low;
    };
    forEachPieceIn(seeds, [&](Piece piece) { join(0, piece.index + 1); });
    for (std::size_t i = 1; i < bands_.size(); ++i) {
        if (bands_[i - 1].bottom != bands_[i].top)
            continue;
        for (std::uint32_t a = bands_[i - 1].first, b = bands_[i].first; a < bands_[i - 1].end && b < bands_[i].end;) {
            if (runs_[a].left < runs_[b].right && runs_[b].left < runs_[a].right)
                join(a + 1, b + 1);
            ++(runs_[a].right < runs_[b].right ? a : b);
        }
    }
    Area result;
    result.runs_.reserve(runs_.size());
    for (const Band& band : bands_) {
        for (std::uint32_t i = band.first; i < band.end; ++i)
            if (rootOf(i + 1) == 0)
                result.runs_.push_back(runs_[i]);
        result.closeBand(band.top, band.bottom);
    }
    return result;
}

} // namespace wallsnap
