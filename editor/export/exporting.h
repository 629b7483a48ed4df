#pragma once

#include "atlas.h"
#include "presets.h"
#include "writing.h"

#include <QImage>
#include <QStringList>

namespace wallsnap {

struct ExportOptions {
    QString path; ///< Its ending gives the format.
    std::optional<Encoding> encoding = std::nullopt;
    const Preset* preset = nullptr;
    bool bundle = false;
    bool collision = false; ///< For a picture: draw the walls over it.
    Shared<Rules> rules = standardRules();
    bool inPlace = false; ///< `path` is the level's own file, so its paths stay as they are.
    Guard guard = {};     ///< Should know the level's own file. The files that it names are added.
    // For a `.sim` file, which follows warps.
    std::string file = {}; ///< The level's own, by its real path.
    MapSource maps = {};
};

[[nodiscard]] std::optional<FileFormat> formatOf(const QString& path);
/// Why these options do not go together; empty if they do.
[[nodiscard]] QString whyNotExportable(const ExportOptions& options);

/// Returns what the new file could not carry. Throws `FileError` or `Cancelled`, and then an old file stays whole.
[[nodiscard]] QStringList exportLevel(const Level& level, ExportOptions options, Progress* progress = nullptr);

/// The visible art at full size, and over it the walls under `rules`, unless those are null. Text needs a
/// `QGuiApplication`. Throws `ContentError` if it is too large.
[[nodiscard]] QImage pictureOf(const Level& level, const Shared<Rules>& rules, Progress* progress = nullptr);

} // namespace wallsnap
