#include "side_levels.h"

#include <QRegularExpression>

namespace wallsnap::test {
namespace {

constexpr sim::Subpixels kSideCell = sim::pixels(16);

std::vector<sim::Shape> shapesOfSigns(const QStringList& rows, const QString& signs) {
    std::vector<sim::Shape> shapes;
    for (int row = 0; row < rows.size(); ++row) {
        for (int col = 0; col < rows[row].size(); ++col) {
            const QChar sign = rows[row][col];
            const sim::Path slope{
                {0, kSideCell}, {kSideCell, kSideCell}, {sign == '/' || sign == '<' ? kSideCell : 0, 0}};
            if (signs.contains(sign))
                shapes.push_back(
                    {std::make_shared<const sim::Form>(sim::Form::area(
                         sign == '-' || sign == 'H' ? sim::rectangleIn({0, 0, kSideCell, kSideCell}) : slope)),
                     {col * kSideCell, row * kSideCell}});
        }
    }
    return shapes;
}

sim::Venue venueOfRows(const QStringList& rows, const std::vector<sim::Form>& walls) {
    sim::Space space = terrainFrom(QStringList(rows).replaceInStrings(QRegularExpression("[^#]"), "."));
    std::vector<sim::Shape> shapes = shapesOfSigns(rows, "/\\");
    for (const sim::Form& form : walls)
        shapes.push_back({std::make_shared<const sim::Form>(form)});
    space.shapes() = sim::Shapes(space.shape(), std::move(shapes));
    sim::Fixtures fixtures;
    fixtures.ledges[static_cast<std::size_t>(sim::Direction::Up)] =
        sim::Shapes(space.shape(), shapesOfSigns(rows, "-<>"));
    fixtures.ladders = sim::Shapes(space.shape(), shapesOfSigns(rows, "H"));
    return {std::move(space), sim::Stepper::Swept, std::make_shared<const sim::Fixtures>(std::move(fixtures))};
}

int cellOfSubpixel(sim::Subpixels at) {
    return static_cast<int>(std::floor(1.0 * at / kSideCell));
}

} // namespace

SideLevel::SideLevel(const QStringList& rows, const std::vector<sim::Form>& walls) : venue_(venueOfRows(rows, walls)) {}

QChar PlainJumper::at(int col, int row) const {
    if (col < 0 || col >= rows_[0].size())
        return '|';
    return row < 0 || row >= rows_.size() ? QChar('.') : rows_[row][col];
}

bool PlainJumper::enters(const sim::Box& next, const std::function<bool(int, int)>& test) const {
    for (int row = cellOfSubpixel(next.top); row <= cellOfSubpixel(next.bottom() - 1); ++row)
        for (int col = cellOfSubpixel(next.left); col <= cellOfSubpixel(next.right() - 1); ++col)
            if (!box.overlaps({col * kSideCell, row * kSideCell, kSideCell, kSideCell}) && test(col, row))
                return true;
    return false;
}

bool PlainJumper::isHeld(int dx, int dy, bool byOneWays) const {
    return enters(sim::movedBy(box, {dx, dy}), [&](int col, int row) {
        const QChar sign = at(col, row);
        return sign == '#' || sign == '|' ||
               (byOneWays && dy > 0 && (sign == '-' || (sign == 'H' && at(col, row - 1) != 'H')));
    });
}

bool PlainJumper::touchesWall(int side) const {
    return enters(sim::movedBy(box, {side, 0}), [this](int col, int row) { return at(col, row) == '#'; });
}

bool PlainJumper::lineMeetsLadder(int extraDepth) const {
    for (int row = cellOfSubpixel(box.top); row <= cellOfSubpixel(box.bottom() - 1 + extraDepth); ++row)
        if (at(cellOfSubpixel(box.centreX()), row) == 'H')
            return true;
    return false;
}

void PlainJumper::pressAction(sim::JumpKeys keys, bool grounded) {
    lastPress_ = keys.action && !held_ ? tick_ : lastPress_;
    held_ = keys.action;
    if (!lastPress_ || tick_ - *lastPress_ > feel_.jumpBufferTicks)
        return;
    const int first = keys.heading.dx != 0 ? keys.heading.dx : facing_;
    const int wall = !feel_.wallJump ? 0 : (touchesWall(first) ? first : (touchesWall(-first) ? -first : 0));
    const bool drops = grounded && !climbing_ && keys.heading.dy > 0 && !isHeld(0, 1, false);
    if (drops) {
        for (int i = 0; i < sim::kPixel && !isHeld(0, 1, false); ++i)
            ++box.top;
    } else if (!lastFooting_ || tick_ - *lastFooting_ > feel_.coyoteTicks) {
        if (wall == 0 && airJumps_ == 0)
            return;
        airJumps_ -= wall == 0 ? 1 : 0;
        vx = wall != 0 ? -wall * feel_.speed : vx;
        lastWallJump_ = wall != 0 ? tick_ : lastWallJump_;
    }
    if (!drops) {
        vy = -feel_.jumpSpeed;
        jumping_ = true;
        leftLadder_ = leftLadder_ || climbing_;
    }
    climbing_ = false;
    lastPress_ = lastFooting_ = std::nullopt;
}

void PlainJumper::step(sim::JumpKeys keys) {
    const auto [dx, dy] = keys.heading;
    ++tick_;
    const bool grounded = vy >= 0 && isHeld(0, 1, true);
    leftLadder_ = leftLadder_ && vy < 0;
    climbing_ = climbing_ || (dy != 0 && !leftLadder_ && lineMeetsLadder(dy > 0 && grounded ? 1 : 0));
    if (grounded || climbing_) {
        airJumps_ = feel_.airJumps;
        lastFooting_ = tick_;
    }
    if (climbing_) {
        vx = dx * feel_.climbSpeed.value_or(feel_.speed);
        vy = dy * feel_.climbSpeed.value_or(feel_.speed);
        jumping_ = false;
        lastWallJump_.reset();
    } else {
        const sim::Pace gain = grounded ? feel_.acceleration : feel_.airAcceleration.value_or(feel_.acceleration);
        const sim::Pace lack = dx * feel_.speed - vx;
        if (!lastWallJump_ || tick_ - *lastWallJump_ > feel_.wallJumpTicks)
            vx += gain == 0 || std::abs(lack) <= gain ? lack : (lack < 0 ? -gain : gain);
        vy = grounded ? 0 : std::min(vy + feel_.gravity, feel_.maxFall);
        vy = touchesWall(dx) ? std::min(vy, feel_.wallSlideSpeed.value_or(feel_.maxFall)) : vy;
    }
    pressAction(keys, grounded);
    jumping_ = jumping_ && vy < 0;
    vy = jumping_ && !keys.action ? std::max(vy, -feel_.shortJumpSpeed.value_or(feel_.jumpSpeed)) : vy;

    for (int i = std::abs(vy) / 256; i > 0 && vy != 0; --i) {
        const int way = vy < 0 ? -1 : 1;
        vy = isHeld(0, way, !climbing_) || (climbing_ && way < 0 && !lineMeetsLadder()) ? 0 : vy;
        box.top += vy != 0 ? way : 0;
    }
    vy = climbing_ ? 0 : vy;
    for (int i = std::abs(vx) / 256; i > 0 && vx != 0; --i) {
        const int way = vx < 0 ? -1 : 1;
        vx = isHeld(way, 0, false) ? 0 : vx;
        box.left += vx != 0 ? way : 0;
    }
    climbing_ = climbing_ && lineMeetsLadder();
    facing_ = dx != 0 ? dx : facing_;
}

} // namespace wallsnap::test
