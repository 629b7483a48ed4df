#pragma once

#include <wallsnap/sim/walls.h>
#include <wallsnap/sim/world.h>

#include <memory>

namespace wallsnap::sim {

/// The cells and shapes of a level, with their own storage. Unlike a `Terrain`, it costs memory and time to copy only
/// where there are walls, so a few rooms may lie far apart.
class Space {
public:
    Space() = default;
    /// All cells start walkable. Throws `std::invalid_argument` for a shape that `Grid` refuses.
    explicit Space(const GridShape& shape);
    Space(const Space& other);
    Space(Space&& other) noexcept { swap(other); }
    Space& operator=(Space other) noexcept {
        swap(other);
        return *this;
    }
    ~Space() = default;

    /// Its cells alone. Valid until this space is assigned to or destroyed.
    [[nodiscard]] Grid grid() const { return {{cells_.get(), shape_.cellCount()}, shape_}; }
    /// Valid until then, or until its shapes are changed or moved.
    [[nodiscard]] Walls walls() const { return {grid(), shapes_}; }
    [[nodiscard]] const Shapes& shapes() const { return shapes_; }
    [[nodiscard]] Shapes& shapes() { return shapes_; }
    [[nodiscard]] const GridShape& shape() const { return shape_; }
    [[nodiscard]] std::int64_t wallCount() const { return walls_; } ///< Of cells that are not walkable.
    [[nodiscard]] std::int64_t breakableCount() const { return breakables_; }
    [[nodiscard]] Cell at(CellPos pos) const {
        return shape_.contains(pos) ? stored(shape_.indexOf(pos)) : Cell::Blocked;
    }
    /// The next column in the row of `pos` that holds something else, or the one past the row. `pos` must lie inside.
    [[nodiscard]] std::int32_t endOfRun(CellPos pos) const;

    /// Does nothing outside the space.
    void set(CellPos pos, Cell cell) {
        if (!shape_.contains(pos))
            return;
        const std::size_t index = shape_.indexOf(pos);
        const Cell was = stored(index);
        if (cell == was)
            return;
        walls_ += (cell != Cell::Walkable ? 1 : 0) - (was != Cell::Walkable ? 1 : 0);
        breakables_ += (cell == Cell::Breakable ? 1 : 0) - (was == Cell::Breakable ? 1 : 0);
        written_[index / kPage] = 1;
        cells_.get()[index] = static_cast<std::uint8_t>(cell);
    }
    [[nodiscard]] bool operator==(const Space& other) const;

private:
    static constexpr std::size_t kPage = 1024; ///< In cells.
    struct Free {
        void operator()(std::uint8_t* cells) const;
    };

    /// Even reading a page that was never written would make the system map it.
    [[nodiscard]] Cell stored(std::size_t index) const {
        return written_[index / kPage] != 0 ? static_cast<Cell>(cells_.get()[index]) : Cell::Walkable;
    }
    void swap(Space& other) noexcept;
    [[nodiscard]] std::span<const std::uint8_t> page(std::size_t index) const;

    GridShape shape_;
    std::unique_ptr<std::uint8_t, Free> cells_; ///< From `calloc`, whose zeros take no memory until they are written.
    std::vector<std::uint8_t> written_;         ///< For each page.
    Shapes shapes_;
    std::int64_t walls_ = 0;
    std::int64_t breakables_ = 0;
};

/// The same as for a `Terrain`. A scene whose stepper is `Classic` meets no shapes.
void step(const Scene& scene, Space& space, State& state, const Input& input, Trace& trace);

} // namespace wallsnap::sim
