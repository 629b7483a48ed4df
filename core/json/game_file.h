#pragma once

#include "game.h"

#include <optional>

namespace wallsnap {

// `wallsnap.json`. All of these throw `ContentError`.

[[nodiscard]] Game readGame(std::string bytes, const std::string& path);

/// The text of a game file that says nothing yet.
[[nodiscard]] std::string emptyGameText();

// Each changes one thing in a file's text, and keeps all else as it was written.

/// Makes `is` what the rule with this selector says. A new rule goes before those that are broader. If `is` is empty, a
/// rule that says nothing else is removed.
[[nodiscard]] std::string withMeaning(std::string text, const Selector& selector, const std::string& is);
[[nodiscard]] std::string withHeroSetting(std::string text, const std::string& name, double value);
[[nodiscard]] std::string withMapSetting(std::string text, const std::string& name, const std::string& value);
[[nodiscard]] std::string withConventions(std::string text, bool apply);
[[nodiscard]] std::string withIgnored(std::string text, const std::vector<std::string>& properties);

} // namespace wallsnap
