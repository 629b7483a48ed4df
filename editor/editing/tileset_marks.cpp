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
    QStringList files;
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
                    files.append(qs(fileNameOf(path)));
            }
        });
    emit bench.tilesMarked();
    if (changed && !files.isEmpty())
        emit bench.told(QObject::tr("This changes %1, which will be saved with the map. Other maps may use it too.")
                            .arg(files.join(", ")));
}

} // namespace wallsnap
