#pragma once

#include "conventions.h"
#include "level.h"

// An edit changes the `Level` it is given, and none of its copies. One that throws `ContentError` may leave that
// value half-changed, so edit a copy.
namespace wallsnap {

using NodeEdit = std::function<void(Node&)>;

void editMap(Level& level, const NodeEdit& edit);
/// Writes `wallsnap.format`. Whatever adds Wallsnap's own data to a map calls it.
void claimFormat(Level& level);
/// Makes a map play by the newest rules.
void upgradeFormat(Level& level);
/// Takes the next value of the map's `nextlayerid` or `nextobjectid`, and one above `highestInUse` at least.
[[nodiscard]] int takeId(Level& level, std::string_view counter, int highestInUse, int count = 1);

/// The first of `count` new ids.
[[nodiscard]] int takeLayerIds(Level& level, int count);

/// Throws `ContentError` for a level that could be saved but not opened again, which no edit may make.
void checkLayerLimits(Level& level);

/// Asks for each layer in drawing order, and takes all the answers in one pass. Finding one layer costs as much as
/// that, so edits to many must come here.
void changeLayers(Level& level, const std::function<std::optional<Layer>(const PlacedLayer&)>& change);
void editLayers(Level& level, const std::function<void(const PlacedLayer&, Node&)>& edit);
/// The same for objects. One that becomes null is removed.
void changeObjects(Level& level,
                   const std::function<Shared<Object>(const PlacedLayer&, const Shared<Object>&)>& change);

/// Does nothing if there is no such layer.
void updateLayer(Level& level, Key key, const std::function<void(Layer&)>& update);
void editLayer(Level& level, Key key, const NodeEdit& edit);
void setLayerVisible(Level& level, Key key, bool visible);
void setLayerLocked(Level& level, Key key, bool locked);
void setLayerOpacity(Level& level, Key key, double opacity);
void setCollisionChoices(Level& level, const std::map<Key, CollisionChoice>& choices);

/// The first chunk of an infinite map, at the size that its editor settings ask for.
[[nodiscard]] CellRect chunkSizeOf(const Level& level);
/// The cells that may be painted: the map, or for an infinite one all that the limits allow.
[[nodiscard]] CellRect paintableArea(const Level& level);
/// Whether a tile layer's layout in the file holds whatever may be painted on it.
[[nodiscard]] bool hasRoomForAllCells(const Level& level, const Layer& layer);
/// Also makes room for them in the file: an infinite map gains chunks.
void setCells(Level& level, Key key, Cells cells);
/// Gives a tile layer a fresh layout for the map's size, in the encoding it had.
void replaceCells(Level& level, Key key, Cells cells);
/// The same for each tile layer that `cellsFor` has an answer for.
void replaceAllCells(Level& level, const std::function<std::optional<Cells>(const Layer&)>& cellsFor);

/// A place among the layers of a group, or of the map. 0 is the bottom, and anything too high is the top.
struct LayerPlace {
    Key parent = Key::None;
    std::size_t index = SIZE_MAX;
};

[[nodiscard]] LayerPlace placeOfLayer(const Level& level, Key key);
/// `base`, with a number after it if a layer already has that name.
[[nodiscard]] std::string freeLayerName(const Level& level, const std::string& base);
Key addLayer(Level& level, LayerKind kind, const std::string& name, LayerPlace place = {});
void removeLayer(Level& level, Key key);
void removeLayers(Level& level, const std::vector<Key>& keys);
/// `place` counts as it is before the move. Does nothing if it lies inside the layer itself.
void moveLayer(Level& level, Key key, LayerPlace place);
Key duplicateLayer(Level& level, Key key);
/// Puts a new group where the layer is, and the layer in it.
Key groupLayer(Level& level, Key key);

} // namespace wallsnap
