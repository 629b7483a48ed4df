#pragma once

#include "meanings.h"
#include "stamp.h"

namespace wallsnap {

/// One way in which a map holds a surface, and in which the brushes can paint it.
struct Material {
    enum class Form : std::uint8_t {
        BuiltIn, ///< Wallsnap's own tiles, on its own layer.
        Tiles,   ///< A tile of a layer that is only there to block.
        Art,     ///< A tile that players see.
        Objects
    };

    const Kind* kind = nullptr;
    Form form = Form::BuiltIn;
    Key layer = Key::None;
    Gid gid = 0;
    Shared<Object> model = nullptr;  ///< A rectangle with the name, type and properties that new ones get.
    double cells = 0;                ///< About how much of it there is.
    bool amongGuessedLayers = false; ///< As `Meanings::guessesLayers` was for its map.

    [[nodiscard]] bool isBuiltIn() const { return form == Form::BuiltIn; }
    [[nodiscard]] bool isLike(const Material& other) const {
        return kind == other.kind && form == other.form && layer == other.layer;
    }
};

/// Whether walls are painted with the built-in tiles whatever else the map holds, unless the user chooses otherwise.
[[nodiscard]] bool keepsToBuiltInTiles(const Level& level, const Rules& rules);
/// For each surface, the one that suits the map best comes first. There is always one for walls.
[[nodiscard]] std::vector<Material> materialsOf(const Level& level, const Rules& rules);

/// Whether a stamp of walls can be laid tile for tile. If not, its walls must be painted in the material.
[[nodiscard]] bool takesStampAsItIs(const Material& material, const Level& level, const Stamp& stamp);
/// The cells of `region` where such a stamp, repeated from `anchor`, has a wall.
[[nodiscard]] Region wallsOfStamp(const Stamp& stamp, CellPos anchor, const Region& region);

void paintSurface(Level& level, const Rules& rules, const Material& material, const Region& region,
                  std::uint32_t seed = 0);
/// Takes a surface out of some cells, in every form that the map's game has for it. Walls and breakables go together.
void clearSurface(Level& level, const Rules& rules, Surface surface, const Region& region, std::uint32_t seed = 0,
                  std::optional<bool> guessesLayers = std::nullopt);

} // namespace wallsnap
