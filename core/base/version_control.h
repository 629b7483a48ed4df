#pragma once

#include <optional>
#include <string_view>

// What git leaves in a file, or in its place.
namespace wallsnap {

/// The line, from 1, of the first `<<<<<<<` that starts one.
[[nodiscard]] std::optional<int> lineOfMergeMarker(std::string_view text);

[[nodiscard]] inline bool isLfsPointer(std::string_view bytes) {
    return bytes.starts_with("version https://git-lfs.");
}

// These follow a file's name, or "the file".
inline constexpr const char* kIsLfsPointer = "is a Git LFS pointer, not the real content; run git lfs pull";
inline constexpr const char* kHasMergeMarkers = "has the markers of a merge conflict; resolve that first";

} // namespace wallsnap
