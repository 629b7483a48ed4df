#include "tick.h"

namespace wallsnap::sim::detail {
namespace {

/// Clears each breakable cell that the ball's leading edge touches, so one that lands on a seam takes both.
void breakCells(Tick& tick, std::uint32_t index, const Move& move) {
    CellRange edge = tick.walls.grid().cellsUnder(move.arrived);
    if (move.axis == Axis::X)
        edge.first.col = edge.last.col = move.hit.col;
    else
        edge.first.row = edge.last.row = move.hit.row;
    for (int row = edge.first.row; row <= edge.last.row; ++row) {
        for (int col = edge.first.col; col <= edge.last.col; ++col) {
            if (tick.walls.grid().at({col, row}) != Cell::Breakable)
                continue;
            tick.trace.events.push_back({index, EventKind::Break, move.side, {col, row}});
            if (tick.clear({col, row}) == 0 && tick.state.status == Status::Playing)
                tick.state.status = Status::Won;
        }
    }
}

void finishMove(Tick& tick, std::uint32_t index, const Move& move, Subpixels& velocity) {
    tick.state.bodies[index].box = move.arrived;
    tick.record(index, move, EventKind::Bounce);
    if (move.snapped) {
        velocity = -velocity;
        breakCells(tick, index, move);
    }
}

struct Crossing {
    std::optional<Subpixels> caughtAt; ///< The highest line passed over a paddle.
    bool missed = false;               ///< A line was passed, and no paddle is left below.
};

Crossing crossLines(const Tick& tick, const Box& from, const Box& to) {
    Crossing crossing;
    bool lineBelow = false;
    for (std::size_t i = 0; i < tick.state.bodies.size(); ++i) {
        const Box& paddle = tick.state.bodies[i].box;
        if (tick.scene.characters[i].role != Role::Paddle || from.bottom() > paddle.top)
            continue;
        if (to.bottom() <= paddle.top)
            lineBelow = true;
        else if (to.centreX() <= paddle.left || to.centreX() >= paddle.right())
            crossing.missed = true;
        else if (!crossing.caughtAt || paddle.top < *crossing.caughtAt)
            crossing.caughtAt = paddle.top;
    }
    crossing.missed = crossing.missed && !lineBelow && !crossing.caughtAt;
    return crossing;
}

} // namespace

std::optional<std::size_t> firstPaddle(const Scene& scene) {
    for (std::size_t i = 0; i < scene.characters.size(); ++i)
        if (scene.characters[i].role == Role::Paddle)
            return i;
    return std::nullopt;
}

void restOnPaddle(Body& ball, const Box& paddle) {
    ball.box.left = paddle.centreX() - ball.box.width / 2;
    ball.box.top = paddle.top - ball.box.height;
    ball.velocity = {};
    ball.waiting = true;
}

void movePaddle(Tick& tick, std::uint32_t index) {
    Box& box = tick.state.bodies[index].box;
    const Subpixels distance = tick.input.pointerX ? *tick.input.pointerX - box.centreX()
                                                   : tick.input.heading().dx * tick.scene.characters[index].gait.speed;
    if (distance == 0) {
        tick.recordStanding(index);
        return;
    }
    const Move move = tick.sweep(box, Axis::X, distance);
    box = move.arrived;
    tick.record(index, move, EventKind::Snap);
}

void moveBall(Tick& tick, std::uint32_t index) {
    Body& ball = tick.state.bodies[index];
    const std::optional<std::size_t> paddle = firstPaddle(tick.scene);
    if (ball.waiting) {
        if (paddle)
            restOnPaddle(ball, tick.state.bodies[*paddle].box);
        if (paddle && !tick.input.action) {
            tick.recordStanding(index);
            return;
        }
        ball.waiting = false;
        ball.velocity = tick.scene.characters[index].launch;
        tick.trace.events.push_back({index, EventKind::Launch});
    }
    if (ball.velocity == Velocity{})
        tick.recordStanding(index);
    if (ball.velocity.x != 0)
        finishMove(tick, index, tick.sweep(ball.box, Axis::X, ball.velocity.x), ball.velocity.x);
    if (ball.velocity.y == 0)
        return;

    Move move = tick.sweep(ball.box, Axis::Y, ball.velocity.y);
    const Crossing crossing = paddle ? crossLines(tick, ball.box, move.arrived) : Crossing{};
    if (!paddle || (!crossing.caughtAt && !crossing.missed)) {
        finishMove(tick, index, move, ball.velocity.y);
        return;
    }
    // The line came first, so a wall beyond it was never reached.
    move.snapped = false;
    move.cut = 0;
    move.hit = {};
    if (crossing.caughtAt) {
        move.arrived.top = *crossing.caughtAt - ball.box.height;
        ball.box = move.arrived;
        ball.velocity.y = -ball.velocity.y;
        tick.trace.events.push_back({index, EventKind::Paddle});
    } else {
        restOnPaddle(ball, tick.state.bodies[*paddle].box);
        if (tick.state.status == Status::Playing)
            tick.loseLife(index);
    }
    tick.trace.moves.push_back({index, move});
}

} // namespace wallsnap::sim::detail
