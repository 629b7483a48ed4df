#pragma once

#include "area.h"

namespace wallsnap {

/// How far it is from each spot of an area to a target, by steps along the axes that stay in the area. Where many
/// ways meet it may give a way that is not the shortest, but going downhill always leads to the target.
class Distances {
public:
    /// `area` must outlive this.
    Distances(const Area& area, const sim::Box& target);

    /// The least for any of `spots`, in subpixels. Nothing if none of them has a way.
    [[nodiscard]] std::optional<std::int64_t> from(const sim::Box& spots) const;
    /// That way. The rectangle between two of its spots in a row lies in the area.
    [[nodiscard]] std::vector<Spot> wayFrom(const sim::Box& spots) const;

private:
    static constexpr std::uint32_t kNone = UINT32_MAX;

    /// Where ways leave a piece: spots in it that are all equally far.
    struct Exit {
        sim::Box spots;
        std::int64_t distance = 0;
        std::uint32_t onward = kNone;  ///< The exit of the next piece.
        std::uint32_t sibling = kNone; ///< Another of this piece.
    };
    struct Nearest {
        std::int64_t distance = 0;
        std::uint32_t exit = kNone;
        sim::Box spots;
    };

    /// Whether the piece has room for `exit`, and no other that serves as well.
    [[nodiscard]] bool needs(Area::Piece piece, const Exit& exit) const;
    [[nodiscard]] Nearest nearestTo(const sim::Box& spots) const;

    const Area& area_;
    std::vector<Exit> exits_;
    std::vector<std::uint32_t> firstExits_; ///< By piece.
};

} // namespace wallsnap
