#include "stamp.h"

#include "tileset_edits.h"

namespace wallsnap {
namespace {

/// The flags are applied diagonal first, so a transposition trades the two others.
Gid transposed(Gid gid) {
    return ((gid & ~(kFlipHorizontal | kFlipVertical)) ^ kFlipDiagonal) |
           ((gid & kFlipHorizontal) != 0 ? kFlipVertical : 0) | ((gid & kFlipVertical) != 0 ? kFlipHorizontal : 0);
}

} // namespace

Stamp turned(const Stamp& stamp, Turn turn) {
    const bool rotates = turn == Turn::RotateRight || turn == Turn::RotateLeft;
    const bool across = turn == Turn::FlipHorizontally || turn == Turn::RotateRight;
    Stamp result{
        rotates ? stamp.rows : stamp.cols, rotates ? stamp.cols : stamp.rows, {}, stamp.tilesets, stamp.isWalls};
    forEachCell({0, 0, result.cols, result.rows}, [&](CellPos cell) {
        const int col = across ? result.cols - 1 - cell.col : cell.col;
        const int row = across ? cell.row : result.rows - 1 - cell.row;
        const Gid gid = rotates ? stamp.at(row, col) : stamp.at(col, row);
        result.gids.push_back(
            gid == 0 ? 0 : (rotates ? transposed(gid) : gid) ^ (across ? kFlipHorizontal : kFlipVertical));
    });
    return result;
}

Stamp capture(const Level& level, const Cells& cells, const Region& region) {
    CellRect bounds;
    for (const CellRect& area : region)
        bounds = bounds.united(area);
    Stamp stamp{bounds.cols, bounds.rows, std::vector<Gid>(bounds.count()), level.tilesets};
    for (const CellRect& area : region)
        for (int row = area.row; row < area.bottom(); ++row)
            cells.readRow(
                {area.col, row},
                std::span(stamp.gids).subspan(bounds.indexOf({area.col, row}), static_cast<std::size_t>(area.cols)));
    return stamp;
}

Gid adoptGid(Level& level, const std::vector<TilesetUse>& tilesets, Gid gid) {
    const TilesetUse* use = useOf(tilesets, gid);
    if (use == nullptr || std::ranges::count(level.tilesets, *use) > 0)
        return gid;
    const TilesetUse own = adoptTilesetOfTiles(level, use->tileset);
    const auto was = static_cast<Gid>(use->tileset->columns);
    const auto now = static_cast<Gid>(own.tileset->columns);
    const Gid id = withoutFlags(gid) - use->firstGid;
    // A sheet may have been cut anew since, and its tiles then keep their columns and rows.
    return (gid & kGidFlags) |
           (own.firstGid +
            (use->tileset->sheetTiles > 0 && was > 0 && now > id % was ? id / was * now + id % was : id));
}

Stamp adoptStamp(Level& level, Stamp stamp) {
    if (stamp.tilesets != level.tilesets) {
        std::map<Gid, Gid> known;
        for (Gid& gid : stamp.gids) {
            const auto found = known.find(gid);
            gid = found != known.end() ? found->second : known[gid] = adoptGid(level, stamp.tilesets, gid);
        }
    }
    stamp.tilesets = level.tilesets;
    return stamp;
}

double chanceAt(CellPos cell, std::uint32_t seed) {
    std::uint64_t bits =
        (std::uint64_t{static_cast<std::uint32_t>(cell.col)} << 32U | static_cast<std::uint32_t>(cell.row)) +
        (std::uint64_t{seed} + 1) * 0x9E37'79B9'7F4A'7C15U;
    for (int round = 0; round < 3; ++round)
        bits = (bits ^ (bits >> 29U)) * 0xD6E8'FEB8'6659'FD93U;
    return std::ldexp(static_cast<double>(bits >> 11U), -53);
}

void Lottery::add(Gid gid, double weight) {
    constexpr double kSlimmest = 1e-9; // A tile of probability 0 is still better than none.
    tickets_.emplace_back((tickets_.empty() ? 0 : tickets_.back().first) + std::clamp(weight, kSlimmest, 1 / kSlimmest),
                          gid);
}

Gid Lottery::draw(double chance) const {
    const auto found =
        std::ranges::upper_bound(tickets_, chance * tickets_.back().first, {}, &std::pair<double, Gid>::first);
    return (found != tickets_.end() ? *found : tickets_.back()).second;
}

} // namespace wallsnap
