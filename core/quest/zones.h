#pragma once

#include "area.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace wallsnap {

using Zone = std::uint32_t;

/// An area, divided into the parts that hang together and lie under the same labels.
class Zones {
public:
    /// A labelled rectangle. Several may have one label.
    struct Cut {
        sim::Box spots;
        std::uint32_t label = 0;
    };

    /// A step into another zone.
    struct Border {
        Zone to = 0;
        sim::Direction way = sim::Direction::Up;
        Spot at; ///< One spot to which it leads.
    };

    Zones() = default;
    Zones(Area area, const std::vector<Cut>& cuts);

    [[nodiscard]] const Area& area() const { return area_; }
    [[nodiscard]] std::size_t count() const { return zones_.size(); }
    /// In rising order.
    [[nodiscard]] const std::vector<std::uint32_t>& labelsOf(Zone zone) const { return zones_[zone].labels; }
    /// One for each neighbour and each direction in which that lies.
    [[nodiscard]] const std::vector<Border>& bordersOf(Zone zone) const { return zones_[zone].borders; }
    [[nodiscard]] const std::vector<sim::Box>& boxesOf(Zone zone) const { return zones_[zone].boxes; }

    [[nodiscard]] std::optional<Zone> at(Spot spot) const;
    /// Calls `visit` with each that has a spot in `box`, some more than once.
    template <typename Visit>
    void forEachIn(const sim::Box& box, const Visit& visit) const {
        area_.forEachPieceIn(box, [&](Area::Piece piece) { visitPart(piece.index, box, visit); });
    }

private:
    /// A piece of the area, or a half of one. The pieces come first.
    struct Part {
        sim::Box box;
        std::uint32_t halves = 0; ///< The first of two. 0 if it lies in one zone.
        Zone zone = 0;
    };

    struct Whole {
        std::vector<std::uint32_t> labels;
        std::vector<Border> borders = {};
        std::vector<sim::Box> boxes = {};
    };

    template <typename Visit>
    void visitPart(std::uint32_t index, const sim::Box& box, const Visit& visit) const {
        const Part& part = parts_[index];
        if (!part.box.overlaps(box))
            return;
        if (part.halves == 0) {
            visit(part.zone);
            return;
        }
        visitPart(part.halves, box, visit);
        visitPart(part.halves + 1, box, visit);
    }

    class Builder;

    Area area_;
    std::vector<Part> parts_;
    std::vector<Whole> zones_;
};

} // namespace wallsnap
