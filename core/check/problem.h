#pragma once

#include "jump_findings.h"
#include "level.h"
#include "names.h"
#include "replay.h"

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
    BrokenReference,
    UnreachableItem,
    DeadEnd,
    BrokenWarp,
    CannotJump
};

enum class Severity : std::uint8_t { Error, Warning };

struct CodeInfo {
    Code code;
    const char* name;  ///< Scripts depend on it.
    const char* title; ///< Of several such problems.
    Severity severity;
    bool explainsNoWin = false; ///< It is a reason why there is no route.
};

/// In the order in which problems are listed.
inline constexpr std::array kCodes{
    CodeInfo{Code::MissingFile, "missing-file", "Missing files", Severity::Error},
    CodeInfo{Code::UnknownTile, "unknown-tile", "Unknown tiles", Severity::Error},
    CodeInfo{Code::StartsInWall, "starts-in-wall", "Starting in a wall", Severity::Error},
    CodeInfo{Code::Unreachable, "unreachable", "Unreachable goals", Severity::Error, true},
    CodeInfo{Code::TooNarrow, "too-narrow", "Ways too narrow", Severity::Error, true},
    CodeInfo{Code::CannotLineUp, "cannot-line-up", "Cannot line up", Severity::Error, true},
    CodeInfo{Code::CannotJump, "cannot-jump", "Jumps that fail", Severity::Error, true},
    CodeInfo{Code::LockedOut, "locked-out", "Locked out", Severity::Error, true},
    CodeInfo{Code::NoHero, "no-hero", "No hero", Severity::Warning, true},
    CodeInfo{Code::NoWalls, "no-walls", "No walls", Severity::Warning},
    CodeInfo{Code::OpenEdge, "open-edge", "Open edges", Severity::Warning},
    CodeInfo{Code::Undecided, "undecided", "Undecided goals", Severity::Warning, true},
    CodeInfo{Code::DeadEnd, "dead-end", "Dead ends", Severity::Warning},
    CodeInfo{Code::BrokenWarp, "broken-warp", "Broken warps", Severity::Warning},
    CodeInfo{Code::UnreachableItem, "unreachable-item", "Unreachable items", Severity::Warning},
    CodeInfo{Code::BadValue, "bad-value", "Bad values", Severity::Warning},
    CodeInfo{Code::ClassicUnsafe, "classic-unsafe", "Unsafe for classic", Severity::Warning},
    CodeInfo{Code::ApproximateShape, "approximate-shape", "Rounded shapes", Severity::Warning},
    CodeInfo{Code::ChangedImage, "changed-image", "Changed images", Severity::Warning},
    CodeInfo{Code::DuplicateId, "duplicate-id", "Repeated ids", Severity::Warning},
    CodeInfo{Code::BrokenReference, "broken-reference", "Broken references", Severity::Warning}};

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

    bool isMuted = false;                        ///< The map has turned its code off.
    std::string map = {};                        ///< The file that it lies in, unless that is the map that was checked.
    std::optional<Replay> replay = std::nullopt; ///< For `DeadEnd`: it gets stuck.
    std::optional<Shortfall> shortfall = std::nullopt; ///< For `CannotJump`.

    /// Whether a run from elsewhere might not have it.
    [[nodiscard]] bool dependsOnTheStart() const {
        return code == Code::DeadEnd || code == Code::UnreachableItem ||
               (infoOf(code).explainsNoWin && code != Code::NoHero);
    }
    [[nodiscard]] bool isError() const { return infoOf(code).severity == Severity::Error; }
};

} // namespace wallsnap
