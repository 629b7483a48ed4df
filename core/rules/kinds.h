#pragma once

#include "settings.h"

#include <functional>
#include <wallsnap/sim/fixtures.h>

namespace wallsnap {

enum class Surface : std::uint8_t { None, Wall, Breakable, OneWay, Ladder, Hazard };

using SurfaceTest = std::function<bool(Surface)>;

/// What a kind does as a tile.
struct AsTile {
    sim::Cell cell = sim::Cell::Blocked; ///< What the released steppers take it for.
    std::string verdict;                 ///< What the status bar calls such a cell.
    int builtInId = 0;                   ///< Its tile in the built-in tileset.
    Property mark;                       ///< What that tile carries.
    /// Where kinds meet in a cell, the strongest decides. 0 claims nothing, and no two kinds share another.
    std::uint8_t strength = 0;
    std::uint8_t strengthOnCollisionLayer = 0;
};

/// How an object that wears no tile is drawn.
enum class Figure : std::uint8_t { Block, Disc, Face, Flag };

/// What a kind does as an object.
struct AsObject {
    /// Makes the character that plays it. That comes with its id, and with the object's box as every size.
    using Rule = void (*)(const Values&, sim::Character&);

    Rule rule = nullptr;
    Figure figure = Figure::Block;
    Point sizeInTiles{1, 1}; ///< Of a new one.
    std::vector<Setting> settings = {};
    double longestSidePx = limits::kCharacterPx;
};

/// A surface that is no wall.
struct AsSurface {
    Surface surface = Surface::None;
};

/// Something to take, open or enter.
struct AsThing {
    sim::ThingRole role = sim::ThingRole::Coin;
    Point sizeInTiles{1, 1}; ///< Of a new one.
    std::vector<Setting> settings = {};
};

/// One row of the table that reading, the brushes, the tools, the menus, the overlays and the Inspector all follow.
struct Kind {
    std::string name;  ///< As an object's type, in JSON, and as its file in `resources/icons`.
    std::string title; ///< In menus, with `&` before its key there. Without, it gets no tool.
    std::string shortcut;
    std::uint32_t argb = 0;
    std::variant<AsTile, AsObject, AsSurface, AsThing> form;
    std::optional<Movement> onlyIn = std::nullopt; ///< It does nothing in the other, and has no tool there.

    /// Null for a kind of another form.
    [[nodiscard]] const AsTile* tile() const { return std::get_if<AsTile>(&form); }
    [[nodiscard]] const AsObject* object() const { return std::get_if<AsObject>(&form); }
    [[nodiscard]] const AsThing* thing() const { return std::get_if<AsThing>(&form); }
    [[nodiscard]] bool isThing() const { return thing() != nullptr; }
    /// These two are for a character or a thing.
    [[nodiscard]] const std::vector<Setting>& settings() const {
        return isThing() ? thing()->settings : object()->settings;
    }
    [[nodiscard]] Point sizeInTiles() const { return isThing() ? thing()->sizeInTiles : object()->sizeInTiles; }
    [[nodiscard]] Surface surface() const;
};

/// In the order of the menus. A row never moves, so its address names it.
[[nodiscard]] const std::vector<Kind>& kinds();
/// Throws `std::logic_error` if there is none.
[[nodiscard]] const Kind& kindNamed(std::string_view name);
/// What a game file may call a tile or an object, in any letter case. Null for any other word.
[[nodiscard]] const Kind* meaningNamed(std::string_view name);
[[nodiscard]] const Kind* kindOf(Surface surface);
/// The kind that an object of this type is, in any letter case; null if none.
[[nodiscard]] const Kind* objectKindFor(std::string_view type);
/// The kind of tile that stands for a cell of the steppers. Any value that they do not know is a wall.
[[nodiscard]] const Kind& kindOf(sim::Cell cell);

/// Of an object that has a `path`.
[[nodiscard]] const std::vector<Setting>& pathSettings();
/// Of a one-way surface that has a `direction`.
[[nodiscard]] const Setting& ledgeDirection();

/// The map's own settings.
[[nodiscard]] const std::vector<Setting>& mapSettings();

} // namespace wallsnap
