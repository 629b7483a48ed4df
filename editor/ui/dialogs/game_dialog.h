#pragma once

#include "canvas.h"

namespace wallsnap {

/// "Set Up This Game": says what the layers, objects and properties of the canvas's map mean, and writes the game file.
void setUpGame(Canvas& canvas);

} // namespace wallsnap
