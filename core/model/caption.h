#pragma once

#include "object.h"

namespace wallsnap {

/// What a text object says, and how.
struct Caption {
    std::string text;
    std::string fontFamily;
    double sizePx = 0;
    std::string colour; ///< In hex, or empty.
    std::string across; ///< `left`, `center`, `right` or `justify`.
    std::string down;   ///< `top`, `center` or `bottom`.
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeOut = false;
    bool kerning = false;
    bool wraps = false;
};

/// Nothing for any other object.
[[nodiscard]] std::optional<Caption> captionOf(const Object& object);

} // namespace wallsnap
