#pragma once

#include "excursion.h"

namespace wallsnap {

/// Plays on until `goal` is won, by way of the keys, gates, coins and warps that it takes. Returns whether it is.
[[nodiscard]] bool playToWin(Excursion& excursion, const Item& goal, Budget& budget);
/// The same until the hero stands on a footing for which `isWanted`.
[[nodiscard]] bool playToFooting(Excursion& excursion, const std::function<bool(const Web::Stop&)>& isWanted,
                                 Budget& budget);

} // namespace wallsnap
