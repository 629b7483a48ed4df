#pragma once

#include "node.h"

#include <QWidget>

#include <optional>
#include <string>

namespace wallsnap {

/// A tileset or a template as the file at `path` should hold it: as JSON or as XML, by its ending. Nothing if that has
/// no place for something in it, and the user would rather keep that.
[[nodiscard]] std::optional<std::string> textToSave(QWidget* parent, const Node& root, const std::string& path);

} // namespace wallsnap
