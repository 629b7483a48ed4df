#pragma once

#include "presets.h"

// Tilesets and images as engines take them. The tilesets must be embedded.
namespace wallsnap {

/// Redraws each image that has a transparent colour, is embedded, or is neither PNG nor JPEG.
void bakeImages(Level& level, Drawings& drawings);

/// Numbers the tiles from 1 with no gap, and gives each tile of a collection a whole image of its own.
void closeGidGaps(Level& level, Drawings& drawings);

enum class Packing : std::uint8_t { All, InTileLayers };
/// Replaces collections of images by sheets, one for each size of tile.
void packCollections(Level& level, Packing which, Drawings& drawings, Notes& notes);

/// Phaser takes a sheet's margin off on all four sides, hangs a tile from the top of its cell, and subtracts
/// `tileoffset`. For a level with no collections.
void fitSheetsToPhaser(Level& level, Drawings& drawings, Notes& notes);

/// Phaser finds a tileset by its name, and LÖVE's loader keeps a collection's images under it.
void nameTilesetsApart(Level& level, Notes& notes);

} // namespace wallsnap
