#pragma once

#include "library.h"
#include "progress.h"

// All of these throw `FileError`. A tileset, template or image that is missing is no error: it is marked as such.
namespace wallsnap {

/// `name` is what messages call the file, and `folder` is where its relative paths start.
[[nodiscard]] Level readTmx(std::string bytes, const std::string& name, const std::string& folder, const Files& files,
                            Progress* progress = nullptr, OnDamage onDamage = OnDamage::Refuse);

/// Declines any other orientation by name.
void requireOrthogonal(const Level& level, const std::string& name);

} // namespace wallsnap
