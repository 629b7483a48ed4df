#include "terrains.h"

#include <algorithm>

namespace wallsnap {

std::string Terrain::name() const {
    const std::vector<WangSet::Colour>& colours = wangSet().colours;
    const std::string& own = colours[colour - 1U].name;
    if (!own.empty() && std::ranges::count(colours, own, &WangSet::Colour::name) == 1)
        return own;
    return (own.empty() ? wangSet().name : own) + " " + std::to_string(colour);
}

std::string Terrain::fullName() const {
    const auto namesakes = std::ranges::count(std::span(tileset->wangSets).first(set), wangSet().name, &WangSet::name);
    return tileset->name + "/" + wangSet().name + (namesakes > 0 ? " " + std::to_string(namesakes + 1) : "") + "/" +
           name();
}

int Terrain::pictureId() const {
    const WangSet& own = wangSet();
    if (own.colours[colour - 1U].tileId >= 0 || own.tiles.empty())
        return std::max(own.colours[colour - 1U].tileId, 0);
    return std::ranges::max(own.tiles, {},
                            [this](const WangSet::Entry& entry) { return std::ranges::count(entry.colours, colour); })
        .tileId;
}

std::vector<Terrain> terrainsOf(const Level& level) {
    std::vector<Terrain> terrains;
    for (const TilesetUse& use : level.tilesets)
        for (std::size_t set = 0; set < use.tileset->wangSets.size(); ++set)
            for (std::size_t i = 0; i < std::min(use.tileset->wangSets[set].colours.size(), WangSet::kMostColours); ++i)
                terrains.push_back({use.tileset, set, static_cast<std::uint8_t>(i + 1)});
    return terrains;
}

} // namespace wallsnap
