#include "reach.h"

#include <set>

namespace wallsnap {
namespace {

std::optional<sim::Box> pieceAt(const Area& area, Spot spot) {
    std::optional<sim::Box> found;
    area.forEachPieceIn(spot.box(), [&](Area::Piece piece) { found = area.boxOf(piece); });
    return found;
}

std::vector<Gap> gapsOf(const Reach& reach, const sim::Grid& grid, sim::Size size) {
    constexpr std::size_t kMostGaps = 2000;
    std::vector<Gap> gaps;
    std::set<std::tuple<int, int, bool>> seen;
    const Area rest = reach.floor - reach.covered;
    rest.visitUntil([&](Area::Piece piece) {
        const sim::Box box = rest.boxOf(piece);
        for (const sim::Box& side : {sim::Box{box.left, box.top - 1, box.width, 1},
                                     {box.left - 1, box.top, 1, box.height},
                                     {box.right(), box.top, 1, box.height},
                                     {box.left, box.bottom(), box.width, 1}}) {
            reach.covered.forEachPieceIn(side, [&](Area::Piece neighbour) {
                const sim::Box other = reach.covered.boxOf(neighbour);
                const Spot spot{std::clamp(other.left, box.left, box.right() - 1),
                                std::clamp(other.top, box.top, box.bottom() - 1)};
                if (const std::optional<Gap> gap = gapAt(reach.floor, grid, spot, size);
                    gap && gaps.size() < kMostGaps && seen.emplace(gap->box.left, gap->box.top, gap->isWidth).second)
                    gaps.push_back(*gap);
            });
        }
        return gaps.size() >= kMostGaps;
    });
    return gaps;
}

sim::Subpixels roomFrom(const sim::Walls& walls, const sim::Box& box, sim::Axis axis, sim::Subpixels distance) {
    return std::abs(distance) - sim::sweep(walls, box, axis, distance).cut;
}

/// Every nook between two shapes is narrow somewhere. Only one that leads on, both ways, is a gap.
std::vector<Gap> gapsAmongShapes(const Reach& reach, const sim::Walls& walls, sim::Size size) {
    constexpr std::size_t kMostTries = 20'000;
    constexpr sim::Size kProbe{2 * sim::kPixel, 2 * sim::kPixel};
    const Area rest = (reach.floor - reach.covered).eroded(kProbe);
    std::vector<Gap> gaps;
    std::size_t tries = 0;
    rest.visitUntil([&](Area::Piece piece) {
        const sim::Box spots = rest.boxOf(piece);
        for (const sim::Subpixels x : {spots.left, spots.centreX(), spots.right() - 1}) {
            for (const sim::Subpixels y : {spots.top, spots.centreY(), spots.bottom() - 1}) {
                const sim::Box probe = Spot{x, y}.box(kProbe);
                if (!reach.covered.overlaps(grownBy(probe, kProbe.width)) || !walls.isClear(probe))
                    continue;
                ++tries;
                const std::optional<Gap> gap = gapAround(walls, probe, size);
                const sim::Axis along = gap && gap->isWidth ? sim::Axis::Y : sim::Axis::X;
                const sim::Subpixels length = along == sim::Axis::Y ? size.height : size.width;
                if (!gap || roomFrom(walls, probe, along, length) < length ||
                    roomFrom(walls, probe, along, -length) < length)
                    continue;
                const auto near = std::ranges::find_if(
                    gaps, [&](const Gap& other) { return grownBy(other.box, length).overlaps(gap->box); });
                if (near == gaps.end())
                    gaps.push_back(*gap);
                else if (gap->size() < near->size())
                    *near = *gap;
            }
        }
        return tries >= kMostTries;
    });
    return gaps;
}

} // namespace

std::optional<Gap> gapAround(const sim::Walls& walls, const sim::Box& box, sim::Size size) {
    const sim::Subpixels left = roomFrom(walls, box, sim::Axis::X, -size.width);
    const sim::Subpixels up = roomFrom(walls, box, sim::Axis::Y, -size.height);
    const sim::Subpixels width = left + box.width + roomFrom(walls, box, sim::Axis::X, size.width);
    const sim::Subpixels height = up + box.height + roomFrom(walls, box, sim::Axis::Y, size.height);
    if (width < size.width && (width <= height || height >= size.height))
        return Gap{{box.left - left, box.top, width, box.height}, true};
    return height < size.height ? std::optional(Gap{{box.left, box.top - up, box.width, height}, false}) : std::nullopt;
}

std::optional<Gap> gapAt(const Area& floor, const sim::Grid& grid, Spot spot, sim::Size size) {
    const std::optional<sim::Box> piece = pieceAt(floor, spot);
    if (!piece)
        return std::nullopt;
    const sim::Box cell = grid.boxOf({grid.colAt(spot.x), grid.rowAt(spot.y)});
    if (piece->width < size.width)
        return Gap{{piece->left, cell.top, piece->width, cell.height}, true};
    sim::Subpixels top = piece->top;
    for (sim::Subpixels bottom = piece->bottom(); bottom - top < size.height;) {
        if (const std::optional<sim::Box> above = pieceAt(floor, {spot.x, top - 1}))
            top = above->top;
        else if (const std::optional<sim::Box> below = pieceAt(floor, {spot.x, bottom}))
            bottom = below->bottom();
        else
            return Gap{{cell.left, top, cell.width, bottom - top}, false};
    }
    return std::nullopt;
}

sim::Size leastSizeOf(const sim::Character& character) {
    return {std::ranges::min(character.gait.sizes, {}, &sim::Size::width).width,
            std::ranges::min(character.gait.sizes, {}, &sim::Size::height).height};
}

/// Within the cells under `start`, or round them where they are smaller. A box in a wall can walk out on any side.
sim::Box startSpots(const sim::Walls& walls, const sim::Box& start, sim::Size size) {
    if (walls.hasShapes()) // A cell may have a line through it, so only the box itself will do.
        return walls.isClear(start)
                   ? boxSpanning({start.left, start.top}, {start.right() - size.width, start.bottom() - size.height})
                   : spotsOver(grownBy(start, 1), size);
    const sim::Grid& grid = walls.grid();
    const auto [first, last] = grid.cellsUnder(start);
    const int more = grid.isClear(start) ? 0 : 1;
    const sim::Box from = grid.boxOf({first.col - more, first.row - more});
    const sim::Box to = grid.boxOf({last.col + more, last.row + more});
    return boxSpanning({from.left, from.top}, {to.right() - size.width, to.bottom() - size.height});
}

Area spotsReached(const Floor& floor, const sim::Character& character) {
    const sim::Size least = leastSizeOf(character);
    const std::array<sim::Size, 4>& sizes = character.gait.sizes;
    const bool hasLeast = std::ranges::count(sizes, least) > 0;
    Area fits = hasLeast ? floor.spotsFor(least) : Area();
    for (auto size = sizes.begin(); !hasLeast && size != sizes.end(); ++size)
        if (std::ranges::find(sizes, *size) == size)
            fits =
                fits | floor.spotsFor(*size).dilated({size->width - least.width + 1, size->height - least.height + 1});
    return fits.floodedFrom(startSpots(floor.walls(), character.start, least));
}

Reach reachOf(const sim::Space& terrain, const sim::Character& character) {
    const Floor floor(terrain, Reach::kQuickPieces);
    const sim::Size size = leastSizeOf(character);
    Reach reach{floor.open(), spotsReached(floor, character).dilated(size), {}};
    reach.gaps =
        floor.walls().hasShapes() ? gapsAmongShapes(reach, floor.walls(), size) : gapsOf(reach, floor.grid(), size);
    return reach;
}

bool isInSafeRange(const sim::GridShape& shape, const sim::Character& character) {
    const sim::Gait& gait = character.gait;
    return std::ranges::all_of(
               gait.sizes,
               [&](sim::Size size) {
                   return sim::isClassicSafe(
                       shape, sim::Box::around(character.start.centreX(), character.start.centreY(), size), gait.speed);
               }) &&
           (gait.diagonal == sim::Diagonal::Full || gait.speed == 0);
}

} // namespace wallsnap
