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
    [[nodiscard]] const sim::Space& terrain() const { return *terrain_; }
    [[nodiscard]] sim::Grid grid() const { return terrain_->grid(); }
    [[nodiscard]] const Cast& cast() const { return *cast_; }
    [[nodiscard]] LayerUse useOf(Key layer) const { return meanings_->useOf(layer); }
    [[nodiscard]] bool isSolid(Key layer) const { return useOf(layer) == LayerUse::Solid; }
    [[nodiscard]] const std::vector<WallObject>& wallObjects() const { return meanings_->walls; }

    /// One entry for each rule and layer that blocks cells. A cell counts once, for the source that decided it.
    [[nodiscard]] std::vector<CollisionSource> sources() const { return surveyor().sources(); }
    [[nodiscard]] std::optional<CollisionSource> sourceAt(CellPos cell) const { return surveyor().sourceAt(cell); }

    friend Change reinterpret(Interpretation& meaning, Level level);

private:
    [[nodiscard]] Surveyor surveyor() const { return {level_, *rules_, *meanings_}; }

    Level level_;
    Shared<Rules> rules_;
    Shared<Meanings> meanings_;
    std::shared_ptr<sim::Space> terrain_;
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
