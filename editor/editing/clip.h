#pragma once

#include "stamp.h"
#include "tileset_draft.h"

#include <QString>

namespace wallsnap {

/// What was cut or copied. It carries its tilesets, so it can be pasted into another map.
struct Clip {
    Stamp tiles;
    CellPos origin = {};
    Level source = {}; ///< For the objects' tiles and paths.
    std::vector<Shared<Object>> objects = {};
    Author author = {}; ///< With `file`, which map it came from.
    QString file = {};
};

/// A small TMX map whose paths start at the root, for another copy of the program. Throws `ContentError`.
[[nodiscard]] std::string textOfClip(const Clip& clip);
/// `name` is what messages call the text. Throws `FileError`.
[[nodiscard]] Clip clipFrom(std::string text, const std::string& name);

/// Puts it on the system's clipboard.
void offerToClipboard(Clip clip);
/// Nothing if the clipboard holds something else. Throws `FileError`.
[[nodiscard]] std::optional<Clip> clipOnClipboard();

} // namespace wallsnap
