#pragma once

#include "level.h"
#include "progress.h"
#include "references.h"
#include "xml_writer.h"

namespace wallsnap {

enum class MapSyntax : std::uint8_t { Tmx, Json };

struct WriteOptions {
    std::string folder;                              ///< Where the file goes. Relative paths are rebased to it.
    std::optional<Encoding> encoding = std::nullopt; ///< Without, each layer keeps its own.
    Copies copies = {};
    Progress* progress = nullptr;
    bool forwardSlashes = false; ///< Also in the paths that would otherwise stay as they were written.

    /// How the new file names what the old one, in `from`, called `reference`.
    [[nodiscard]] std::string pathFor(const std::string& reference, const std::string& from) const;
    /// A copy of an element of a level in `from`, with such paths.
    [[nodiscard]] Node rebased(Node node, const std::string& from) const;
    /// The `<tileset>` that a map in `from` has for `use`.
    [[nodiscard]] Node elementOf(const TilesetUse& use, const std::string& from) const;
    /// The map's own `compressionlevel`, or -1.
    [[nodiscard]] static int compressionLevel(const Level& level);
};

/// Both keep all that the level was read with, as far as their syntax has a place for it.
void writeTmj(const Level& level, const WriteOptions& options, const Sink& sink);
void writeTmx(const Level& level, const WriteOptions& options, const Sink& sink);
[[nodiscard]] std::string tmxToString(const Level& level, const WriteOptions& options);

[[nodiscard]] inline MapSyntax syntaxOf(const Level& level) {
    return level.style->isJson() ? MapSyntax::Json : MapSyntax::Tmx;
}
/// By its ending. Nothing if that is neither's.
[[nodiscard]] std::optional<MapSyntax> syntaxNamedBy(std::string_view path);
/// What a file of that syntax would leave out, in a sentence; empty if nothing.
[[nodiscard]] std::string lossesIn(const Level& level, MapSyntax syntax);

} // namespace wallsnap
