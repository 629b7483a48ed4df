#pragma once

#include "owner_edits.h"
#include "workbench.h"

namespace wallsnap {

enum class SubjectKind : std::uint8_t { Objects, Layers, Tiles, Map };

/// The things that the inspector shows at once.
struct Subject {
    QString title;
    Owners owners = {};
    std::vector<PropertyTree> properties = {}; ///< One for each, so empty if nothing is chosen.
    std::vector<Property> inherited = {};      ///< What the first takes from its template.
    Shared<Project> project = nullptr;
};

[[nodiscard]] Subject subjectOf(const Workbench& bench, SubjectKind kind);

} // namespace wallsnap
