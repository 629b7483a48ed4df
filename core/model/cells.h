#pragma once

#include "node.h"
#include "plane.h"

#include <array>
#include <map>
#include <span>

namespace wallsnap {

/// A tile as TMX numbers it, with the flip flags in the top bits. 0 is no tile.
using Gid = std::uint32_t;

inline constexpr Gid kFlipHorizontal = 0x8000'0000;
inline constexpr Gid kFlipVertical = 0x4000'0000;
inline constexpr Gid kFlipDiagonal = 0x2000'0000;
inline constexpr Gid kGidFlags = 0xF000'0000; ///< The fourth flag rotates hexagonal tiles.

[[nodiscard]] constexpr Gid withoutFlags(Gid gid) {
    return gid & ~kGidFlags;
}

/// The gids of a tile layer, on an endless plane. Immutable: an edited copy shares all but the chunks it changed,
/// and two levels of chunks keep the cost of that copy the same for a small map and a huge one.
class Cells {
public:
    static constexpr int kChunkSide = 32;

    [[nodiscard]] Gid at(CellPos pos) const;
    /// Fills `out` with the cells from `first` rightwards.
    void readRow(CellPos first, std::span<Gid> out) const;
    /// The chunks that may hold tiles. All else is empty.
    [[nodiscard]] std::vector<CellRect> chunks() const;
    /// Those of them that overlap `area`, in the same order.
    [[nodiscard]] std::vector<CellRect> chunksIn(const CellRect& area) const;
    /// For each chunk in which the two differ, up to `most` of them, the smallest rectangle round the difference.
    [[nodiscard]] std::vector<CellRect> differences(const Cells& other, std::size_t most = SIZE_MAX) const;
    [[nodiscard]] bool operator==(const Cells& other) const { return differences(other, 1).empty(); }

    /// For each chunk with a gid that is `wanted`, the smallest rectangle round those.
    template <typename Wanted>
    [[nodiscard]] std::vector<CellRect> areasWith(const Wanted& wanted) const {
        std::vector<CellRect> areas;
        for (const CellRect& chunk : chunks()) {
            const Chunk& gids = *chunkAt({floorDiv(chunk.row, kChunkSide), floorDiv(chunk.col, kChunkSide)});
            CellRect area;
            for (int i = 0; i < kChunkSide * kChunkSide; ++i)
                if (wanted(gids[static_cast<std::size_t>(i)]))
                    area = area.united({chunk.col + i % kChunkSide, chunk.row + i / kChunkSide, 1, 1});
            if (!area.empty())
                areas.push_back(area);
        }
        return areas;
    }

private:
    friend class CellWriter;
    static constexpr int kBlockSide = 16; ///< In chunks.
    using Chunk = std::array<Gid, std::size_t{kChunkSide} * kChunkSide>;
    using Block = std::array<Shared<Chunk>, std::size_t{kBlockSide} * kBlockSide>;
    using Place = std::pair<int, int>; ///< Row, then column.

    using Blocks = std::vector<std::pair<Place, Shared<Block>>>; ///< In the order of their places.

    [[nodiscard]] std::span<const Blocks::value_type> blocks() const;
    [[nodiscard]] const Chunk* chunkAt(Place chunk) const;
    [[nodiscard]] static CellRect areaOf(Place block, std::size_t slot);

    Shared<Blocks> blocks_; ///< Null if there is none.
};

/// Collects changes to some cells. The cells it started from never change.
class CellWriter {
public:
    explicit CellWriter(Cells base = {}) : base_(std::move(base)) {}

    [[nodiscard]] Gid at(CellPos pos) const;
    void set(CellPos pos, Gid gid) { writeRow(pos, {&gid, 1}); }
    void writeRow(CellPos first, std::span<const Gid> gids);
    /// The cells with all changes so far. The writer can go on.
    [[nodiscard]] Cells result();

private:
    Cells base_;
    std::map<Cells::Place, std::shared_ptr<Cells::Chunk>> changed_;
};

/// Calls `visit(pos, gid)` for each tile in one chunk.
template <typename Visit>
void forEachTileOfChunk(const Cells& cells, const CellRect& chunk, const Visit& visit) {
    std::array<Gid, Cells::kChunkSide> line{};
    for (int row = chunk.row; row < chunk.bottom(); ++row) {
        cells.readRow({chunk.col, row}, std::span(line).first(static_cast<std::size_t>(chunk.cols)));
        for (int i = 0; i < chunk.cols; ++i)
            if (const Gid gid = line[static_cast<std::size_t>(i)]; gid != 0)
                visit(CellPos{chunk.col + i, row}, gid);
    }
}

/// The same for all of `cells`, and for those in `area`.
template <typename Visit>
void forEachTile(const Cells& cells, const Visit& visit) {
    for (const CellRect& chunk : cells.chunks())
        forEachTileOfChunk(cells, chunk, visit);
}
template <typename Visit>
void forEachTileIn(const Cells& cells, const CellRect& area, const Visit& visit) {
    for (const CellRect& chunk : cells.chunksIn(area))
        forEachTileOfChunk(cells, chunk.intersected(area), visit);
}

} // namespace wallsnap
