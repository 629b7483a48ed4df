#pragma once

#include "kinds.h"
#include "layer_edits.h"
#include "outline.h"

namespace wallsnap {

/// `edit` gets each object as it is, and the XML to change.
void editObjects(Level& level, const std::vector<Key>& keys,
                 const std::function<void(const PlacedObject&, Node&)>& edit);
void editObject(Level& level, Key key, const NodeEdit& edit);
void moveObjects(Level& level, const std::vector<Key>& keys, Point by);
/// Gives an object the rectangle that `frameOf` returns. The points of a polygon scale with it.
void setFrame(Level& level, Key key, const Rect& frame);
/// For a polygon or a polyline. They count from its position, before rotation.
void setPoints(Level& level, Key key, const Polygon& points);
/// Turns an object about its middle.
void setRotation(Level& level, Key key, double degrees);
/// Gives a character the box that `boxOf` returns, whether it is a rectangle, a point or wears a tile.
void setBox(Level& level, Key key, const Rect& box);
/// The same, but the sprite stays where it is. Not for rules 1.
void setBoxInSprite(Level& level, Key key, const Rect& box);
/// A box in map pixels as `boxX`, `boxY`, `boxWidth` and `boxHeight` would have it.
[[nodiscard]] Rect boxInSprite(const Level& level, const PlacedObject& placed, const Rect& box);
/// Writes down as properties the box of each character that has it from its tile's shapes.
void stateBoxes(Level& level, const std::vector<Key>& characters);
/// `frame` is in map pixels. One with no size is a point.
Key addObject(Level& level, Key layer, const Rect& frame, const std::string& type = {}, Gid gid = 0);
void removeObjects(Level& level, const std::vector<Key>& keys);

/// The usual size of a new character or goal.
[[nodiscard]] Rect newCharacterBox(const Level& level, const Kind& kind, Point centre);
/// Adds it to the layer `Characters`, which is made if need be.
Key addCharacter(Level& level, const Kind& kind, const Rect& box);

} // namespace wallsnap
