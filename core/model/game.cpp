#include "game.h"

#include "text.h"

#include <algorithm>

namespace wallsnap {

std::vector<Attribute> Selector::words() const {
    std::string list;
    for (const auto& [first, last] : ids)
        list += (list.empty() ? "" : ", ") + std::to_string(first) + (last != first ? "-" + std::to_string(last) : "");
    std::vector<Attribute> all;
    for (const auto& [key, word] : {std::pair{"layer", layer},
                                    {"object", object},
                                    {"tileset", tileset},
                                    {"tile", tile},
                                    {"ids", ids.empty() ? std::nullopt : std::optional(list)},
                                    {"property", property},
                                    {"value", value}})
        if (word)
            all.push_back({key, *word});
    return all;
}

std::string Selector::text() const {
    std::string joined;
    for (const Attribute& word : words())
        joined += (joined.empty() ? "" : ", ") + word.name + " " + inQuotes(word.value);
    return joined.empty() ? "everything" : joined;
}

bool Selector::isLike(const Selector& other) const {
    return std::ranges::equal(words(), other.words(), [](const Attribute& a, const Attribute& b) {
        return a.name == b.name && equalsIgnoringCase(trimmed(a.value), trimmed(b.value));
    });
}

} // namespace wallsnap
