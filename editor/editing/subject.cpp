#include "subject.h"

#include "names.h"
#include "object_edits.h"
#include "paths.h"
#include "tileset_edits.h"

#include <set>

namespace wallsnap {
namespace {

Subject selectedObjectsOf(const Workbench& bench) {
    const std::vector<Key>& keys = bench.selectedObjects();
    const std::set<Key> wanted(keys.begin(), keys.end());
    Subject subject{QObject::tr("No object is selected. Pick one with the arrow tool (V).")};
    for (const PlacedObject& placed : allObjects(bench.level())) {
        if (!wanted.contains(placed.object->key))
            continue;
        if (subject.elements.empty() && placed.object->pattern)
            subject.inherited = placed.object->pattern->object.properties;
        subject.elements.push_back(placed.object->xml);
        subject.title = keys.size() > 1 ? QObject::tr("%1 objects").arg(keys.size()) : qs(describe(*placed.object));
        if (keys.size() == 1 && keys.front() == bench.document().cast().guessedHero)
            subject.title += QObject::tr(", taken for the hero");
    }
    subject.edit = [keys](Level& level, const NodeEdit& edit) {
        editObjects(level, keys, [&](const PlacedObject&, Node& xml) { edit(xml); });
    };
    return subject;
}

Subject selectedLayersOf(const Workbench& bench) {
    const std::vector<Key> keys = bench.selectedLayers();
    Subject subject{QObject::tr("No layer is selected.")};
    for (const Key key : keys) {
        subject.elements.push_back(*bench.level().layer(key)->xml);
        subject.title =
            keys.size() > 1 ? QObject::tr("%1 layers").arg(keys.size()) : qs(bench.level().layer(key)->name);
    }
    subject.edit = [keys](Level& level, const NodeEdit& edit) {
        for (const Key key : keys)
            editLayer(level, key, edit);
    };
    return subject;
}

Subject chosenTilesOf(const Workbench& bench) {
    Level numbered = bench.level();
    const Stamp stamp = adoptStamp(numbered, bench.kit().stamp);
    std::map<Key, std::set<int>> tiles;
    for (const Gid gid : stamp.gids)
        if (const TilesetUse* use = useOf(numbered.tilesets, gid);
            use != nullptr && bench.level().tileset(use->key) != nullptr && numbered.tile(gid).exists())
            tiles[use->key].insert(numbered.tile(gid).id);
    Subject subject{QObject::tr("No tile is chosen. Pick some in the Tilesets panel.")};
    for (const auto& [key, ids] : tiles) {
        const Tileset& tileset = *bench.level().tileset(key)->tileset;
        const std::vector<const Node*> present = tileset.xml.all("tile");
        for (const int id : ids) {
            const auto found =
                std::ranges::find(present, id, [](const Node* tile) { return parseWhole(tile->get("id")); });
            subject.elements.push_back(found != present.end() ? **found : Node::element("tile"));
            subject.title = subject.elements.size() > 1 ? QObject::tr("%1 tiles").arg(subject.elements.size())
                                                        : QObject::tr("Tile %1 of %2").arg(id).arg(qs(tileset.name));
        }
        if (!tileset.path.empty())
            subject.title += QObject::tr(". Changes are saved in %1.").arg(qs(fileNameOf(tileset.path)));
    }
    subject.edit = [tiles](Level& level, const NodeEdit& edit) {
        for (const auto& entry : tiles)
            editTiles(level, entry.first, {entry.second.begin(), entry.second.end()}, edit);
    };
    return subject;
}

} // namespace

Subject subjectOf(const Workbench& bench, SubjectKind kind) {
    switch (kind) {
    case SubjectKind::Objects: return selectedObjectsOf(bench);
    case SubjectKind::Layers: return selectedLayersOf(bench);
    case SubjectKind::Tiles: return chosenTilesOf(bench);
    case SubjectKind::Map: break;
    }
    const Level& level = bench.level();
    return {QObject::tr("%1 × %2 tiles of %3 × %4 px")
                .arg(level.extent.cols)
                .arg(level.extent.rows)
                .arg(level.tileSize.width)
                .arg(level.tileSize.height),
            {*level.xml},
            {},
            editMap};
}

} // namespace wallsnap
