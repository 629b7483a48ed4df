#pragma once

#include "level.h"
#include "names.h"

namespace wallsnap {

/// The errors come first.
enum class Code : std::uint8_t {
    MissingFile,
    UnknownTile,
    StartsInWall,
    Unreachable,
    TooNarrow,
    CannotLineUp,
    NoHero,
    NoWalls,
    OpenEdge,
    Undecided,
    BadValue,
    ClassicUnsafe,
    ApproximateShape
};

template <>
struct Names<Code> {
    static constexpr std::array kAll{"missing-file",     "unknown-tile",   "starts-in-wall", "unreachable",
                                     "too-narrow",       "cannot-line-up", "no-hero",        "no-walls",
                                     "open-edge",        "undecided",      "bad-value",      "classic-unsafe",
                                     "approximate-shape"};
};

/// An edit of the level that was checked.
struct Fix {
    std::string label;
    std::function<void(Level&)> apply;
};

struct Problem {
    Code code = Code::NoHero;
    std::string message;
    std::optional<CellPos> cell = std::nullopt;
    Key object = Key::None;
    std::vector<Fix> fixes = {};
    std::optional<int> maxSizePx = std::nullopt; ///< For `TooNarrow`.
    std::string missingFile = {};                ///< For `MissingFile`.

    [[nodiscard]] bool isError() const { return code <= Code::CannotLineUp; }
};

} // namespace wallsnap
