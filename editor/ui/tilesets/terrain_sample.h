#pragma once

#include "art.h"
#include "wang_draft.h"

namespace wallsnap {

/// What a terrain looks like once it is painted.
struct TerrainSample {
    QImage picture;
    int shapes = 0;  ///< How many different tiles a set of its type needs.
    int missing = 0; ///< How many of those it has no tile for, flipped or not.
};

[[nodiscard]] TerrainSample sampleOf(const WangDraft& draft, std::uint8_t colour, const Tileset& tileset,
                                     const Pictures& pictures, QSize size);

} // namespace wallsnap
