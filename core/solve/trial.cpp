#include "trial.h"

namespace wallsnap {

std::optional<Win> winWith(std::size_t goal, const InputLog& keys, const sim::Scene& scene, const sim::Space& terrain,
                           const Timetable& harm) {
    // A patrol that never comes where the heroes go changes nothing, so it joins only once they have been there.
    std::set<std::size_t> met;
    const bool needsAll = !harm.isComplete();
    for (;;) {
        Cast cast;
        cast.scene = {scene.stepper, scene.lives, {}};
        for (std::size_t i = 0; i < scene.characters.size(); ++i)
            if (const sim::Role role = scene.characters[i].role;
                role == sim::Role::Goal ? i == goal : role != sim::Role::Patrol || needsAll || met.contains(i))
                cast.scene.characters.push_back(scene.characters[i]);
        const std::size_t known = met.size();
        bool isAtGoal = false;
        const auto meet = [&](const Moment&, const sim::Trace& trace) {
            isAtGoal = std::ranges::count(trace.events, sim::EventKind::Goal, &sim::Event::kind) > 0;
            for (const sim::BodyMove& each : trace.moves) {
                const sim::Character& character = cast.scene.characters[each.body];
                if (character.role != sim::Role::Hero)
                    continue;
                sim::Subpixels reach = character.gait.speed; // A slide or a new size may follow the move.
                for (const sim::Size size : character.gait.sizes)
                    reach = std::max(reach, character.gait.speed + 2 * std::max(size.width, size.height));
                const sim::Box& box = each.move.arrived;
                harm.addCharactersNear(sim::Box::around(box.centreX(), box.centreY(), {2 * reach, 2 * reach}), met);
            }
        };
        const sim::GameState end = play(cast, terrain, {keys, {}, std::nullopt, std::nullopt}, meet).state;
        if (needsAll || met.size() == known)
            return end.status == sim::Status::Won ? std::optional(Win{end.tick, isAtGoal}) : std::nullopt;
    }
}

std::optional<Replay> winningReplay(const InputLog& keys, const Cast& cast, const sim::Space& terrain) {
    Replay replay{keys, {}, std::nullopt, std::nullopt, cast.edition};
    const sim::GameState end = play(cast, terrain, replay).state;
    if (end.status != sim::Status::Won)
        return std::nullopt;
    replay.inputs.truncate(end.tick);
    replay.expectations = {{Expectation::Kind::Status, end.tick, 0, sim::Status::Won}};
    return replay;
}

} // namespace wallsnap
