#include "mask.h"

#include <cstring>
#include <queue>

namespace wallsnap {
namespace {

// Masks are combined eight cells at a time.
using Word = std::uint64_t;
constexpr std::size_t kWord = sizeof(Word);

Word loadWord(const std::uint8_t* at) {
    Word word = 0;
    std::memcpy(&word, at, kWord);
    return word;
}

void storeWord(std::uint8_t* at, Word word) {
    std::memcpy(at, &word, kWord);
}

/// Calls `apply` with shifts that together span `count` cells, doubling each time.
template <typename Apply>
void forEachShift(int count, std::size_t step, const Apply& apply) {
    for (int done = 1; done < count; done += std::min(done, count - done))
        apply(static_cast<std::size_t>(std::min(done, count - done)) * step);
}

} // namespace

Block blockFor(const sim::GridShape& shape, sim::Size size) {
    return {(size.width - 1) / sim::pixels(shape.cellWidthPx) + 1,
            (size.height - 1) / sim::pixels(shape.cellHeightPx) + 1};
}

Mask::Mask(const CellRect& extent) : extent_(extent), bytes_(extent.grown(1).count() + 2 * kWord) {}

Mask Mask::walkableIn(const sim::Space& terrain) {
    const sim::GridShape& shape = terrain.shape();
    Mask mask(extentOf(shape));
    forEachRun(terrain, sim::Cell::Walkable, [&mask](const CellRect& run) { mask.add(run); });
    return mask;
}

std::optional<CellPos> Mask::firstIn(const CellRect& area) const {
    const CellRect inside = area.intersected(extent_);
    for (int row = inside.row; row < inside.bottom(); ++row)
        for (int col = inside.col; col < inside.right(); ++col)
            if (bytes_[indexOf({col, row})] != 0)
                return CellPos{col, row};
    return std::nullopt;
}

Mask Mask::eroded(Block block) const {
    if (block.cols > extent_.cols || block.rows > extent_.rows)
        return Mask(extent_);
    Mask result = *this;
    std::uint8_t* const bytes = result.bytes_.data();
    const std::size_t size = extent_.grown(1).count();
    const auto keepIfAlsoAt = [&](std::size_t shift) {
        std::size_t i = 0;
        for (; i + shift < size; i += kWord)
            storeWord(bytes + i, loadWord(bytes + i) & loadWord(bytes + i + shift));
        std::fill(bytes + std::min(i, size), bytes + size, 0);
    };
    forEachShift(block.cols, 1, keepIfAlsoAt);
    forEachShift(block.rows, stride(), keepIfAlsoAt);
    return result;
}

Mask Mask::dilated(Block block) const {
    Mask result = *this;
    if (block.cols > extent_.cols || block.rows > extent_.rows)
        return result;
    std::uint8_t* const bytes = result.bytes_.data();
    const std::size_t size = extent_.grown(1).count();
    const auto copyOnTo = [&](std::size_t shift) {
        for (std::size_t i = (size - shift) / kWord * kWord + kWord; i > 0;) {
            i -= kWord;
            storeWord(bytes + i + shift, loadWord(bytes + i + shift) | loadWord(bytes + i));
        }
    };
    forEachShift(block.cols, 1, copyOnTo);
    forEachShift(block.rows, stride(), copyOnTo);
    return result;
}

Mask Mask::floodedFrom(const CellRect& seeds) const {
    Mask result(extent_);
    std::vector<std::uint8_t> open = bytes_;
    std::vector<std::size_t> pending;
    forEachCell(seeds.intersected(extent_), [&](CellPos cell) { pending.push_back(indexOf(cell)); });
    while (!pending.empty()) {
        std::size_t left = pending.back();
        pending.pop_back();
        if (open[left] == 0)
            continue;
        while (open[left - 1] != 0)
            --left;
        for (std::size_t i = left; open[i] != 0; ++i) {
            open[i] = 0;
            result.bytes_[i] = 1;
            for (const std::size_t next : {i - stride(), i + stride()})
                if (open[next] != 0 && (i == left || open[next - 1] == 0))
                    pending.push_back(next);
        }
    }
    return result;
}

void Mask::add(const Mask& other) {
    for (std::size_t i = 0; i + kWord <= bytes_.size(); i += kWord)
        storeWord(&bytes_[i], loadWord(&bytes_[i]) | loadWord(&other.bytes_[i]));
}

void Mask::fill(const CellRect& area, std::uint8_t value) {
    const CellRect inside = area.intersected(extent_);
    for (int row = inside.row; row < inside.bottom(); ++row)
        std::fill_n(&bytes_[indexOf({inside.col, row})], inside.cols, value);
}

void Mask::forEachNeighbour(const Mask& open, const std::function<void(CellPos)>& visit) const {
    const std::uint8_t* const own = bytes_.data();
    const std::size_t row = stride();
    for (std::size_t i = row; i + row < extent_.grown(1).count(); i += kWord) {
        Word found =
            loadWord(&open.bytes_[i]) & ~loadWord(own + i) &
            (loadWord(own + i - 1) | loadWord(own + i + 1) | loadWord(own + i - row) | loadWord(own + i + row));
        for (std::size_t at = i; found != 0; found >>= 8U, ++at)
            if ((found & 1U) != 0)
                visit({extent_.col + static_cast<int>(at % row) - 1, extent_.row + static_cast<int>(at / row) - 1});
    }
}

std::vector<std::uint32_t> Mask::stepsTo(const CellRect& targets) const {
    std::vector<std::uint32_t> steps(bytes_.size(), kFar);
    std::queue<std::size_t> pending;
    const auto reach = [&](std::size_t index, std::uint32_t count) {
        if (bytes_[index] != 0 && steps[index] == kFar) {
            steps[index] = count;
            pending.push(index);
        }
    };
    forEachCell(targets.intersected(extent_), [&](CellPos cell) { reach(indexOf(cell), 0); });
    for (; !pending.empty(); pending.pop())
        for (const std::size_t i = pending.front(); const std::size_t next : {i - 1, i + 1, i - stride(), i + stride()})
            reach(next, steps[i] + 1);
    return steps;
}

} // namespace wallsnap
