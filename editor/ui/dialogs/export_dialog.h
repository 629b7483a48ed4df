#pragma once

#include "canvas.h"
#include "writing.h"

namespace wallsnap {

/// Exports a map as it was last exported. Asks first if it never was, or if `alwaysAsk`.
void exportMap(Canvas& canvas, const KnownMaps& known, const Guard& guard, const QString& folder, bool alwaysAsk);

} // namespace wallsnap
