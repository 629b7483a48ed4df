#pragma once

#include "conventions.h"
#include "exact_outline.h"
#include "stamp.h"

#include <set>

namespace wallsnap {

/// Some tiles side by side in a level of their own, whose objects are their collision shapes. The map's tools edit that
/// level, and `writeBack` gives each tile what then lies on it.
class ShapeBoard {
public:
    /// The tiles lie as in the stamp, unless it repeats or flips some.
    ShapeBoard(const Level& map, const Stamp& stamp, Shared<Rules> rules);

    /// A tile, and where its picture lies.
    struct Slot {
        Shared<Tileset> tileset;
        int id = 0;
        CellPos cell;
        Rect picture;
        std::vector<Object> shapes; ///< As they were, from the corner of the picture.

        [[nodiscard]] TileRef tile() const { return {tileset.get(), id}; }
    };

    [[nodiscard]] const std::vector<Slot>& tiles() const { return tiles_; }
    [[nodiscard]] const Level& start() const { return start_; }
    [[nodiscard]] Key shapeLayer() const { return layer_; }
    /// By the index among `tiles()`. Each shape counts from the corner of its tile's picture.
    using ShapesByTile = std::map<std::size_t, std::vector<Object>>;
    /// What the tiles get of an object of the board. One that was moved or drawn across several is cut at their
    /// borders.
    [[nodiscard]] ShapesByTile partsOf(const Object& object) const;

    enum class Others : std::uint8_t { Stay, Go }; ///< The walls that a tile has. Its points and sensors always stay.
    void give(Level& board, const ShapesByTile& shapes, Others others);
    /// A tile that is only marked solid starts with a square. That goes once the tile has another wall.
    void dropSquaresOfMarks(Level& board) const;
    [[nodiscard]] bool hasOnlySquaresOfMarks() const;
    /// Edits the tiles whose shapes have changed. Returns the external files that this changes.
    std::set<std::string> writeBack(const Level& board, Level& map) const;

private:
    void layOut(const Level& map, const Stamp& stamp);
    /// The part of the board that belongs to a tile. Those at its edge also have all that lies beyond.
    [[nodiscard]] Rect shareOf(const Slot& tile) const;
    Shared<Rules> rules_;
    std::vector<Slot> tiles_;
    CellRect block_;
    std::vector<std::optional<std::size_t>> tileAt_; ///< For each cell of the block.
    Level start_;
    Key layer_ = Key::None;
    /// A shape stays its tile's, wherever it reaches, for as long as it is not edited.
    struct Origin {
        std::size_t tile = 0;
        Object shape;
        Node onBoard;
        bool standsForMark = false;
    };
    std::map<Key, Origin> origins_;
};

} // namespace wallsnap
