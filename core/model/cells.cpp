#include "cells.h"

namespace wallsnap {
namespace {

/// The index of (col, row) within the square of `side` that it falls in.
std::size_t indexWithin(int col, int row, int side) {
    const int index = (row - floorDiv(row, side) * side) * side + col - floorDiv(col, side) * side;
    return static_cast<std::size_t>(index);
}

/// Cuts a row of cells at chunk borders: `visit(chunk, indexInChunk, indexInRow, length)`.
template <typename Visit>
void forEachPiece(CellPos first, std::size_t count, const Visit& visit) {
    constexpr int kSide = Cells::kChunkSide;
    for (std::size_t done = 0; done < count;) {
        const int col = first.col + static_cast<int>(done);
        const int chunkCol = floorDiv(col, kSide);
        const std::size_t length = std::min(count - done, static_cast<std::size_t>((chunkCol + 1) * kSide - col));
        visit(std::pair{floorDiv(first.row, kSide), chunkCol}, indexWithin(col, first.row, kSide), done, length);
        done += length;
    }
}

} // namespace

std::span<const Cells::Blocks::value_type> Cells::blocks() const {
    return blocks_ ? std::span(*blocks_) : std::span<const Blocks::value_type>();
}

const Cells::Chunk* Cells::chunkAt(Place chunk) const {
    const Place place{floorDiv(chunk.first, kBlockSide), floorDiv(chunk.second, kBlockSide)};
    const auto all = blocks();
    const auto block = std::ranges::lower_bound(all, place, {}, &Blocks::value_type::first);
    return block == all.end() || block->first != place
               ? nullptr
               : (*block->second)[indexWithin(chunk.second, chunk.first, kBlockSide)].get();
}

CellRect Cells::areaOf(Place block, std::size_t slot) {
    return {(block.second * kBlockSide + static_cast<int>(slot) % kBlockSide) * kChunkSide,
            (block.first * kBlockSide + static_cast<int>(slot) / kBlockSide) * kChunkSide, kChunkSide, kChunkSide};
}

Gid Cells::at(CellPos pos) const {
    const Chunk* chunk = chunkAt({floorDiv(pos.row, kChunkSide), floorDiv(pos.col, kChunkSide)});
    return chunk != nullptr ? (*chunk)[indexWithin(pos.col, pos.row, kChunkSide)] : 0;
}

void Cells::readRow(CellPos first, std::span<Gid> out) const {
    forEachPiece(first, out.size(), [&](Place place, std::size_t inChunk, std::size_t inRow, std::size_t length) {
        if (const Chunk* chunk = chunkAt(place))
            std::copy_n(chunk->data() + inChunk, length, out.data() + inRow);
        else
            std::fill_n(out.data() + inRow, length, 0);
    });
}

std::vector<CellRect> Cells::chunks() const {
    std::vector<CellRect> areas;
    for (const auto& [place, block] : blocks())
        for (std::size_t slot = 0; slot < block->size(); ++slot)
            if ((*block)[slot])
                areas.push_back(areaOf(place, slot));
    return areas;
}

std::vector<CellRect> Cells::chunksIn(const CellRect& area) const {
    constexpr int kBlockCells = kBlockSide * kChunkSide;
    std::vector<CellRect> areas;
    for (const auto& [place, block] : blocks()) {
        if (area.intersected({place.second * kBlockCells, place.first * kBlockCells, kBlockCells, kBlockCells}).empty())
            continue;
        for (std::size_t slot = 0; slot < block->size(); ++slot)
            if ((*block)[slot] && !area.intersected(areaOf(place, slot)).empty())
                areas.push_back(areaOf(place, slot));
    }
    return areas;
}

std::vector<CellRect> Cells::differences(const Cells& other, std::size_t most) const {
    static const Block kNoBlock{};
    static const Chunk kNoChunk{};
    std::vector<CellRect> areas;
    const auto compare = [&areas, most](Place place, const Block& mine, const Block& theirs) {
        for (std::size_t slot = 0; &mine != &theirs && slot < mine.size() && areas.size() < most; ++slot) {
            if (mine[slot] == theirs[slot])
                continue;
            const Chunk& a = mine[slot] ? *mine[slot] : kNoChunk;
            const Chunk& b = theirs[slot] ? *theirs[slot] : kNoChunk;
            const CellRect whole = areaOf(place, slot);
            CellRect changed;
            for (int row = 0; row < kChunkSide; ++row) {
                if (const std::size_t start = indexWithin(0, row, kChunkSide);
                    std::equal(a.data() + start, a.data() + start + kChunkSide, b.data() + start))
                    continue;
                const auto differs = [&](int col) {
                    return a[indexWithin(col, row, kChunkSide)] != b[indexWithin(col, row, kChunkSide)];
                };
                int first = 0;
                int last = kChunkSide - 1;
                while (first <= last && !differs(first))
                    ++first;
                while (first < last && !differs(last))
                    --last;
                changed = changed.united({whole.col + first, whole.row + row, last - first + 1, 1});
            }
            if (!changed.empty())
                areas.push_back(changed);
        }
    };
    const auto own = blocks();
    const auto others = other.blocks();
    auto mine = own.begin();
    auto theirs = others.begin();
    while (blocks_ != other.blocks_ && (mine != own.end() || theirs != others.end())) {
        const bool isMine = theirs == others.end() || (mine != own.end() && mine->first <= theirs->first);
        const Place place = isMine ? mine->first : theirs->first;
        const bool isTheirs = theirs != others.end() && theirs->first == place;
        compare(place, isMine ? *mine++->second : kNoBlock, isTheirs ? *theirs++->second : kNoBlock);
    }
    return areas;
}

Gid CellWriter::at(CellPos pos) const {
    const auto found = changed_.find({floorDiv(pos.row, Cells::kChunkSide), floorDiv(pos.col, Cells::kChunkSide)});
    return found == changed_.end() ? base_.at(pos) : (*found->second)[indexWithin(pos.col, pos.row, Cells::kChunkSide)];
}

void CellWriter::writeRow(CellPos first, std::span<const Gid> gids) {
    auto next = changed_.end(); // The chunks of a row follow each other.
    forEachPiece(
        first, gids.size(), [&](Cells::Place place, std::size_t inChunk, std::size_t inRow, std::size_t length) {
            const std::span<const Gid> piece = gids.subspan(inRow, length);
            auto found = next != changed_.end() && next->first == place ? next : changed_.find(place);
            if (found == changed_.end()) {
                const Cells::Chunk* old = base_.chunkAt(place);
                const bool same = old != nullptr ? std::equal(piece.begin(), piece.end(), old->data() + inChunk)
                                                 : std::ranges::all_of(piece, [](Gid gid) { return gid == 0; });
                if (same)
                    return;
                auto copy = old != nullptr ? std::make_shared<Cells::Chunk>(*old) : std::make_shared<Cells::Chunk>();
                found = changed_.emplace(place, std::move(copy)).first;
            }
            std::ranges::copy(piece, found->second->data() + inChunk);
            if (inRow + length < gids.size())
                next = std::next(found);
        });
}

Cells CellWriter::result() {
    constexpr int kSide = Cells::kBlockSide;
    if (changed_.empty())
        return base_;
    Cells::Blocks blocks = base_.blocks_ ? *base_.blocks_ : Cells::Blocks();
    std::map<Cells::Place, std::shared_ptr<Cells::Block>> copies;
    for (auto& [place, chunk] : changed_) {
        const Cells::Place blockPlace{floorDiv(place.first, kSide), floorDiv(place.second, kSide)};
        std::shared_ptr<Cells::Block>& copy = copies[blockPlace];
        if (!copy) {
            auto old = std::ranges::lower_bound(blocks, blockPlace, {}, &Cells::Blocks::value_type::first);
            if (old == blocks.end() || old->first != blockPlace)
                old = blocks.emplace(old, blockPlace, nullptr);
            copy = old->second ? std::make_shared<Cells::Block>(*old->second) : std::make_shared<Cells::Block>();
            old->second = copy;
        }
        (*copy)[indexWithin(place.second, place.first, kSide)] = std::move(chunk);
    }
    base_.blocks_ = share(std::move(blocks));
    changed_.clear();
    return base_;
}

} // namespace wallsnap
