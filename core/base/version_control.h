#pragma once

#include <optional>
#include <string_view>

// What git leaves in a file, or in its place.
namespace wallsnap {

/// The line, from 1, of the first `<<<<<<<` that starts one.
[[nodiscard]] std::optional<int> lineOfMergeMarker(std::string_view text);

} // namespace wallsnap
