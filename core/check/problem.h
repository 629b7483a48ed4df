#pragma once

#include "level.h"
#include "names.h"

namespace wallsnap {

enum class Code : std::uint8_t {
    MissingFile,
    UnknownTile,
    StartsInWall,
    Unreachable,
    TooNarrow,
    CannotLineUp,
    LockedOut,
    NoHero,
    NoWalls,
    OpenEdge,
    Undecided,
    BadValue,
    ClassicUnsafe,
    ApproximateShape,
    ChangedImage,
    DuplicateId,
    BrokenReference
};

enum class Severity : std::uint8_t { Error, Warning };

struct CodeInfo {
    Code code;
    const char* name; ///< Scripts depend on it.
    Severity severity;
    bool explainsNoWin = false; ///< It is a reason why there is no route.
};

/// In the order in which problems are listed.
inline constexpr std::array kCodes{CodeInfo{Code::MissingFile, "missing-file", Severity::Error},
                                   CodeInfo{Code::UnknownTile, "unknown-tile", Severity::Error},
                                   CodeInfo{Code::StartsInWall, "starts-in-wall", Severity::Error},
                                   CodeInfo{Code::Unreachable, "unreachable", Severity::Error, true},
                                   CodeInfo{Code::TooNarrow, "too-narrow", Severity::Error, true},
                                   CodeInfo{Code::CannotLineUp, "cannot-line-up", Severity::Error, true},
                                   CodeInfo{Code::LockedOut, "locked-out", Severity::Error, true},
                                   CodeInfo{Code::NoHero, "no-hero", Severity::Warning, true},
                                   CodeInfo{Code::NoWalls, "no-walls", Severity::Warning},
                                   CodeInfo{Code::OpenEdge, "open-edge", Severity::Warning},
                                   CodeInfo{Code::Undecided, "undecided", Severity::Warning, true},
                                   CodeInfo{Code::BadValue, "bad-value", Severity::Warning},
                                   CodeInfo{Code::ClassicUnsafe, "classic-unsafe", Severity::Warning},
                                   CodeInfo{Code::ApproximateShape, "approximate-shape", Severity::Warning},
                                   CodeInfo{Code::ChangedImage, "changed-image", Severity::Warning},
                                   CodeInfo{Code::DuplicateId, "duplicate-id", Severity::Warning},
                                   CodeInfo{Code::BrokenReference, "broken-reference", Severity::Warning}};

[[nodiscard]] inline const CodeInfo& infoOf(Code code) {
    return kCodes.at(static_cast<std::size_t>(std::ranges::find(kCodes, code, &CodeInfo::code) - kCodes.begin()));
}

[[nodiscard]] inline std::string nameOf(Code code) {
    return infoOf(code).name;
}

/// An edit of the level that was checked.
struct Fix {
    std::string label;
    std::function<void(Level&)> apply;
    bool isUpgrade = false; ///< It changes the rules, so the user should first see what that does.
};

struct Problem {
    Code code = Code::NoHero;
    std::string message;
    std::optional<CellPos> cell = std::nullopt;
    Key object = Key::None;
    std::vector<Fix> fixes = {};
    std::optional<int> maxSizePx = std::nullopt; ///< For `TooNarrow`.
    std::string missingFile = {};                ///< For `MissingFile`, unless it is an embedded image.
    std::string whyMissing = {};                 ///< The words that follow its name.
    bool hidesMeaning = false;                   ///< That file is no mere image, and may hold walls or characters.

    [[nodiscard]] bool isError() const { return infoOf(code).severity == Severity::Error; }
};

} // namespace wallsnap
