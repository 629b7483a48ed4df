#pragma once

#include "level.h"
#include "references.h"

namespace wallsnap {

/// Makes `level` what it is when saved into `folder` with `copies` and read again. Keys stay as they are.
void relocate(Level& level, const std::string& folder, const Copies& copies, const ImageMeasure& measure);

} // namespace wallsnap
