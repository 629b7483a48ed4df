#include "tileset_marks.h"

#include "collision_layer.h"
#include "mark_edits.h"
#include "paths.h"

#include <set>

namespace wallsnap {

void markStampTiles(Workbench& bench, const Stamp& stamp, Mark mark) {
    if (stamp.empty()) {
        emit bench.told(QObject::tr("Point at a tile, select some, or choose one in the Tilesets panel."));
        return;
    }
    std::set<std::string> files;
    const QString text = mark == Mark::Blocked ? QObject::tr("Mark Tiles Solid") : QObject::tr("Mark Tiles Walkable");
    const bool changed =
        bench.document().apply(mark == Mark::None ? QObject::tr("Unmark Tiles") : text, [&](Level& level) {
            const Stamp own = adoptStamp(level, stamp);
            std::map<Key, std::set<int>> ids;
            for (const Gid gid : own.gids)
                if (const TileRef tile = level.tile(gid); tile.exists() && !isCollisionTileset(*tile.tileset))
                    ids[useOf(level.tilesets, gid)->key].insert(tile.id);
            for (const auto& [key, tiles] : ids) {
                markTiles(level, key, {tiles.begin(), tiles.end()}, mark, *bench.meaning().rules());
                if (const std::string& path = level.tileset(key)->tileset->path; !path.empty())
                    files.insert(path);
            }
        });
    announceTileWalls(bench, changed ? files : std::set<std::string>());
}

void announceTileWalls(Workbench& bench, const std::set<std::string>& files) {
    emit bench.wallsMarked();
    QStringList names;
    for (const std::string& path : files)
        names.append(qs(fileNameOf(path)));
    if (!names.isEmpty())
        emit bench.told(QObject::tr("This changes %1, which will be saved with the map. Other maps may use it too.")
                            .arg(names.join(", ")));
}

} // namespace wallsnap
