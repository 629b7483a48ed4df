#pragma once

#include "layer_edits.h"
#include "regions.h"

namespace wallsnap {

/// Makes `area`, in the present cells, the whole of a finite map. Tiles outside it go; objects move along and stay.
/// An infinite map keeps its coordinates and loses the tiles outside.
void cropMap(Level& level, const CellRect& area);
/// Moves all tiles and objects by whole cells. What leaves a finite map comes in at the other side if `wrap`.
void offsetMap(Level& level, int cols, int rows, bool wrap);

/// Moves the selected tiles of one layer, or copies them. Empty cells do not erase what they land on.
void moveTiles(Level& level, Key layer, const CellSelection& selection, int cols, int rows, bool copy);
void eraseTiles(Level& level, Key layer, const Region& region);

/// Makes the map name the file `to` wherever it names `from`. Returns whether it did anywhere.
bool repointFile(Level& level, const std::string& from, const std::string& to, const ImageMeasure& measure,
                 const std::function<Shared<Tileset>()>& readTileset,
                 const std::function<Shared<Template>()>& readTemplate);

} // namespace wallsnap
