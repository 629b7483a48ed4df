#pragma once

#include "workspace.h"

// The questions that come before anything would be lost.
namespace wallsnap {

/// Saves the current map to `path`, after asking about all that other programs had changed by the store's last
/// look. Returns whether it did.
bool saveAsking(Workspace& workspace, const QString& path);

enum class Farewell : std::uint8_t { Save, SaveAs, Discard, Cancel };
/// Asks what becomes of the current map, which is modified, before it is closed.
[[nodiscard]] Farewell askAboutUnsaved(Workspace& workspace);

/// Asks about the deleted tilesets, templates and images of which `document` is the last user, or any user if all
/// maps are closing. Returns whether closing may go on.
[[nodiscard]] bool askAboutLastCopies(QWidget* parent, const Document& document, bool allClose,
                                      std::set<std::string>& settled);

/// Writes a deleted file again, or says why it cannot. Returns whether it did.
bool putBack(QWidget* parent, Store& store, const std::string& path);

} // namespace wallsnap
