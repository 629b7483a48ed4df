#pragma once

#include "reading.h"

namespace wallsnap {

/// The object that plays the hero in a level with no `hero` and no `paddle`, if any does.
[[nodiscard]] Key guessHero(const Reading& reading);

} // namespace wallsnap
