#include "subject.h"

#include "paths.h"

#include <set>

namespace wallsnap {

namespace {

Subject selectedObjectsOf(const Workbench& bench) {
    const std::vector<Key>& keys = bench.selectedObjects();
    const std::optional<PlacedObject> first = keys.empty() ? std::nullopt : findObject(bench.level(), keys.front());
    if (!first)
        return {QObject::tr("No object is selected. Pick one with the arrow tool (V).")};
    Subject subject{keys.size() > 1 ? QObject::tr("%1 objects").arg(keys.size()) : qs(describe(*first->object)),
                    {.objects = keys}};
    if (keys.size() == 1 && keys.front() == bench.document().cast().guessedHero)
        subject.title += QObject::tr(", taken for the hero");
    if (first->object->pattern)
        subject.inherited = first->object->pattern->object.properties;
    if (first->object->pattern && keys.size() == 1)
        subject.title += QObject::tr(", from %1").arg(qs(fileNameOf(first->object->pattern->path)));
    return subject;
}

Subject selectedLayersOf(const Workbench& bench) {
    const std::vector<Key> keys = bench.selectedLayers();
    if (keys.empty())
        return {QObject::tr("No layer is selected.")};
    return {keys.size() > 1 ? QObject::tr("%1 layers").arg(keys.size()) : qs(bench.level().layer(keys.front())->name),
            {.layers = keys}};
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
    std::size_t count = 0;
    for (const auto& [key, ids] : tiles) {
        const Tileset& tileset = *bench.level().tileset(key)->tileset;
        subject.owners.tiles[key] = {ids.begin(), ids.end()};
        subject.title = (count += ids.size()) > 1
                            ? QObject::tr("%1 tiles").arg(count)
                            : QObject::tr("Tile %1 of %2").arg(*ids.begin()).arg(qs(tileset.name));
        if (!tileset.path.empty())
            subject.title += QObject::tr(". Changes are saved in %1.").arg(qs(fileNameOf(tileset.path)));
    }
    return subject;
}

Subject chosenIn(const Workbench& bench, SubjectKind kind) {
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
            {.map = true}};
}

} // namespace

Subject subjectOf(const Workbench& bench, SubjectKind kind) {
    Subject subject = chosenIn(bench, kind);
    subject.properties = propertyTreesOf(bench.level(), subject.owners);
    subject.project = bench.level().project;
    return subject;
}

} // namespace wallsnap
