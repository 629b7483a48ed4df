#include "prospect.h"

#include <utility>

namespace wallsnap {

Prospect::Prospect(JumpCharts& charts, MapId first, const Terms& terms) {
    Atlas& atlas = charts.atlas();
    std::set<std::string> kinds;
    for (std::size_t known = SIZE_MAX; std::exchange(known, kinds.size()) != kinds.size();) {
        terms_ = {[&atlas, kinds, hasGates = terms.hasGates](const Item& gate) {
                      return hasGates && !kinds.contains(atlas.cast(gate.map).things[gate.index].keyKind);
                  },
                  terms.hasHarm, true, terms.boost};
        web_ = std::make_unique<Web>(charts, terms_);
        distances_ = web_->distancesFrom(web_->arrival(first, charts.hero().character.start));
        for (Web::Node node = 0; node < distances_.ticks.size() && terms.hasGates; ++node)
            if (const Web::Stop& stop = (*web_)[node]; stop.use == Use::Thing && distances_.has(node))
                if (const Thing& thing = atlas.cast(stop.map).things[stop.owner]; thing.role == sim::ThingRole::Key)
                    kinds.insert(thing.keyKind);
    }
}

} // namespace wallsnap
