#pragma once

#include "workspace.h"

namespace wallsnap {

/// Exports the current map as it was last exported. Asks first if it never was, or if `alwaysAsk`.
void exportMap(Workspace& workspace, const QString& folder, bool alwaysAsk);

} // namespace wallsnap
