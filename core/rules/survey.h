#pragma once

#include "collision.h"
#include "coverage.h"

#include <unordered_map>

namespace wallsnap {

/// Applies the rules to one area of a level: to its cells as they are and as they round, and to the shapes that touch
/// it.
class Survey {
public:
    Survey(const Surveyor& given, const CellRect& area, bool withSources, Progress* progress = nullptr);

    void writeCellsTo(Solids& solids) const;
    /// Once all cells are written, since a shape may be cut far from this area.
    [[nodiscard]] std::vector<sim::Shape> takeShapes() { return std::move(shapes_); }
    /// Of the rounded cells.
    [[nodiscard]] std::vector<CollisionSource> countedSources() const;

private:
    /// What the sources say about a cell: the strength of a kind of tile. The highest decides.
    using Claim = std::uint8_t;

    /// What one gid means, worked out once.
    struct TileFacts {
        struct Piece {
            CellRect cells; ///< From its own.
            double covered = 0;
            std::vector<Polygon> polygons;
        };
        Claim plain = 0;       ///< On an ordinary layer.
        Claim onCollision = 0; ///< On a collision layer.
        bool opens = false;
        Surface own = Surface::None;
        std::vector<Piece> pieces = {}; ///< Of its shapes.
        /// Its area as a wall. Empty if that is just its cell.
        std::vector<Shared<sim::Form>> forms = {};
        bool hasShapes = false;
        bool isRuled = false;
    };
    /// Shapes that each cover less than half of a cell.
    struct Partial {
        std::vector<Polygon> polygons;
        double sum = 0;
        std::uint32_t source = 0;
    };

    [[nodiscard]] Rect rectOf(CellPos cell) const { return pixelsOf({cell.col, cell.row, 1, 1}, level_.tileSize); }
    std::uint32_t addSource(CollisionRule rule, const Layer* layer, const Object* object = nullptr);
    /// For the cell both as it is and as it rounds.
    void claim(CellPos cell, Claim what, std::uint32_t source);
    void claimRounded(CellPos cell, Claim what, std::uint32_t source);
    void raise(CellPos cell, Claim what, std::uint32_t source);
    void tellExactApart();
    /// `covered` counts from the cell `origin`.
    void cover(const Covered& covered, CellPos origin, std::uint32_t source);
    void addShape(sim::Shape shape);
    [[nodiscard]] TileFacts study(Gid gid) const;
    const TileFacts& factsOf(Gid gid);
    void addTiles(const PlacedLayer& placed, bool isSolid);
    void addObject(const Layer& layer, const WallObject& wall);

    const Level& level_;
    Reading reading_;
    const Meanings& meanings_;
    const LayerRules* layerRules_ = nullptr; ///< Those that `facts_` hold for.
    Claim wall_ = kindNamed("wall").tile()->strength;
    CellRect area_;
    int reach_;
    Progress* progress_;
    double done_ = 0;
    std::vector<Claim> claims_; ///< Rounded.
    std::vector<Claim> exact_;  ///< Empty while they are the same.
    std::vector<sim::Shape> shapes_;
    std::vector<std::uint32_t> owners_;
    std::vector<CollisionSource> sources_;
    std::map<std::pair<int, int>, Partial> partials_;
    std::unordered_map<Gid, TileFacts> facts_;
    std::array<std::pair<Gid, const TileFacts*>, 512> recent_{}; ///< Spares most cells the hash lookup.
};

} // namespace wallsnap
