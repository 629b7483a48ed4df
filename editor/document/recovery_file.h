#pragma once

#include "document.h"

// A recovery file is one line of JSON, then the map as TMX. One file, so that it is replaced whole or not at all.
namespace wallsnap {

/// Takes a document's unsaved work, and returns what writes it to `file` on any thread.
[[nodiscard]] LongWork recoveryWriter(Document& document, const QString& file);
/// What the work in a recovery file is called.
[[nodiscard]] QString nameInRecovery(const QString& file);
/// The document counts as modified. Throws `FileError`.
[[nodiscard]] std::unique_ptr<Document> readRecovery(const QString& file);

} // namespace wallsnap
