#pragma once

#include "stamp.h"

#include <array>

namespace wallsnap {

/// Stamps that are kept in the settings. Each is read when it is first used.
class StampSlots {
public:
    static constexpr std::size_t kCount = 9;

    [[nodiscard]] bool has(std::size_t slot) const;
    /// Throws `FileError` if a tileset of it has been damaged since.
    [[nodiscard]] const Stamp& at(std::size_t slot) const;
    void keep(std::size_t slot, const Stamp& stamp);

private:
    mutable std::array<std::optional<Stamp>, kCount> stamps_;
};

} // namespace wallsnap
