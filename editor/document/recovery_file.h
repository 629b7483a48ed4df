#pragma once

#include "document.h"

// A recovery file is one line of JSON, then the map as TMX. One file, so that it is replaced whole or not at all.
namespace wallsnap {

/// Takes a document's unsaved work, and returns what writes it to `file` on any thread.
[[nodiscard]] LongWork recoveryWriter(const Document& document, const QString& file);
/// What the work in a recovery file is called.
[[nodiscard]] QString nameInRecovery(const QString& file);
/// The document counts as modified. A tileset or template that cannot be read counts as missing. Throws `FileError`.
[[nodiscard]] std::unique_ptr<Document> readRecovery(const QString& file, Store& store);

} // namespace wallsnap
