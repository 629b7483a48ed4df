#pragma once

#include "level.h"
#include "progress.h"
#include "references.h"
#include "xml_writer.h"

namespace wallsnap {

struct WriteOptions {
    std::string folder;                              ///< Where the file goes. Relative paths are rebased to it.
    std::optional<Encoding> encoding = std::nullopt; ///< Without, each layer keeps its own.
    Copies copies = {};
    Progress* progress = nullptr;
    bool forwardSlashes = false; ///< Also in the paths that would otherwise stay as they were written.

    /// How the new file names what the old one, in `from`, called `reference`.
    [[nodiscard]] std::string pathFor(const std::string& reference, const std::string& from) const;
    /// The map's own `compressionlevel`, or -1.
    [[nodiscard]] static int compressionLevel(const Level& level);
};

void writeTmx(const Level& level, const WriteOptions& options, const Sink& sink);
[[nodiscard]] std::string tmxToString(const Level& level, const WriteOptions& options);

} // namespace wallsnap
