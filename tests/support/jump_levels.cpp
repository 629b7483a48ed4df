#include "jump_levels.h"

#include "engine_figures.h"
#include "jump_figures.h"
#include "object_edits.h"

#include <deque>
#include <set>

namespace wallsnap::test {
namespace {

std::vector<Property> feelOf(const EngineFigures& figures, std::size_t engine, const std::vector<Property>& more = {}) {
    std::vector<Property> all = propertiesFor(figures, kEngines.at(engine));
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

/// A run through a course that is being built.
struct Witness {
    sim::Jumper hero;
    InputLog keys = {};
    std::vector<sim::Box> boxes = {};

    void step(const sim::SideView& view, const sim::Feel& feel, int dx, bool action) {
        hero = sim::advance(view, feel, hero, {{dx, 0}, action});
        keys.add({.right = dx > 0, .action = action});
        boxes.push_back(hero.box);
    }
};

/// It runs up, jumps, lets go of the direction at some tick, and comes to rest on `aim`.
std::optional<Witness> jumpOnto(const sim::Space& space, const sim::Feel& feel, const Witness& start,
                                const sim::Box& aim) {
    const sim::Venue venue(space, sim::Stepper::Swept);
    const sim::SideView view(venue);
    for (Witness running{start.hero}; sim::isGrounded(view, running.hero) && running.boxes.size() < 400;
         running.step(view, feel, 1, false)) {
        for (int steering = 150; steering > 0; steering -= 12) {
            Witness flying = running;
            for (int tick = 0; tick < 300 && !sim::hasFallenOut(view, flying.hero.box) &&
                               (tick == 0 || flying.hero.vx != 0 || !sim::isGrounded(view, flying.hero));
                 ++tick)
                flying.step(view, feel,
                            tick < steering && (tick == 0 || flying.hero.vy != 0 || !sim::isGrounded(view, flying.hero))
                                ? 1
                                : 0,
                            tick == 0 || flying.hero.vy < 0);
            if (!flying.hero.box.moved(sim::Axis::Y, 1).overlaps(aim) || flying.hero.box.bottom() != aim.top)
                continue;
            Witness whole = start;
            flying.step(view, feel, 0, false);
            whole.hero = flying.hero;
            for (int tick = 1; tick <= flying.keys.ticks(); ++tick)
                whole.keys.add(flying.keys.at(tick));
            whole.boxes.insert(whole.boxes.end(), flying.boxes.begin(), flying.boxes.end());
            return whole;
        }
    }
    return std::nullopt;
}

bool wins(const Level& level, const InputLog& keys) {
    Atlas atlas;
    const sim::GameState end = play(atlas, atlas.add({}, interpret(level)), {keys, {}, {}, {}}).state;
    return end.status == sim::Status::Won;
}

} // namespace

const std::vector<RealFeel>& realFeels() {
    const auto gain = [](const char* name, double pxASecondSquared) {
        return feelProperty(name, pxASecondSquared / 3600);
    };
    const Property wallJump{"wallJump", "bool", "true"};
    static const std::vector<RealFeel> kFeels{
        {"Godot", 32, {24, 30}, feelOf({300, 400, 980}, 0)},
        {"Phaser", 32, {32, 48}, feelOf({160, 330, 300}, 1)},
        {"Arcade", 64, {40, 60}, feelOf({5, 20, 1}, 2)},
        {"Celeste",
         8,
         {8, 11},
         feelOf({90, 217, 900, 160}, 0,
                {gain("acceleration", 1000), gain("airAcceleration", 650), feelProperty("shortJumpSpeed", 1.75),
                 feelProperty("coyoteTicks", 6), feelProperty("cornerAssist", 4)})},
        {"Pirate", 64, {34, 60}, feelOf({200, 900, 1300}, 3, {wallJump, feelProperty("wallJumpTicks", 24)})},
        {"Phaser post",
         32,
         {18, 24},
         feelOf({300, 400, 1000, 400}, 0, {gain("acceleration", 600), gain("airAcceleration", 200)})},
        {"Jelly",
         16,
         {12, 12},
         feelOf({150, 330, 725, 270}, 1, {gain("acceleration", 300), wallJump, feelProperty("coyoteTicks", 4)})}};
    return kFeels;
}

std::optional<Level> jumpCourse(Dice& dice, const RealFeel& real, int jumps, int cols, int rows) {
    const PixelSize tile{real.tilePx, real.tilePx};
    const sim::Feel feel = feelFrom(real.properties);
    const JumpShape jump = jumpOf(feel).value();
    const int widest =
        std::min(static_cast<int>(2.3 * jump.ticksToTop * fromPace(feel.speed) / tile.width) + 1, 2 * cols / jumps - 5);
    const int highest = static_cast<int>(jump.heightPx / tile.height);
    QStringList drawn(rows, QString(cols, '.'));
    CellRect floor{0, rows - 4, 4, 1};
    drawn[floor.row].replace(0, floor.cols, QString(floor.cols, '#'));
    const Rect start{4, 1.0 * floor.row * tile.height - real.box.height, 1.0 * real.box.width, 1.0 * real.box.height};
    Witness witness{{toBox(start)}};
    for (int tries = 0, made = 0; made < jumps && floor.right() + widest + 6 < cols; ++tries) {
        const CellRect next{floor.right() + dice.roll(1, widest),
                            std::clamp(floor.row - dice.roll(-3, highest), highest + 2, rows - 2), dice.roll(1, 5), 1};
        QStringList with = drawn;
        with[next.row].replace(next.col, next.cols, QString(next.cols, '#'));
        if (const std::optional<Witness> further =
                jumpOnto(terrainFrom(with, tile), feel, witness, toBox(pixelsOf(next, tile)))) {
            std::tie(drawn, floor, witness) = std::tuple(with, next, *further);
            ++made;
        } else if (tries > 20 * jumps) {
            return std::nullopt;
        }
    }
    const Area passed = Area::of(witness.boxes);
    std::vector<Rect> spikes;
    for (int i = 0; i < cols * rows / 25; ++i) {
        const CellPos cell{dice.roll(0, cols - 1), dice.roll(0, rows - 1)};
        const Rect box = pixelsOf(CellRect::spanning(cell, cell), tile);
        if (!passed.overlaps(grownBy(toBox(box), 1)) && drawn[cell.row][cell.col] == '.')
            dice.oneIn(3) ? spikes.push_back(box) : void(drawn[cell.row][cell.col] = '#');
    }
    Level level = levelFrom(drawn, tile);
    turnToTheSide(level);
    give(level, addCharacter(level, kindNamed("hero"), start), real.properties);
    addCharacter(level, kindNamed("goal"), toRect(witness.hero.box));
    for (const Rect& box : spikes)
        addCharacter(level, kindNamed("hazard"), box);
    for (int i = 0; i < 3; ++i) {
        Level guarded = level;
        give(guarded, addCharacter(guarded, kindNamed("patrol"), toRect(dice.pick(witness.boxes))),
             {{"flies", "bool", dice.oneIn(2) ? "true" : "false"}});
        level = wins(guarded, witness.keys) ? guarded : level;
    }
    return wins(level, witness.keys) ? std::optional(level) : std::nullopt;
}

Level randomSideView(Dice& dice, bool isCoarse) {
    const QString signs = dice.pick(QStringList{"......##", ".......##x", "........##=L", ".........###/\\",
                                                "..........###=xs", "...........####/\\=Lxs<v"});
    QStringList rows(dice.roll(5, 7), QString(dice.roll(7, isCoarse ? 10 : 16), '.'));
    for (QString& row : rows)
        for (QChar& sign : row)
            sign = &row == &rows.last() && !dice.oneIn(3) ? QChar('#') : dice.pick(signs);
    const auto put = [&](char sign, int firstCol, int lastCol) {
        const CellPos cell{dice.roll(firstCol, lastCol), dice.roll(0, static_cast<int>(rows.size()) - 2)};
        rows[cell.row][cell.col] = QChar(sign);
        return cell;
    };
    const int last = static_cast<int>(rows[0].size()) - 1;
    const bool isLocked = dice.oneIn(5);
    if (isLocked) {
        put('k', 2, last - 2);
        put('K', 2, last - 2);
    }
    put('G', last - 1, last);
    const CellPos hero = put('H', 0, 1);
    rows[hero.row + 1][hero.col] = '#';
    Level level = drawnSideView(rows, dice.pick(std::array{8, 12, 16}));

    const auto some = [&](int low, int high) {
        return isCoarse ? dice.roll(low, high) : dice.roll(100 * low, 100 * high) / 100.0;
    };
    std::vector properties{feelProperty("speed", isCoarse ? dice.pick(std::array{2, 4}) : some(1, 6)),
                           feelProperty("gravity", isCoarse ? 1 : some(1, 5) / 5),
                           feelProperty("jumpSpeed", isCoarse ? some(4, 9) : some(0, 7)),
                           feelProperty("maxFall", isCoarse ? 8 : some(1, 25)), feelProperty("climbSpeed", 4)};
    for (const auto& [name, value] : {std::pair{"acceleration", isCoarse ? 2 : some(1, 9) / 9},
                                      {"shortJumpSpeed", 2},
                                      {"coyoteTicks", dice.roll(1, isCoarse ? 3 : 12)},
                                      {"jumpBufferTicks", 1},
                                      {"airJumps", dice.roll(1, isCoarse ? 1 : 2)},
                                      {"wallSlideSpeed", 1},
                                      {"cornerAssist", 4},
                                      {"stepHeight", 9}})
        if (dice.oneIn(6))
            properties.push_back(feelProperty(name, value));
    if (dice.oneIn(6))
        properties.insert(properties.end(),
                          {{"wallJump", "bool", "true"}, feelProperty("wallJumpTicks", dice.roll(0, 6))});
    give(level, objectOfType(level, "hero"), properties);
    if (dice.oneIn(isCoarse ? 8 : 3) && !isLocked) {
        const Key lift = addCharacter(level, kindNamed(dice.oneIn(2) ? "wall" : "one-way"),
                                      {16.0 * dice.roll(3, last), 16.0 * dice.roll(1, 4), 16, 4});
        givePath(level, lift, {{0, 0}, dice.pick(std::array{Point{24, 0}, Point{0, -24}, Point{0, 24}})});
        give(level, lift, {{"speed", "float", "4"}});
    }
    return level;
}

std::optional<bool> canBeWonAtAll(const Level& level, std::size_t mostStates) {
    const Interpretation meaning = interpret(level);
    const Cast& cast = meaning.cast();
    sim::Venue venue(meaning.terrain(), sim::Stepper::Swept, share(meaning.fixtures()));
    const auto period = static_cast<std::int32_t>(cast.movers.empty() ? 1 : cast.movers[0].rail.period());
    const std::size_t hero = cast.first(sim::Role::Hero).value();
    const int ways = venue.fixtures().ladders.empty() ? (venue.hasBarriers() ? 2 : 1) : 3;
    std::set<std::array<std::int32_t, 12>> seen;
    std::deque<std::pair<sim::GameState, std::int32_t>> open{
        {sim::start(cast), 0}}; // With a bit for each thing that is gone.
    sim::GameTrace trace;
    sim::GameState state;
    for (; !open.empty(); open.pop_front()) {
        for (int keys = 0; keys < 6 * ways; ++keys) {
            state = open.front().first;
            std::int32_t gone = open.front().second;
            for (std::size_t i = 0; i < cast.things.size(); ++i)
                venue.setGone(i, i < 31 && (gone >> i & 1) != 0);
            sim::step(cast, venue, state, {keys / 6 == 2, keys / 6 == 1, keys % 3 == 1, keys % 3 == 2, keys % 6 >= 3},
                      trace);
            if (state.status == sim::Status::Won)
                return true;
            for (const sim::Deed& deed : trace.deeds)
                gone |= venue.isGone(deed.thing) ? 1 << deed.thing : 0;
            state.lives = 3;
            const sim::Jumper& own = state.jumpers[hero];
            const int flags = (own.heldAction ? 1 : 0) + (own.isInAJump ? 2 : 0) + (own.isClimbing ? 4 : 0) +
                              (own.shunsLadders ? 8 : 0);
            if (seen.insert({own.box.left, own.box.top, own.vx, own.vy, static_cast<int>(own.facing), own.airJumpsSpent,
                             own.coyoteLeft, own.bufferLeft, own.unsteeredLeft, flags, gone, state.clock % period})
                    .second)
                open.emplace_back(state, gone);
        }
        if (seen.size() > mostStates)
            return std::nullopt;
    }
    return false;
}

} // namespace wallsnap::test
