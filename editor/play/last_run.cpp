#include "last_run.h"

namespace wallsnap {
namespace {

RunPath pathOf(Atlas& atlas, MapId first, const Replay& replay, Progress* progress) {
    const Cast cast = castFor(replay.terms(), atlas.meaning(first));
    const std::optional<std::size_t> body =
        cast.first(sim::Role::Hero) ? cast.first(sim::Role::Hero) : cast.first(sim::Role::Ball);
    RunPath path{{{}}};
    const auto visit = [&](const sim::State& state) {
        std::vector<Point>& line = path.lines.back();
        const Point at = body ? toRect(state.bodies[*body].box).centre() : Point{};
        if (body && (line.empty() || line.back() != at))
            line.push_back(at);
    };
    visit(sim::start(cast.scene));
    int lives = cast.scene.lives;
    const Outcome outcome = play(atlas, first, replay, [&](const Moment& now, const sim::GameTrace& trace) {
        report(progress, 0);
        if (std::exchange(lives, now.state.lives) != now.state.lives || hasWarped(trace))
            path.lines.emplace_back();
        if (now.map == first)
            visit(now.state);
    });
    path.status = outcome.state.status;
    path.ticks = outcome.state.tick;
    return path;
}

} // namespace

LastRun::LastRun(const Document& document, const KnownMaps& known)
    : document_(document), known_(known),
      player_([this] { return work(); }, [this](const QString&) { show(std::nullopt); }) {
    connect(&document, &Document::changed, this, &LastRun::playAgain);
    connect(&known, &KnownMaps::edited, this, [this](const QString& file) {
        if (replay_ && file != document_.path() && document_.cast().hasWarps())
            playAgain();
    });
}

void LastRun::set(Replay replay) {
    replay_ = std::move(replay);
    playAgain();
}

void LastRun::playAgain() {
    // A snapshot makes the next stroke copy the walls, which takes long on a large map.
    if (replay_)
        player_.request(document_.isLarge() ? kPauseBetweenStrokes : std::chrono::milliseconds());
}

Background::Work LastRun::work() {
    return [this, meaning = document_.meaning(), replay = replay_.value_or(Replay{}),
            file = document_.path().toStdString(),
            maps = known_.snapshotFor(document_)](Progress* progress) -> Background::Delivery {
        Stamps ignored;
        Atlas atlas(maps(progress, ignored));
        return [this, path = pathOf(atlas, atlas.add(file, meaningFor(replay, meaning, progress)), replay,
                                    progress)]() mutable { show(std::move(path)); };
    };
}

void LastRun::show(std::optional<RunPath> path) {
    path_ = std::move(path);
    emit changed();
}

} // namespace wallsnap
