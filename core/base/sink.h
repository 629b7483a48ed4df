#pragma once

#include <functional>
#include <string_view>

namespace wallsnap {

/// Takes a file piece by piece, so that a huge one is never in memory whole.
using Sink = std::function<void(std::string_view)>;
using Producer = std::function<void(const Sink&)>;

} // namespace wallsnap
