#pragma once

#include "web.h"

#include <memory>
#include <set>
#include <string>

namespace wallsnap {

/// All that a hero may get to from a start, if every key that it may take opens all the gates of its kind.
class Prospect {
public:
    struct Terms {
        bool hasGates = true;
        bool hasHarm = true;
        Boost boost = {};
    };

    Prospect(JumpCharts& charts, MapId first, const Terms& terms);

    [[nodiscard]] Web& web() const { return *web_; }
    [[nodiscard]] const Web::Distances& distances() const { return distances_; }
    [[nodiscard]] bool has(Use use, const Item& item) const { return distances_.has(web_->nodeOf(use, item)); }
    [[nodiscard]] bool isShut(const Item& gate) const { return terms_.isShut(gate); }

    [[nodiscard]] Web::Terms webTerms() const { return terms_; }

private:
    Web::Terms terms_;
    std::unique_ptr<Web> web_;
    Web::Distances distances_;
};

} // namespace wallsnap
