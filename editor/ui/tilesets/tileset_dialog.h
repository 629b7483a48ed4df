#pragma once

#include "workbench.h"
#include "writing.h"

#include <QWidget>

namespace wallsnap {

// Each of these asks what it needs, and then makes one undo step. `folder` is where a file dialog starts.

/// Adds a tileset's file, or an image after asking how it is cut into tiles, and puts its first tile on the brush.
void addTilesetFrom(QWidget* parent, Workbench& bench, const QString& path);
void chooseAndAddTileset(QWidget* parent, Workbench& bench, const QString& folder);
/// Each image is one tile, of a new collection or of the current tileset.
void makeCollection(QWidget* parent, Workbench& bench, const QString& folder);
void addToCollection(QWidget* parent, Workbench& bench, const QString& folder);

// For the current tileset.
void editTilesetSettings(QWidget* parent, Workbench& bench);
/// Writes it to a file of its own, which the map uses from then on.
void saveTilesetAs(QWidget* parent, Workbench& bench, const Guard& guard, const QString& folder);

// For the tiles that are chosen in the palette.
void editProbability(QWidget* parent, Workbench& bench);
void removeChosenImages(QWidget* parent, Workbench& bench);

} // namespace wallsnap
