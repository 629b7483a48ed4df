#include <wallsnap/sim/space.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace wallsnap::sim {
namespace {

/// How many at the front are `value`. Eight at a time, since the end of each short run would be mispredicted.
std::size_t countAlike(std::span<const std::uint8_t> cells, std::uint8_t value) {
    constexpr std::uint64_t kOnes = 0x0101'0101'0101'0101;
    std::size_t count = 0;
    for (std::uint64_t eight = 0; count + sizeof eight <= cells.size(); count += sizeof eight) {
        std::memcpy(&eight, &cells[count], sizeof eight);
        if (const std::uint64_t others = eight ^ (kOnes * value); others != 0)
            return count + static_cast<std::size_t>(std::endian::native == std::endian::little
                                                        ? std::countr_zero(others)
                                                        : std::countl_zero(others)) /
                               8;
    }
    while (count < cells.size() && cells[count] == value)
        ++count;
    return count;
}

} // namespace

void Space::Free::operator()(std::uint8_t* cells) const {
    std::free(cells);
}

Space::Space(const GridShape& shape) : shape_(shape) {
    // A grid of no cells refuses the same shapes.
    (void)Grid({}, {std::min(shape.cols, 0), std::min(shape.rows, 0), shape.cellWidthPx, shape.cellHeightPx});
    cells_.reset(static_cast<std::uint8_t*>(std::calloc(shape.cellCount() + 1, 1)));
    if (!cells_)
        throw std::bad_alloc();
    written_.resize((shape.cellCount() + kPage - 1) / kPage);
    shapes_ = Shapes(shape);
}

Space::Space(const Space& other) : Space(other.shape_) {
    written_ = other.written_;
    shapes_ = other.shapes_;
    walls_ = other.walls_;
    breakables_ = other.breakables_;
    for (std::size_t i = 0; i < written_.size(); ++i)
        if (written_[i] != 0)
            std::ranges::copy(other.page(i), cells_.get() + i * kPage);
}

void Space::swap(Space& other) noexcept {
    std::swap(shape_, other.shape_);
    std::swap(cells_, other.cells_);
    std::swap(written_, other.written_);
    std::swap(shapes_, other.shapes_);
    std::swap(walls_, other.walls_);
    std::swap(breakables_, other.breakables_);
}

std::span<const std::uint8_t> Space::page(std::size_t index) const {
    return {cells_.get() + index * kPage, std::min(kPage, shape_.cellCount() - index * kPage)};
}

std::int32_t Space::endOfRun(CellPos pos) const {
    const std::size_t first = shape_.indexOf(pos);
    const std::size_t end = first + static_cast<std::size_t>(shape_.origin.col + shape_.cols - pos.col);
    const std::uint8_t* const cells = cells_.get();
    const auto value = static_cast<std::uint8_t>(stored(first));
    std::size_t at = first;
    for (std::size_t stop = first; at == stop && at < end;) {
        stop = std::min(end, (at / kPage + 1) * kPage);
        if (written_[at / kPage] != 0)
            at += countAlike({cells + at, stop - at}, value);
        else if (value == 0)
            at = stop;
    }
    return pos.col + static_cast<std::int32_t>(at - first);
}

bool Space::operator==(const Space& other) const {
    if (shape_ != other.shape_ || shapes_ != other.shapes_)
        return false;
    for (std::size_t i = 0; i < written_.size(); ++i)
        if ((written_[i] != 0 || other.written_[i] != 0) && !std::ranges::equal(page(i), other.page(i)))
            return false;
    return true;
}

} // namespace wallsnap::sim
