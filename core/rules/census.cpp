#include "census.h"

#include <algorithm>

namespace wallsnap {

namespace {

bool looksLikeMovement(const std::string& name) {
    static const Rules::Words kWords{"collide",   "collides",   "collidable", "collision",  "collider", "solid",
                                     "block",     "blocks",     "blocked",    "blocking",   "obstacle", "wall",
                                     "walkable",  "unwalkable", "passable",   "impassable", "enter",    "exit",
                                     "spike",     "spikes",     "lethal",     "deadly",     "hazard",   "kill",
                                     "kills",     "hurt",       "hurts",      "lava",       "ladder",   "climb",
                                     "climbable", "oneway",     "platform",   "ledge",      "swim",     "surfable"};
    const std::vector<std::string> words = wordsIn(name);
    return std::ranges::find_first_of(words, kWords) != words.end();
}

bool isRead(const Interpretation& meaning, const Property& property) {
    const Rules& rules = *meaning.rules();
    const Shared<Game>& game = meaning.level().game;
    const auto reads = [&property](const GameRule& rule) {
        return (rule.selector.property && fitsPattern(*rule.selector.property, property.name)) ||
               std::ranges::any_of(rule.from, [&property](const Attribute& name) {
                   return equalsIgnoringCase(name.value, property.name);
               });
    };
    return rules.markOf(property) != Mark::None || rules.surfaceOf({property}, {}) != Surface::None ||
           lowerCase(property.name).starts_with("wallsnap.") ||
           (game && (isAmong(property.name, game->ignored) || std::ranges::any_of(game->rules, reads)));
}

bool isIgnored(const Interpretation& meaning, const Property& property) {
    return looksLikeMovement(property.name) && parseBool(property.value) != false && !isRead(meaning, property);
}

class Census {
public:
    explicit Census(const Interpretation& meaning) : meaning_(meaning), kinds_(kindsOfObjects(meaning)) {}

    void addLayer(const Layer& layer, const TileCounts& tiles) {
        constexpr std::size_t kMostDetails = 16;
        const std::string key =
            std::to_string(order_.try_emplace(lowerCase(layer.name), 1'000'000 + order_.size()).first->second);
        const Topic whole{Topic::Sort::Layer, {.layer = layer.name}, layer.name};
        add(key, whole, {});
        const auto addLayersOwn = [&](const Share& share) {
            add(key, whole, share);
            for (const Property& property : meaning_.reading().propertiesOf(layer))
                if (!property.value.empty() && looksLikeMovement(property.name))
                    addProperty(property, share);
        };
        // On a collision layer, each tile is a code.
        const bool hasCodes =
            meaning_.useOf(layer.key) == LayerUse::Solid && tiles.size() > 1 && tiles.size() <= kMostDetails;
        for (const auto& [gid, count] : tiles) {
            const TileRef tile = meaning_.level().tile(gid);
            if (tile.tileset != nullptr && isCollisionTileset(*tile.tileset))
                continue;
            const Share share{count, kindOfTile(meaning_, layer.key, gid), gid};
            addLayersOwn(share);
            addTile(tile, share);
            if (hasCodes && tile.tileset != nullptr)
                add(key + std::to_string(gid + 1'000'000'000),
                    {Topic::Sort::Layer,
                     {.layer = layer.name, .tileset = tile.tileset->name, .ids = {{tile.id, tile.id}}},
                     "Tile " + std::to_string(tile.id),
                     true},
                    share);
        }
        for (const Shared<Object>& object : layer.objects) {
            const Share share{1, kinds_.contains(object->key) ? kinds_.at(object->key) : nullptr,
                              object->gidFromTemplate ? 0 : object->gid};
            addLayersOwn(share);
            addObject(*object, share);
        }
    }

    [[nodiscard]] std::vector<Topic> topics() const {
        constexpr std::ptrdiff_t kMostValues = 24;
        std::vector<Topic> all;
        for (auto first = topics_.begin(), last = first; first != topics_.end(); first = last) {
            last =
                std::find_if(std::next(first), topics_.end(), [](const auto& entry) { return !entry.second.isDetail; });
            const bool hasTooMany = std::distance(first, last) > kMostValues;
            for (auto each = first; each != (hasTooMany ? std::next(first) : last); ++each)
                all.push_back(each->second);
        }
        return all;
    }

private:
    struct Share {
        std::int64_t count = 0;
        const Kind* kind = nullptr;
        Gid gid = 0;
    };

    Topic& add(const std::string& key, const Topic& blank, const Share& share) {
        Topic& topic = topics_.try_emplace({blank.sort, key}, blank).first->second;
        topic.count += share.count;
        topic.gid = topic.gid != 0 ? topic.gid : share.gid;
        if (share.count > 0)
            topic.meanings.insert(share.kind);
        return topic;
    }

    void addProperty(const Property& property, const Share& share) {
        if (!fitsProperty({}, property))
            return;
        const std::string key = (looksLikeMovement(property.name) ? "1" : "2") + lowerCase(property.name);
        add(key, {Topic::Sort::Property, {.property = property.name}, property.name}, share).isIgnored |=
            isIgnored(meaning_, property);
        if (!equalsIgnoringCase(trimmed(property.value), "true") && property.type != "bool" &&
            property.type != "class" && property.type != "list")
            add(key + '\1' + lowerCase(trimmed(property.value)),
                {Topic::Sort::Property,
                 {.property = property.name, .value = property.value},
                 inQuotes(property.value),
                 true},
                share);
    }

    void addTile(const TileRef& tile, const Share& share) {
        for (const Property& property : meaning_.reading().propertiesOf(tile.tile()))
            addProperty(property, share);
        if (tile.tile() != nullptr && !tile.tile()->type.empty())
            add(lowerCase(tile.tile()->type), {Topic::Sort::TileClass, {.tile = tile.tile()->type}, tile.tile()->type},
                share);
    }

    void addObject(const Object& object, const Share& share) {
        if (const std::string& name = object.type.empty() ? object.name : object.type; !name.empty())
            add(lowerCase(name), {Topic::Sort::Object, {.object = name}, name}, share);
        if (object.gid != 0)
            addTile(meaning_.level().tileOf(object), share);
        // Objects have properties of all sorts, and few say how to move.
        for (const Property& property : object.properties)
            if (looksLikeMovement(property.name))
                addProperty(property, share);
    }

    const Interpretation& meaning_;
    std::unordered_map<Key, const Kind*> kinds_;
    std::map<std::string, std::size_t> order_; ///< Of the layers' names.
    std::map<std::pair<Topic::Sort, std::string>, Topic> topics_;
};

} // namespace

TileCounts countTiles(const Cells& cells, std::size_t mostChunks) {
    const std::vector<CellRect> chunks = cells.chunks();
    const std::size_t stride = chunks.size() / mostChunks + 1;
    std::unordered_map<Gid, std::int64_t> counts;
    std::pair<Gid, std::int64_t*> last{0, nullptr};
    for (std::size_t i = 0; i < chunks.size(); i += stride)
        forEachTileOfChunk(cells, chunks[i], [&](CellPos, Gid gid) {
            if (gid != last.first)
                last = {gid, &counts[withoutFlags(gid)]};
            *last.second += static_cast<std::int64_t>(stride);
        });
    counts.erase(0);
    return {counts.begin(), counts.end()};
}

std::map<Key, TileCounts> countTiles(const Level& level) {
    std::map<Key, TileCounts> counts;
    for (const PlacedLayer& placed : flatten(level.layers))
        counts[placed.layer->key] = countTiles(placed.layer->cells);
    return counts;
}

std::vector<Topic> topicsOf(const Interpretation& meaning, const std::map<Key, TileCounts>& tiles) {
    Census census(meaning);
    std::vector<PlacedLayer> layers = flatten(meaning.level().layers);
    std::ranges::reverse(layers);
    for (const PlacedLayer& placed : layers)
        if (const Layer& layer = *placed.layer; layer.kind == LayerKind::Tiles || layer.kind == LayerKind::Objects)
            census.addLayer(layer, tiles.contains(layer.key) ? tiles.at(layer.key) : TileCounts());
    return census.topics();
}

std::string ignoredRuleOfMovement(const Interpretation& meaning) {
    const Level& level = meaning.level();
    const auto hasOne = [&meaning](const std::vector<Property>& properties) {
        return std::ranges::any_of(properties,
                                   [&meaning](const Property& property) { return isIgnored(meaning, property); });
    };
    // Counting the tiles of a large map takes long, so first see whether anything has such a property.
    bool may = std::ranges::any_of(allObjects(level),
                                   [&](const PlacedObject& placed) { return hasOne(placed.object->properties); }) ||
               std::ranges::any_of(flatten(level.layers), [&](const PlacedLayer& placed) {
                   return hasOne(meaning.reading().propertiesOf(*placed.layer));
               });
    for (const Shared<Tileset>& tileset : allTilesets(level))
        may = may || std::ranges::any_of(tileset->tiles, [&](const auto& entry) {
                  return hasOne(meaning.reading().propertiesOf(&entry.second));
              });
    for (const Topic& topic :
         may&& meaning.edition() != Edition::One ? topicsOf(meaning, countTiles(level)) : std::vector<Topic>())
        if (topic.isIgnored)
            return topic.name;
    return {};
}

std::unordered_map<Key, const Kind*> kindsOfObjects(const Interpretation& meaning) {
    std::unordered_map<Key, const Kind*> kinds;
    for (const std::vector<WallObject>* list :
         {&meaning.meanings().walls, &meaning.meanings().otherSurfaces, &meaning.meanings().movers})
        for (const WallObject& each : *list)
            kinds[each.object->key] = kindOf(each.surface);
    for (const Thing& thing : meaning.cast().things)
        kinds[thing.key] = thing.kind;
    for (std::size_t i = 0; i < meaning.cast().keys.size(); ++i)
        kinds[meaning.cast().keys[i]] = meaning.cast().kinds[i];
    return kinds;
}

const Kind* kindOfTile(const Interpretation& meaning, Key layer, Gid gid) {
    const TileMeaning tile = meaning.meaningOn(layer, gid);
    return tile.figure != nullptr ? tile.figure
                                  : kindOf(tile.surfaceOn(meaning.useOf(layer), meaning.meanings().surfaceOf(layer)));
}

} // namespace wallsnap
