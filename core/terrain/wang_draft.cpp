#include "wang_draft.h"

#include "text.h"
#include "tileset_edits.h"

namespace wallsnap {

namespace {

constexpr std::array kWangTypeNames{"corner", "edge", "mixed"};

/// The `<wangset>` with that index among the tileset's sets, or the end of `sets`.
auto wangSetElement(Node& sets, std::size_t index) {
    return std::ranges::find_if(sets.children,
                                [&index](const Node& child) { return child.is("wangset") && index-- == 0; });
}

/// Before Tiled 1.5, a tileset's first set was spread over these.
void removeOldTerrains(Node& tileset) {
    tileset.removeAll("terraintypes");
    for (Node& child : tileset.children)
        if (child.is("tile"))
            child.remove("terrain");
}

void writeFlips(Node& tileset, const Flips& flips) {
    if (tileset.child("transformations") == nullptr)
        tileset.insert(0, Node::element("transformations"));
    for (const auto& [attribute, isOn] : {std::pair{"hflip", flips.horizontal},
                                          {"vflip", flips.vertical},
                                          {"rotate", flips.rotation},
                                          {"preferuntransformed", flips.onlyForGaps}})
        tileset.child("transformations")->set(attribute, isOn ? "1" : "0");
}

void writeWangSet(Node& element, const WangDraft& draft) {
    element.set("name", draft.name);
    element.set("type", kWangTypeNames[static_cast<std::size_t>(draft.type)]);
    element.set("tile", element.get("tile", "-1"));
    element.removeAll("wangcolor");
    element.removeAll("wangtile");
    for (const WangSet::Colour& colour : draft.colours) {
        Node own = colour.xml;
        own.kind = Node::Kind::Element;
        own.name = "wangcolor";
        own.set("name", colour.name);
        own.set("color", colour.rgb);
        own.setNumber("tile", colour.tileId);
        own.setNumber("probability", colour.probability);
        element.append(std::move(own)).forgetLayout();
    }
    for (const auto& [id, colours] : draft.tiles) {
        std::string list;
        for (const std::uint8_t colour : colours)
            list += (list.empty() ? "" : ",") + std::to_string(colour);
        element.append(Node::element("wangtile", {{"tileid", std::to_string(id)}, {"wangid", list}}));
    }
}

} // namespace

WangDraft WangDraft::of(const Tileset& tileset, std::size_t set) {
    const WangSet& own = tileset.wangSets[set];
    const auto type =
        std::min<std::ptrdiff_t>(std::ranges::find(kWangTypeNames, own.type()) - kWangTypeNames.begin(), 2);
    WangDraft draft{own.name, static_cast<WangType>(type), own.colours, {}, flipsOf(tileset)};
    for (const WangSet::Entry& entry : own.tiles)
        if (entry.colours != WangId{})
            draft.tiles[entry.tileId] = entry.colours;
    return draft;
}

WangDraft WangDraft::startedIn(const Tileset& tileset) {
    WangDraft draft{.name = "Terrain", .flips = flipsOf(tileset)};
    for (int number = 2; std::ranges::count(tileset.wangSets, draft.name, &WangSet::name) > 0; ++number)
        draft.name = "Terrain " + std::to_string(number);
    draft.addColour();
    draft.colours.front().name = draft.name;
    return draft;
}

WangId WangDraft::coloursOf(int tile) const {
    const auto found = tiles.find(tile);
    return found != tiles.end() ? found->second : WangId{};
}

bool WangDraft::isLoneTile(int tile, std::uint8_t colour) const {
    return type != WangType::Corner && colours[colour - 1U].tileId == tile && !tiles.contains(tile);
}

void WangDraft::addColour() {
    constexpr std::array kSwatches{"#ff4f9a", "#29c7ff", "#ffd23d", "#9d6bff", "#3dff8b", "#ff8a2b"};
    if (colours.size() < WangSet::kMostColours)
        colours.push_back(
            {"Terrain " + std::to_string(colours.size() + 1), kSwatches[colours.size() % kSwatches.size()], -1, 1, {}});
}

void WangDraft::removeColour(std::uint8_t colour) {
    colours.erase(colours.begin() + (colour - 1));
    for (auto& entry : tiles)
        for (std::uint8_t& own : entry.second)
            own = own == colour ? 0 : static_cast<std::uint8_t>(own > colour ? own - 1 : own);
    std::erase_if(tiles, [](const auto& entry) { return entry.second == WangId{}; });
}

void WangDraft::setType(WangType now) {
    type = now;
    for (auto& entry : tiles)
        for (std::size_t i = 0; i < entry.second.size(); ++i)
            entry.second[i] = uses(i) ? entry.second[i] : 0;
    std::erase_if(tiles, [](const auto& entry) { return entry.second == WangId{}; });
}

void WangDraft::mark(int tile, std::size_t place, std::uint8_t colour) {
    tiles[tile][place] = colour;
    if (tiles[tile] != WangId{})
        return;
    tiles.erase(tile);
    clear(tile); // Or a terrain's picture would now be its lone tile.
}

void WangDraft::setLoneTile(int tile, std::uint8_t colour) {
    clear(tile);
    colours[colour - 1U].tileId = tile;
}

void WangDraft::clear(int tile) {
    tiles.erase(tile);
    for (WangSet::Colour& colour : colours)
        colour.tileId = colour.tileId == tile ? -1 : colour.tileId;
}

void WangDraft::drop(const WangLayout& layout, const std::function<std::optional<int>(CellPos)>& tileAt,
                     std::uint8_t colour) {
    type = tiles.empty() || type == layout.type ? layout.type : WangType::Mixed;
    forEachCell({0, 0, layout.cols, layout.rows()}, [&](CellPos place) {
        const std::optional<int> tile = tileAt(place);
        if (tile && layout.maskAt(place) == 0)
            setLoneTile(*tile, colour);
        else if (tile && layout.maskAt(place) != WangLayout::kUnused)
            tiles[*tile] = coloursOfMask(layout.maskAt(place), colour);
    });
}

std::size_t WangDraft::store(Level& level, Key tileset, std::size_t set) const {
    const Flips before = flipsOf(*level.tileset(tileset)->tileset);
    editTileset(level, tileset, [&](Node& xml) {
        if (flips != before)
            writeFlips(xml, flips);
        const bool hasOld = xml.child("terraintypes") != nullptr;
        if (hasOld && set == 0)
            removeOldTerrains(xml);
        Node& sets = xml.child("wangsets") != nullptr ? *xml.child("wangsets") : xml.append(Node::element("wangsets"));
        if (hasOld && set == 0)
            sets.insert(0, Node::element("wangset"));
        const auto found = wangSetElement(sets, hasOld && set > 0 ? set - 1 : set);
        writeWangSet(found != sets.children.end() ? *found : sets.append(Node::element("wangset")), *this);
    });
    return std::min(set, level.tileset(tileset)->tileset->wangSets.size() - 1);
}

void removeTerrain(Level& level, const Terrain& terrain) {
    const Key tileset = std::ranges::find(level.tilesets, terrain.tileset, &TilesetUse::tileset)->key;
    if (WangDraft draft = WangDraft::of(*terrain.tileset, terrain.set); draft.colours.size() > 1) {
        draft.removeColour(terrain.colour);
        draft.store(level, tileset, terrain.set);
        return;
    }
    editTileset(level, tileset, [set = terrain.set](Node& xml) {
        const bool hasOld = xml.child("terraintypes") != nullptr;
        if (hasOld && set == 0) {
            removeOldTerrains(xml);
        } else if (Node* sets = xml.child("wangsets")) {
            sets->children.erase(wangSetElement(*sets, hasOld ? set - 1 : set));
            if (sets->children.empty())
                xml.removeAll("wangsets");
        }
    });
}

} // namespace wallsnap
