#include "comparison.h"

namespace wallsnap {
namespace {

std::optional<Parting> compareMoves(const sim::Grid& grid, const sim::Move& classic, const sim::Move& swept) {
    if (classic.arrived == swept.arrived)
        return std::nullopt;
    if (classic.snapped && classic.cut > swept.cut)
        return Parting::BackwardsSnap;
    if (!swept.snapped)
        return Parting::InsideWall;
    // Classic went further than swept, so it passed the face of the wall that swept hit.
    const sim::Box wall = grid.boxOf(swept.hit);
    const sim::Box& box = classic.arrived;
    const sim::Box seen{box.left, box.top, box.width - sim::kPixel + 1, box.height - sim::kPixel + 1};
    if (box.overlaps(wall) && !seen.overlaps(wall))
        return Parting::SunkPixel;
    const bool alongX = swept.axis == sim::Axis::X;
    const sim::CellRange& corners = classic.probes.cells;
    const int across = alongX ? swept.hit.row : swept.hit.col;
    if (across > (alongX ? corners.last.row : corners.last.col))
        return Parting::SunkPixel;
    const bool underCorner = across == (alongX ? corners.first.row : corners.first.col) ||
                             across == (alongX ? corners.last.row : corners.last.col);
    return underCorner ? Parting::JumpOverWall : Parting::WallBetweenCorners;
}

} // namespace

std::optional<Parting> whyTheyPart(const sim::Grid& grid, const sim::Gait& gait, const sim::Walker& walker,
                                   sim::Heading heading) {
    const sim::Walk classic = sim::walk(grid, sim::Stepper::Classic, gait, walker, heading);
    const sim::Walk swept = sim::walk(grid, sim::Stepper::Swept, gait, walker, heading);
    if (classic.after == swept.after)
        return std::nullopt;
    if (!grid.isClear(walker.box))
        return Parting::InsideWall;
    if (classic.alongY && swept.alongY)
        if (const std::optional<Parting> parting = compareMoves(grid, *classic.alongY, *swept.alongY))
            return parting;
    if (classic.alongX && swept.alongX)
        if (const std::optional<Parting> parting = compareMoves(grid, *classic.alongX, *swept.alongX))
            return parting;
    // Only the classic corners can have allowed or refused a slide that swept saw otherwise.
    return classic.assist != swept.assist && gait.sizeFacing(swept.after.facing) == walker.box.size()
               ? Parting::WallBetweenCorners
               : Parting::GrewIntoWall;
}

} // namespace wallsnap
