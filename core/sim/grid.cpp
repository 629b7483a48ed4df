#include <wallsnap/sim/grid.h>

#include <bit>
#include <stdexcept>

namespace wallsnap::sim {
namespace {

int shiftFor(std::int32_t sizePx) {
    const auto size = static_cast<std::uint32_t>(sizePx) * static_cast<std::uint32_t>(kPixel);
    return std::has_single_bit(size) ? std::countr_zero(size) : 0;
}

const GridShape& checked(const GridShape& shape) {
    if (shape.cols < 0 || shape.rows < 0 || shape.cellWidthPx <= 0 || shape.cellHeightPx <= 0)
        throw std::invalid_argument("wallsnap::sim::GridShape has a negative count or an empty cell");
    return shape;
}

} // namespace

Terrain::Terrain(const GridShape& shape) : shape_(checked(shape)), cells_(shape.cellCount()) {}

Grid::Grid(std::span<const std::uint8_t> cells, const GridShape& shape)
    : cells_(cells.data()), shape_(shape), colShift_(shiftFor(shape.cellWidthPx)),
      rowShift_(shiftFor(shape.cellHeightPx)) {
    if (cells.size() < checked(shape).cellCount())
        throw std::invalid_argument("wallsnap::sim::Grid: there are fewer cells than cols * rows");
}

} // namespace wallsnap::sim
