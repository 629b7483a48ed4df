#include "run.h"

#include "level_limits.h"

#include <unordered_map>

namespace wallsnap {
namespace {

std::size_t bytesOf(const Frame& frame) {
    constexpr std::size_t kAllocatorOverhead = 64;
    return sizeof(Frame) + kAllocatorOverhead + frame.state.bodies.capacity() * sizeof(sim::Body) +
           frame.trace.moves.capacity() * sizeof(sim::BodyMove) + frame.trace.events.capacity() * sizeof(sim::Event) +
           frame.ghosts.capacity() * sizeof(Ghost);
}

void adaptBody(sim::Body& body, const sim::Character& was, const sim::Character& now, const sim::Walls& walls) {
    if (now.direction != was.direction)
        body.direction = now.direction;
    if (now.role == sim::Role::Goal)
        body.box = now.start;
    // Walkers take their new size by the stepper's own rule, at the end of their move.
    if ((now.role == sim::Role::Ball || now.role == sim::Role::Paddle) && now.start.size() != was.start.size())
        body.box = sim::resized(walls, sim::Stepper::Swept, body.box, now.start.size());
    if (now.launch != was.launch && !body.waiting) {
        const auto along = [](sim::Subpixels old, sim::Subpixels launch) {
            return old == 0 ? launch : (old < 0 ? -1 : 1) * std::abs(launch);
        };
        body.velocity = {along(body.velocity.x, now.launch.x), along(body.velocity.y, now.launch.y)};
    }
}

/// Carries a state over to an edited cast: who is still there stays where the run took them.
sim::State adapted(const sim::State& state, const Cast& was, const Cast& now, const sim::Walls& walls) {
    sim::State result = sim::start(now.scene);
    result.tick = state.tick;
    result.status = state.status;
    result.lives = std::max(0, state.lives + now.scene.lives - was.scene.lives);
    if (state.tick == 0)
        return result;
    std::unordered_map<Key, std::size_t> places;
    for (std::size_t i = 0; i < was.keys.size(); ++i)
        places[was.keys[i]] = i;
    for (std::size_t i = 0; i < now.keys.size(); ++i) {
        const auto old = places.find(now.keys[i]);
        if (old == places.end() || was.scene.characters[old->second].role != now.scene.characters[i].role)
            continue;
        result.bodies[i] = state.bodies[old->second];
        adaptBody(result.bodies[i], was.scene.characters[old->second], now.scene.characters[i], walls);
    }
    return result;
}

std::vector<Ghost> ghostsOnHeroes(const Cast& cast, const sim::State& state) {
    std::vector<Ghost> ghosts;
    for (std::size_t i = 0; i < state.bodies.size(); ++i)
        if (cast.scene.characters[i].role == sim::Role::Hero)
            ghosts.push_back({cast.keys[i], {state.bodies[i].box, state.bodies[i].facing}, std::nullopt, 0});
    return ghosts;
}

} // namespace

const Ghost* Frame::ghostOf(std::size_t body) const {
    const auto found = std::ranges::find(ghosts, cast->keys[body], &Ghost::hero);
    return found != ghosts.end() && cast->scene.characters[body].role == sim::Role::Hero ? &*found : nullptr;
}

Run::Run(Cast cast, sim::Space terrain, std::size_t historyBytes)
    : cast_(share(std::move(cast))), terrain_(std::move(terrain)), historyBytes_(historyBytes) {
    Frame first{cast_, sim::start(cast_->scene), {}, {}, 0};
    for (std::uint32_t i = 0; i < first.state.bodies.size(); ++i)
        if (cast_->scene.characters[i].role != sim::Role::Goal)
            first.trace.moves.push_back(
                {i, sim::stand(terrain_.walls(), cast_->scene.stepper, first.state.bodies[i].box)});
    first.ghosts = ghostsOnHeroes(*cast_, first.state);
    hold(std::move(first));
}

bool Run::advance(const sim::Input& input) {
    const Frame& before = frame();
    if (before.state.status != sim::Status::Playing || tick_ >= limits::kReplayTicks)
        return false;
    for (; lastTick() > tick_; frames_.pop_back())
        heldBytes_ -= bytesOf(frames_.back());
    broken_.resize(before.brokenCount);
    cleared_.resize(before.brokenCount);
    inputs_.truncate(tick_);
    inputs_.add(input);

    const sim::State start =
        before.cast == cast_ ? before.state : adapted(before.state, *before.cast, *cast_, terrain_.walls());
    Frame next{cast_, start, {}, {}, 0};
    sim::step(cast_->scene, terrain_, next.state, input, scratch_);
    next.trace = scratch_; // A copy holds no spare capacity.
    for (const sim::Event& event : next.trace.events) {
        if (event.kind == sim::EventKind::Break) {
            broken_.push_back(event.cell);
            cleared_.push_back(true);
        }
    }
    next.brokenCount = broken_.size();
    for (const CellPos cell : ghostWalls_ ? std::span<const CellPos>(broken_) : std::span<const CellPos>())
        if (ghostWalls_->at(cell) == sim::Cell::Breakable)
            ghostWalls_->set(cell, sim::Cell::Walkable);
    next.ghosts = nextGhosts(before, start, next, input);
    tick_ = next.state.tick;
    hold(std::move(next));
    return true;
}

std::vector<Ghost> Run::nextGhosts(const Frame& before, const sim::State& start, const Frame& now,
                                   const sim::Input& input) const {
    if (now.state.lives < start.lives)
        return ghostsOnHeroes(*cast_, now.state);
    std::unordered_map<Key, const Ghost*> parted;
    for (const Ghost& ghost : before.ghosts)
        if (ghost.parting && before.cast->scene.stepper == cast_->scene.stepper)
            parted[ghost.hero] = &ghost;
    std::vector<Ghost> ghosts = ghostsOnHeroes(*cast_, start);
    auto ghost = ghosts.begin();
    for (const sim::Character& character : cast_->scene.characters) {
        if (character.role != sim::Role::Hero)
            continue;
        if (const auto found = parted.find(ghost->hero); found != parted.end())
            *ghost = *found->second;
        advanceGhost(*ghost++, character.gait, input, now.state.tick);
    }
    return ghosts;
}

void Run::advanceGhost(Ghost& ghost, const sim::Gait& gait, const sim::Input& input, int tick) const {
    const bool isSwept = cast_->scene.stepper == sim::Stepper::Swept;
    const sim::Space& own = ghostWalls_ ? *ghostWalls_ : terrain_;
    const sim::Walker was = ghost.walker;
    ghost.walker =
        sim::advance(own.walls(), isSwept ? sim::Stepper::Classic : sim::Stepper::Swept, gait, was, input.heading());
    if (!ghost.parting) {
        const sim::Grid rounded = (isSwept ? own : terrain_).grid();
        const auto sweptAmong = [&](const auto& walls) {
            return sim::advance(walls, sim::Stepper::Swept, gait, was, input.heading());
        };
        ghost.parting = ghostWalls_ && sweptAmong(rounded) != sweptAmong((isSwept ? terrain_ : own).walls())
                            ? Parting::RoundedShape
                            : whyTheyPart(rounded, gait, was, input.heading());
        ghost.partedAtTick = ghost.parting ? tick : 0;
    }
}

void Run::hold(Frame frame) {
    heldBytes_ += bytesOf(frame);
    frames_.push_back(std::move(frame));
    for (; heldBytes_ > historyBytes_ && frames_.size() > 1; frames_.pop_front())
        heldBytes_ -= bytesOf(frames_.front());
}

void Run::setBroken(std::size_t index, bool broken) {
    if (broken && terrain_.at(broken_[index]) == sim::Cell::Breakable) {
        terrain_.set(broken_[index], sim::Cell::Walkable);
        cleared_[index] = true;
    } else if (!broken && cleared_[index]) {
        terrain_.set(broken_[index], sim::Cell::Breakable);
        if (ghostWalls_ && ghostWalls_->at(broken_[index]) == sim::Cell::Walkable)
            ghostWalls_->set(broken_[index], sim::Cell::Breakable);
        cleared_[index] = false;
    }
}

void Run::seek(int tick) {
    const std::size_t from = frame().brokenCount;
    tick_ = std::clamp(tick, firstTick(), lastTick());
    const std::size_t to = frame().brokenCount;
    for (std::size_t i = std::min(from, to); i < std::max(from, to); ++i)
        setBroken(i, to > from);
}

void Run::setCast(Cast cast) {
    if (cast != *cast_)
        cast_ = share(std::move(cast));
}

void Run::setWalls(const sim::Space& walls, const CellRect& area) {
    const bool isWhole = walls.shape() != terrain_.shape() || area == extentOf(walls.shape());
    if (isWhole)
        terrain_ = walls;
    else
        forEachCell(area, [&](CellPos cell) { terrain_.set(cell, walls.at(cell)); });
    if (!isWhole)
        terrain_.shapes() = walls.shapes();
    for (std::size_t i = 0; i < frame().brokenCount; ++i) {
        if (isWhole || area.contains(broken_[i])) {
            cleared_[i] = false;
            setBroken(i, true);
        }
    }
}

} // namespace wallsnap
