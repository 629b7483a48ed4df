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
    /// `path` may also be `data:;base64,` and an embedded image.
    [[nodiscard]] virtual Measured measureImage(const std::string& path) const = 0;
};

} // namespace wallsnap
