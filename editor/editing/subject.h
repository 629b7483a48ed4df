#pragma once

#include "layer_edits.h"
#include "workbench.h"

namespace wallsnap {

enum class SubjectKind : std::uint8_t { Objects, Layers, Tiles, Map };

/// The things that the inspector shows at once, as the XML that they have in common.
struct Subject {
    QString title;
    std::vector<Node> elements = {};
    std::vector<Property> inherited = {}; ///< What the first takes from its template.
    /// Applies an edit to each of them.
    std::function<void(Level&, const NodeEdit&)> edit = {};
};

[[nodiscard]] Subject subjectOf(const Workbench& bench, SubjectKind kind);

} // namespace wallsnap
