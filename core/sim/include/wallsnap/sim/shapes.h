#pragma once

#include <wallsnap/sim/form.h>
#include <wallsnap/sim/grid.h>

#include <algorithm>
#include <memory>

namespace wallsnap::sim {

/// A wall that is not made of whole cells. With `at` added, its corners must be positions that `Subpixels` allows.
struct Shape {
    std::shared_ptr<const Form> form; ///< Never null.
    Vertex at = {};
    std::uint32_t owner = 0; ///< The caller's own; the simulation does not read it.

    [[nodiscard]] Box bounds() const { return form->bounds().moved(Axis::X, at.x).moved(Axis::Y, at.y); }
    /// A box of the level as the form sees it.
    [[nodiscard]] Box toForm(const Box& box) const { return box.moved(Axis::X, -at.x).moved(Axis::Y, -at.y); }
    [[nodiscard]] bool overlaps(const Box& box) const { return form->overlaps(toForm(box)); }
    [[nodiscard]] bool operator==(const Shape& other) const {
        return at == other.at && owner == other.owner && (form == other.form || *form == *other.form);
    }
};

/// The shapes of a level, filed by the cells of its grid. Copies share all that neither has changed.
class Shapes {
public:
    Shapes() = default;
    /// Leaves out those that lie wholly outside the grid.
    explicit Shapes(const GridShape& grid, std::vector<Shape> shapes = {});

    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] std::size_t size() const { return count_; }
    /// The cells of the grid under its bounds, if there are any.
    [[nodiscard]] std::optional<CellRange> cellsOf(const Shape& shape) const;
    /// Each shape with a cell in `cells`, once. Valid until these shapes are changed.
    [[nodiscard]] std::vector<const Shape*> in(const CellRange& cells) const;
    [[nodiscard]] std::vector<const Shape*> all() const { return in(cells_); }
    /// Takes away the shapes with a cell in `cells`, and adds those of `shapes` that have one there.
    void replace(const CellRange& cells, std::vector<Shape> shapes);

    /// Tries the shapes whose bounds `box` overlaps, some more than once, until `test` is true. `cells` are those under
    /// the box. Allocates nothing.
    template <typename Test>
    [[nodiscard]] bool anyUnder(const Box& box, const CellRange& cells, const Test& test) const {
        if (empty())
            return false;
        const CellRange own = counted(cells);
        for (std::int32_t row = own.first.row; row <= own.last.row; ++row) {
            for (std::int32_t col = own.first.col; col <= own.last.col; col = (col | (kSide - 1)) + 1) {
                const Block* block = blocks_[blockAt({col, row})].get();
                if (block == nullptr)
                    continue;
                const auto anyFrom = [&](std::uint32_t first, std::uint32_t end) {
                    for (; first < end; ++first)
                        if (const Entry& entry = block->entries[first]; entry.bounds.overlaps(box) && test(entry.shape))
                            return true;
                    return false;
                };
                if ((row == own.first.row || (row & (kSide - 1)) == 0) && anyFrom(0, block->wide))
                    return true;
                if (!block->starts.empty() &&
                    anyFrom(block->starts[slotAt({col, row})],
                            block->starts[slotAt({std::min(own.last.col, col | (kSide - 1)), row}) + 1]))
                    return true;
            }
        }
        return false;
    }
    [[nodiscard]] bool operator==(const Shapes& other) const;

private:
    static constexpr int kShift = 5;
    static constexpr std::int32_t kSide = 1 << kShift; ///< Of a block, in cells.

    struct Entry {
        Box bounds;
        Shape shape;
    };
    struct Block {
        std::vector<Shape> shapes; ///< Each once, in an order that does not depend on when it was added.
        /// First the wide shapes, which are tried anywhere in the block. Then the others, again for each of their
        /// cells.
        std::vector<Entry> entries;
        std::uint32_t wide = 0;
        std::vector<std::uint32_t> starts; ///< Of each cell's entries. Empty if all are wide.
    };

    /// The part of `cells` that is in the grid, counted from its origin.
    [[nodiscard]] CellRange counted(const CellRange& cells) const {
        const CellPos origin = cells_.first;
        return {
            {std::max(cells.first.col, origin.col) - origin.col, std::max(cells.first.row, origin.row) - origin.row},
            {std::min(cells.last.col, cells_.last.col) - origin.col,
             std::min(cells.last.row, cells_.last.row) - origin.row}};
    }
    // These take a cell that is counted so.
    [[nodiscard]] std::size_t blockAt(CellPos cell) const {
        return static_cast<std::size_t>(cell.row >> kShift) * blocksAcross_ +
               static_cast<std::size_t>(cell.col >> kShift);
    }
    [[nodiscard]] static std::size_t slotAt(CellPos cell) {
        return static_cast<std::size_t>(((cell.row & (kSide - 1)) << kShift) | (cell.col & (kSide - 1)));
    }
    template <typename Visit>
    void forEachBlock(const CellRange& cells, const Visit& visit) const;
    [[nodiscard]] Block blockOf(std::size_t index, std::vector<Shape> shapes) const;

    CellRange cells_{{0, 0}, {-1, -1}};
    Size cell_{kPixel, kPixel};
    std::size_t blocksAcross_ = 0;
    std::vector<std::shared_ptr<const Block>> blocks_; ///< Empty until there is a shape.
    std::size_t count_ = 0;
};

} // namespace wallsnap::sim
