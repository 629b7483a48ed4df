#include "version_control.h"

#include <algorithm>

namespace wallsnap {

std::optional<int> lineOfMergeMarker(std::string_view text) {
    constexpr std::string_view kMarker = "<<<<<<<";
    for (std::size_t at = text.find(kMarker); at != std::string_view::npos; at = text.find(kMarker, at + 1))
        if (at == 0 || text[at - 1] == '\n')
            return static_cast<int>(std::ranges::count(text.substr(0, at), '\n')) + 1;
    return std::nullopt;
}

} // namespace wallsnap
