#include <wallsnap/sim/shapes.h>

#include <map>
#include <numeric>
#include <tuple>

namespace wallsnap::sim {
namespace {

CellRange commonTo(const CellRange& a, const CellRange& b) {
    return {{std::max(a.first.col, b.first.col), std::max(a.first.row, b.first.row)},
            {std::min(a.last.col, b.last.col), std::min(a.last.row, b.last.row)}};
}

bool hasCells(const CellRange& range) {
    return range.first.col <= range.last.col && range.first.row <= range.last.row;
}

bool comesBefore(const Shape& a, const Shape& b) {
    const auto keyOf = [](const Shape& shape) {
        const Box& box = shape.form->bounds();
        return std::tuple(shape.at.y, shape.at.x, shape.owner, shape.form->isFilled(), box.left, box.top, box.width,
                          box.height);
    };
    if (keyOf(a) != keyOf(b))
        return keyOf(a) < keyOf(b);
    return a.form != b.form && std::ranges::lexicographical_compare(a.form->edges(), b.form->edges());
}

} // namespace

Shapes::Shapes(const GridShape& grid, std::vector<Shape> shapes)
    : cells_{grid.origin, {grid.origin.col + grid.cols - 1, grid.origin.row + grid.rows - 1}},
      cell_{pixels(grid.cellWidthPx), pixels(grid.cellHeightPx)},
      blocksAcross_(static_cast<std::size_t>((grid.cols + kSide - 1) >> kShift)) {
    replace(cells_, std::move(shapes));
}

std::optional<CellRange> Shapes::cellsOf(const Shape& shape) const {
    const auto cellAt = [this](Subpixels x, Subpixels y) {
        const auto floored = [](Subpixels at, Subpixels size) { return at >= 0 ? at / size : -1 - (-1 - at) / size; };
        return CellPos{floored(x, cell_.width), floored(y, cell_.height)};
    };
    const Box bounds = shape.bounds();
    const CellRange cells =
        commonTo(cells_, {cellAt(bounds.left, bounds.top), cellAt(std::max(bounds.left, bounds.right() - 1),
                                                                  std::max(bounds.top, bounds.bottom() - 1))});
    return hasCells(cells) && !shape.form->edges().empty() ? std::optional(cells) : std::nullopt;
}

template <typename Visit>
void Shapes::forEachBlock(const CellRange& cells, const Visit& visit) const {
    const CellRange own = counted(cells);
    for (std::int32_t row = own.first.row; row <= own.last.row; row = (row | (kSide - 1)) + 1)
        for (std::int32_t col = own.first.col; col <= own.last.col; col = (col | (kSide - 1)) + 1)
            visit(blockAt({col, row}));
}

std::vector<const Shape*> Shapes::in(const CellRange& cells) const {
    std::vector<const Shape*> found;
    if (empty())
        return found;
    forEachBlock(cells, [&](std::size_t index) {
        if (!blocks_[index])
            return;
        for (const Shape& shape : blocks_[index]->shapes)
            if (const CellRange both = commonTo(*cellsOf(shape), cells);
                hasCells(both) && blockAt(counted(both).first) == index)
                found.push_back(&shape);
    });
    return found;
}

void Shapes::replace(const CellRange& cells, std::vector<Shape> shapes) {
    const auto isInvolved = [&](const Shape& shape) {
        const std::optional<CellRange> own = cellsOf(shape);
        return own && hasCells(commonTo(*own, cells));
    };
    std::erase_if(shapes, [&](const Shape& shape) { return !isInvolved(shape); });
    std::vector<Shape> old;
    for (const Shape* shape : in(cells))
        old.push_back(*shape);
    std::ranges::sort(shapes, comesBefore);
    std::ranges::sort(old, comesBefore);

    // A long wall that stays as it is must not make all its blocks be filed again.
    std::vector<Shape> changed;
    std::ranges::set_symmetric_difference(old, shapes, std::back_inserter(changed), comesBefore);
    if (changed.empty())
        return;
    std::map<std::size_t, std::vector<Shape>> contents;
    for (const Shape& shape : changed)
        forEachBlock(*cellsOf(shape), [&contents](std::size_t index) { contents.try_emplace(index); });
    for (const Shape& shape : shapes) {
        forEachBlock(*cellsOf(shape), [&](std::size_t index) {
            if (const auto found = contents.find(index); found != contents.end())
                found->second.push_back(shape);
        });
    }
    blocks_.resize(blockAt(counted(cells_).last) + 1);
    std::vector<std::pair<std::size_t, std::shared_ptr<const Block>>>
        made; // So that running out of memory changes nothing.
    for (auto& [index, own] : contents) {
        if (blocks_[index])
            std::ranges::remove_copy_if(blocks_[index]->shapes, std::back_inserter(own), isInvolved);
        made.emplace_back(index, own.empty() ? nullptr : std::make_shared<const Block>(blockOf(index, std::move(own))));
    }
    for (auto& [index, block] : made)
        blocks_[index] = std::move(block);
    count_ = count_ + shapes.size() - old.size();
}

Shapes::Block Shapes::blockOf(std::size_t index, std::vector<Shape> shapes) const {
    constexpr int kMostCells = 16; // Of a shape that is not wide.
    const CellPos corner{static_cast<std::int32_t>(index % blocksAcross_) * kSide,
                         static_cast<std::int32_t>(index / blocksAcross_) * kSide};
    Block block;
    block.shapes = std::move(shapes);
    std::ranges::sort(block.shapes, comesBefore);
    std::vector<std::pair<std::size_t, const Shape*>> filed;
    for (const Shape& shape : block.shapes) {
        const auto [first, last] =
            commonTo(counted(*cellsOf(shape)), {corner, {corner.col + kSide - 1, corner.row + kSide - 1}});
        if ((last.col - first.col + 1) * (last.row - first.row + 1) > kMostCells) {
            block.entries.push_back({shape.bounds(), shape});
            continue;
        }
        for (std::int32_t row = first.row; row <= last.row; ++row)
            for (std::int32_t col = first.col; col <= last.col; ++col)
                filed.emplace_back(slotAt({col, row}), &shape);
    }
    block.wide = static_cast<std::uint32_t>(block.entries.size());
    if (filed.empty())
        return block;
    std::ranges::sort(filed);
    block.starts.resize(std::size_t{kSide} * kSide + 1);
    block.starts[0] = block.wide;
    block.entries.reserve(block.wide + filed.size());
    for (const auto& [slot, shape] : filed) {
        ++block.starts[slot + 1];
        block.entries.push_back({shape->bounds(), *shape});
    }
    std::partial_sum(block.starts.begin(), block.starts.end(), block.starts.begin());
    return block;
}

bool Shapes::operator==(const Shapes& other) const {
    return count_ == other.count_ &&
           (empty() || std::ranges::equal(blocks_, other.blocks_, [](const auto& a, const auto& b) {
                return a == b || (a && b && a->shapes == b->shapes);
            }));
}

} // namespace wallsnap::sim
