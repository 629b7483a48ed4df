#pragma once

#include "floor.h"

#include <string>

namespace wallsnap {

/// An opening that is too narrow.
struct Gap {
    sim::Box box;        ///< From wall to wall, and a cell or a few pixels long.
    bool isWidth = true; ///< Else it is too low.

    [[nodiscard]] sim::Subpixels size() const { return isWidth ? box.width : box.height; }
};

/// Where a character fits. Whether its speed lets it line up with each door is for the solver to say.
struct Reach {
    static constexpr std::int64_t kQuickPieces = 20'000; ///< For its `Floor`, since it follows every stroke.

    Area floor;
    Area covered;          ///< All that it can come to overlap.
    std::vector<Gap> gaps; ///< On the edge of `covered`.

    /// A part of `covered` that opens with a kind of key.
    struct Stage {
        Area covered;
        std::string keyKind;
        int number = 0; ///< Its place in the order, from 1.
    };

    std::vector<Stage> stages = {};

    /// Under the middle of the feet.
    struct Footing {
        sim::Box line;
        bool isCertain = false;
    };

    // In a game with platformers, `covered` is only what is not ruled out.
    std::optional<Area> certain = std::nullopt;
    std::vector<Footing> footings = {};
};

[[nodiscard]] Reach reachOf(const sim::Space& terrain, const sim::Character& character);
/// The spots to which a box of the character's least size can go. With a size for each facing, a spot counts if any of
/// them fits round it, since a hero with no room to grow keeps the size it has.
[[nodiscard]] Area spotsReached(const Floor& floor, const sim::Character& character);
/// The spots at which a box of `size` sets out in place of `start`.
[[nodiscard]] sim::Box startSpots(const sim::Walls& walls, const sim::Box& start, sim::Size size);
/// The opening among cells in which `spot` lies, if a box of `size` does not fit into it.
[[nodiscard]] std::optional<Gap> gapAt(const Area& floor, const sim::Grid& grid, Spot spot, sim::Size size);

/// The narrower of the openings across `box`, which is clear of walls, if a box of `size` does not fit into it.
[[nodiscard]] std::optional<Gap> gapAround(const sim::Walls& walls, const sim::Box& box, sim::Size size);

/// The least width and the least height that a character can have.
[[nodiscard]] sim::Size leastSizeOf(const sim::Character& character);
/// Whether `classic` moves this character exactly as `swept` does, wherever it goes.
[[nodiscard]] bool isInSafeRange(const sim::GridShape& shape, const sim::Character& character);

} // namespace wallsnap
