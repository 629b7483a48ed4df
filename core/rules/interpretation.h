#pragma once

#include "cast.h"
#include "collision.h"
#include "diff.h"

namespace wallsnap {

/// What to repaint, and what to play differently, after an edit.
struct Change : Difference {
    std::vector<CellRect> walls = {}; ///< Where the walls may differ.

    [[nodiscard]] bool empty() const { return !everything && !objects && looks.empty() && walls.empty(); }
};

/// A level with all that it means under some rules. Play, checks, overlays and presets read this, and work nothing
/// out for themselves. A cheap value like the level: a copy never changes, and may go to another thread.
class Interpretation {
public:
    Interpretation(Level level, Shared<Rules> rules, Progress* progress);

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const Shared<Rules>& rules() const { return rules_; }
    [[nodiscard]] Edition edition() const { return meanings_->edition; }
    /// The walls as a stepper meets them: exact for swept, and rounded to cells for classic.
    [[nodiscard]] const sim::Space& terrain(sim::Stepper stepper) const { return solids_->metBy(stepper); }
    /// For the level's own stepper.
    [[nodiscard]] const sim::Space& terrain() const { return terrain(cast_->scene.stepper); }
    [[nodiscard]] const sim::Space& exact() const { return terrain(sim::Stepper::Swept); }
    [[nodiscard]] const sim::Space& rounded() const { return terrain(sim::Stepper::Classic); }
    /// Whether its own stepper meets whole cells in place of shapes.
    [[nodiscard]] bool roundsWalls() const {
        return edition() == Edition::One || cast_->scene.stepper == sim::Stepper::Classic;
    }
    /// These three are worked out anew each time. Nothing where there is none.
    [[nodiscard]] std::optional<sim::Space> areaOf(Surface surface, const CellRect& within) const {
        return surveyor().areaOf(surface, within);
    }
    [[nodiscard]] std::array<sim::Shapes, 4> ledgesIn(const CellRect& within) const {
        return surveyor().ledgesIn(within);
    }
    /// All that play needs besides the walls and the characters. Its things and movers are in the cast's order.
    [[nodiscard]] sim::Fixtures fixtures() const;
    [[nodiscard]] Reading reading() const { return surveyor().reading(); }
    [[nodiscard]] TileMeaning meaningOn(Key layer, Gid gid) const {
        return meaningOf(reading(), meanings_->rulesOn(layer), gid);
    }
    [[nodiscard]] Surface surfaceOn(Key layer, Gid gid) const {
        return meaningOn(layer, gid).surfaceOn(useOf(layer), meanings_->surfaceOf(layer));
    }
    [[nodiscard]] const Meanings& meanings() const { return *meanings_; }
    [[nodiscard]] const Cast& cast() const { return *cast_; }
    [[nodiscard]] LayerUse useOf(Key layer) const { return meanings_->useOf(layer); }
    [[nodiscard]] bool isSolid(Key layer) const { return meanings_->isSolid(layer); }
    [[nodiscard]] const std::vector<WallObject>& wallObjects() const { return meanings_->walls; }

    /// One entry for each rule and layer that blocks rounded cells. A cell counts once, for the source that decided it.
    [[nodiscard]] std::vector<CollisionSource> sources() const { return surveyor().sources(); }
    [[nodiscard]] std::optional<CollisionSource> sourceAt(CellPos cell) const { return surveyor().sourceAt(cell); }

    /// For messages: the object or the tile that a shape of the walls belongs to; with none, the one that blocks
    /// `cell`.
    [[nodiscard]] std::string nameOfWall(const sim::Shape* shape, CellPos cell) const;

    friend Change reinterpret(Interpretation& meaning, Level level);

private:
    [[nodiscard]] Surveyor surveyor() const { return {level_, *rules_, *meanings_}; }

    Level level_;
    Shared<Rules> rules_;
    Shared<Meanings> meanings_;
    std::shared_ptr<Solids> solids_;
    Shared<Cast> cast_;
};

[[nodiscard]] inline Interpretation interpret(Level level, Shared<Rules> rules = standardRules(),
                                              Progress* progress = nullptr) {
    return {std::move(level), std::move(rules), progress};
}

/// Replaces `meaning` with that of an edited level, at a cost that follows what changed. The walls' storage is reused
/// unless a copy holds it, so the last copy that another thread had must be let go on this one. If it throws, `meaning`
/// is as it was.
Change reinterpret(Interpretation& meaning, Level level);

} // namespace wallsnap
