#include "side_room.h"

#include "collision_layer.h"
#include "jump_figures.h"
#include "object_edits.h"
#include "owner_edits.h"
#include "regions.h"

namespace wallsnap {

Level newSideView(int cols, int rows, PixelSize tileSize, const std::string& folder) {
    Level level = emptyLevel(cols, rows, tileSize, folder);
    const CollisionLayer layer = ensureCollisionLayer(level);
    addProperty(level, {.map = true}, {"wallsnap.movement", "string", nameOf(Movement::Platformer)});
    const int ground = rows - std::min(2, rows / 3);
    CellWriter writer;
    fillRegion(writer, {{0, ground, cols, rows - ground}}, layer.gidFor(kindNamed("wall")));
    setCells(level, layer.key, writer.result());
    const Rect cell = pixelsOf({std::min(3, (cols - 1) / 2), ground - 1, 1, 1}, tileSize);
    Rect box = newCharacterBox(level, kindNamed("hero"), cell.centre());
    box.y = cell.bottom() - box.height;

    setFeel(level, {addCharacter(level, kindNamed("hero"), box)}, usualFeel(tileSize));
    return level;
}

} // namespace wallsnap
