#include "version_control.h"

#include "text.h"

namespace wallsnap {

std::optional<int> lineOfMergeMarker(std::string_view text) {
    constexpr std::string_view kMarker = "<<<<<<<";
    for (std::size_t at = text.find(kMarker); at != std::string_view::npos; at = text.find(kMarker, at + 1))
        if (at == 0 || text[at - 1] == '\n')
            return countLines(text.substr(0, at)) + 1;
    return std::nullopt;
}

} // namespace wallsnap
