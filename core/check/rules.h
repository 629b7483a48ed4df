#pragma once

#include "check.h"
#include "judgement.h"

namespace wallsnap {

/// What each rule is given.
struct Evidence {
    const Interpretation& meaning;
    const Level& level;
    const sim::Space& terrain;
    const Cast& cast;
    Charts& charts;
    MapId map;
    MapId home; ///< Where the run starts.
    const Judgement& judgement;
    const Budget& budget;
    const PathTest& exists;

    [[nodiscard]] CellPos cellOf(const sim::Box& box) const { return cellAt(toRect(box).centre(), level.tileSize); }
    [[nodiscard]] CellPos cellOf(const PlacedObject& placed) const {
        return cellAt(placed.object->position + placed.offset, level.tileSize);
    }
    [[nodiscard]] Atlas& atlas() const { return charts.atlas(); }
    /// "the hero", "patrol 7".
    [[nodiscard]] std::string nameOfCharacter(std::size_t index) const { return nameOfCharacter(Item{map, index}); }
    [[nodiscard]] std::string nameOfCharacter(const Item& character) const;
    /// "the coin", "the red gate".
    [[nodiscard]] std::string nameOfThing(const Item& thing) const;
    /// " at column 4, row 3", and the map's name unless it is `seenFrom`.
    [[nodiscard]] std::string whereIs(MapId in, const sim::Box& box, MapId seenFrom) const;
    [[nodiscard]] Problem problemAt(Code code, std::string message, MapId in, const sim::Box& box,
                                    Key object = Key::None) const;
    [[nodiscard]] bool hasWalls() const { return terrain.wallCount() > 0 || !meaning.exact().shapes().empty(); }
};

using Problems = std::vector<Problem>;

void findMissingFiles(const Evidence& evidence, Problems& problems);
void findUnknownTiles(const Evidence& evidence, Problems& problems);
void findStartsInWalls(const Evidence& evidence, Problems& problems);
void findGoalProblems(const Evidence& evidence, Problems& problems);
/// As a sentence with no full stop, for a reader who looks at the map `from`, and the cell that it names.
[[nodiscard]] std::pair<std::string, sim::Box> describeShortfall(const Evidence& evidence, const Shortfall& jump,
                                                                 std::size_t hero, MapId from);
/// For a goal whose verdict is `CannotJump`.
[[nodiscard]] Problem cannotJump(const Evidence& evidence, const GoalVerdict& verdict);
void findLostItems(const Evidence& evidence, Problems& problems);
void findDeadEnds(const Evidence& evidence, Problems& problems);
void findBrokenWarps(const Evidence& evidence, Problems& problems);
void findNothingToPlay(const Evidence& evidence, Problems& problems);
void findOpenEdge(const Evidence& evidence, Problems& problems);
void findBadValues(const Evidence& evidence, Problems& problems);
void findUnreadProperties(const Evidence& evidence, Problems& problems);
void findClassicUnsafe(const Evidence& evidence, Problems& problems);
void findApproximateShapes(const Evidence& evidence, Problems& problems);
void findChangedImages(const Evidence& evidence, Problems& problems);
void findDuplicateIds(const Evidence& evidence, Problems& problems);
void findBrokenReferences(const Evidence& evidence, Problems& problems);

/// Makes `undecided` of each win and each proof that the real game could overturn, by something that play lacks.
void doubtWhatIsNotPlayed(const Evidence& evidence, Report& report);

/// "column 4, row 3"
[[nodiscard]] std::string placeName(CellPos cell);
[[nodiscard]] std::string pixelsText(sim::Subpixels length);
[[nodiscard]] std::string capitalised(std::string text);
/// For a map that plays by rules 1.
[[nodiscard]] Fix upgradeFix();
/// Makes cells walls, or walkable, as the brushes do.
void paintCells(Level& level, const std::vector<CellPos>& cells, const Kind& kind);
/// Opens the fewest walls that let `hero` through to `goal`.
void widenWay(Level& level, const sim::Space& terrain, const sim::Box& hero, const sim::Box& goal);

} // namespace wallsnap
