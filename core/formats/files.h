#pragma once

#include "tileset.h"

#include <string>

namespace wallsnap {

/// What the readers need from the world outside `core`.
class Files {
public:
    Files() = default;
    Files(const Files&) = delete;
    Files& operator=(const Files&) = delete;
    virtual ~Files() = default;

    /// Whether `path` is an ordinary file.
    [[nodiscard]] virtual bool exists(const std::string& path) const = 0;
    /// Throws `FileError`, also past the size limit.
    [[nodiscard]] virtual std::string read(const std::string& path) const = 0;
    /// `exists`, for a file of any name that a project takes its object types from.
    [[nodiscard]] virtual bool hasObjectTypes(const std::string& path) const { return exists(path); }
    /// The paths of the Tiled projects in a folder, in the order of their names.
    [[nodiscard]] virtual std::vector<std::string> projectsIn(const std::string& /*folder*/) const { return {}; }
    /// `path` may also be `data:;base64,` and an embedded image.
    [[nodiscard]] virtual Measured measureImage(const std::string& path) const = 0;
};

} // namespace wallsnap
