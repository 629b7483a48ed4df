#pragma once

#include "interpretation.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace wallsnap {

/// One end of a warp, as another warp can name it.
struct WarpEnd {
    std::string file;      ///< Of its map. Empty for the same map.
    std::string name = {}; ///< Of an object there.
    CellPos cell = {};
};

/// Whether its game says where warps lead by `dest_map` and a cell, and so needs no object to arrive at.
[[nodiscard]] bool leadsToCells(const Interpretation& meaning, Key warp);
/// In the words that the warp's game uses, if the map shows any.
void setDestination(Level& level, Key warp, const WarpEnd& end, bool byCell);
/// Its name. If it has none by which a warp would find it, it gets one like `wish`.
[[nodiscard]] std::string ensureFindableName(Level& level, Key object, const std::string& wish);

/// A renamed map, with the folders of its `old` name, and with an ending only if that had one.
[[nodiscard]] std::string respelt(const std::string& old, const std::string& newFile);
/// Makes the warps whose `map` passes `isOld` name `newFile`, spelt as they spelt the old one. Returns how many there
/// are that cannot be changed, since they are tiles.
[[nodiscard]] int repointWarps(Level& level, const Cast& cast, const std::function<bool(const std::string& map)>& isOld,
                               const std::string& newFile);

} // namespace wallsnap
