#pragma once

#include "files.h"
#include "project.h"

namespace wallsnap {

inline constexpr std::string_view kProjectEnding = ".tiled-project";
inline constexpr std::string_view kObjectTypesName = "objecttypes.xml";

/// Adds the types of a project, with those of the file of object types that it names, or of such a file alone. Types
/// that `project` has stay. A file that cannot be read becomes one of its faults.
void addProjectFile(Project& project, const std::string& path, const Files& files);

} // namespace wallsnap
