#pragma once

#include "suite.h"

#include <wallsnap/sim/platformer.h>

namespace wallsnap::test {

/// A level of 16 px cells that is seen from the side, from a drawing:
///
///     # wall      - one-way      H ladder      / \\ slopes of 45°      < > the same, one-way
class SideLevel {
public:
    explicit SideLevel(const QStringList& rows, const std::vector<sim::Form>& walls = {});

    [[nodiscard]] sim::SideView view() const { return sim::SideView(venue_); }

private:
    sim::Venue venue_;
};

/// One tick among `#`, `-` and `H`, by the words of the manual and one subpixel at a time. It knows no corner assist.
class PlainJumper {
public:
    PlainJumper(QStringList rows, const sim::Feel& feel, const sim::Box& start)
        : box(start), rows_(std::move(rows)), feel_(feel), airJumps_(feel.airJumps) {}

    void step(sim::JumpKeys keys);

    sim::Box box;
    sim::Pace vx = 0;
    sim::Pace vy = 0;

private:
    [[nodiscard]] QChar at(int col, int row) const;
    /// Whether a cell that `next` overlaps, and `box` does not, passes `test`.
    [[nodiscard]] bool enters(const sim::Box& next, const std::function<bool(int col, int row)>& test) const;
    [[nodiscard]] bool isHeld(int dx, int dy, bool byOneWays) const;
    [[nodiscard]] bool touchesWall(int side) const;
    [[nodiscard]] bool lineMeetsLadder(int extraDepth = 0) const;
    void pressAction(sim::JumpKeys keys, bool grounded);

    QStringList rows_;
    sim::Feel feel_;
    int tick_ = 0;
    std::optional<int> lastFooting_;
    std::optional<int> lastPress_;
    std::optional<int> lastWallJump_;
    int airJumps_;
    int facing_ = 1;
    bool held_ = false;
    bool jumping_ = false;
    bool climbing_ = false;
    bool leftLadder_ = false;
};

} // namespace wallsnap::test
