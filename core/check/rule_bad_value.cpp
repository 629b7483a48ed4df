#include "rules.h"

namespace wallsnap {

void findBadValues(const Evidence& evidence, Problems& problems) {
    for (const BadValue& bad : evidence.cast.badValues) {
        const std::optional<std::size_t> index = evidence.cast.indexOf(bad.object);
        problems.push_back(
            {Code::BadValue, bad.message,
             index ? std::optional(evidence.cellOf(evidence.cast.scene.characters[*index].start)) : std::nullopt,
             bad.object});
    }
}

} // namespace wallsnap
