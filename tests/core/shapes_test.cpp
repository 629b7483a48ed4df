#include "plain_shapes.h"

#include <wallsnap/sim/inner.h>

#include <numbers>

namespace wallsnap::test {
namespace {

/// Cells of a few pixels keep the reference quick, which goes a subpixel at a time.
struct Yard {
    sim::Space space;
    sim::Box inside;
    sim::Subpixels pitch = 1;

    explicit Yard(Dice& dice) : pitch(dice.pick(std::array{1, 1, 32, 128, 256})) { // Coarse corners make seams.
        const int side = dice.roll(1, 3);
        const int far = dice.oneIn(4) ? 4'000'000 / side * dice.pick(std::array{-1, 1}) : dice.roll(-40, 5);
        // A second block of cells begins within the yard.
        space = sim::Space({36, 36, side, side, {far - 28, far - 28}});
        inside = {sim::pixels(far * side), sim::pixels(far * side), sim::pixels(8 * side), sim::pixels(8 * side)};
        for (int i = dice.roll(0, 4); i > 0; --i)
            space.set({far + dice.roll(0, 7), far + dice.roll(0, 7)}, sim::Cell::Blocked);
        std::vector<sim::Shape> shapes(static_cast<std::size_t>(dice.roll(1, 5)));
        std::ranges::generate(shapes, [&] { return randomShape(dice, dice.oneIn(4) ? inside : box(dice, 3), pitch); });
        space.shapes() = sim::Shapes(space.shape(), shapes);
    }

    [[nodiscard]] sim::Box box(Dice& dice, int mostPx = 2) const {
        const auto length = [&](int low, int high) { return dice.roll(low, high / pitch) * pitch; };
        const sim::Size size{length(1, sim::pixels(mostPx)), length(1, sim::pixels(mostPx))};
        return {inside.left + length(0, inside.width - size.width), inside.top + length(0, inside.height - size.height),
                size.width, size.height};
    }
};

sim::Box plainSweepAmongShapes(const sim::Space& space, sim::Box box, sim::Axis axis, sim::Subpixels distance) {
    const std::vector<const sim::Shape*> shapes = space.shapes().all();
    for (const sim::Box end = sim::sweep(space.grid(), box, axis, distance).arrived; box != end;) {
        const sim::Box next = box.moved(axis, distance < 0 ? -1 : 1);
        const sim::Box both{std::min(box.left, next.left), std::min(box.top, next.top),
                            box.width + std::abs(next.left - box.left), box.height + std::abs(next.top - box.top)};
        if (std::ranges::any_of(shapes, [&](const sim::Shape* shape) {
                return plainlyOverlaps(*shape, both) && !plainlyOverlaps(*shape, box);
            }))
            break;
        box = next;
    }
    return box;
}

sim::Space roomWith(const std::vector<sim::Form>& forms) {
    sim::Space space({20, 20, 16, 16});
    addShapes(space, forms);
    return space;
}

sim::Box squareAt(double x, double y) {
    return {toSubpixels(x), toSubpixels(y), sim::pixels(10), sim::pixels(10)};
}

sim::Box heldFor(int ticks, const sim::Space& space, const sim::Gait& gait, sim::Box box, sim::Heading heading) {
    for (; ticks > 0; --ticks)
        box = sim::advance(space.walls(), sim::Stepper::Swept, gait, {box}, heading).box;
    return box;
}

} // namespace

class ShapesTest : public QObject {
    Q_OBJECT
private slots:
    void sweepsAsThePlainReferenceDoes() {
        int byShapes = 0;
        int fromInside = 0;
        for (std::uint32_t seed = 0; seed < 400; ++seed) {
            Dice dice(seed);
            const Yard yard(dice);
            const sim::Walls walls = yard.space.walls();
            sim::Box box;
            for (int i = 0; i < 12; ++i) {
                box = i % 4 == 0 ? yard.box(dice) : box; // Most moves start flush with what stopped the last.
                const sim::Axis axis = dice.oneIn(2) ? sim::Axis::X : sim::Axis::Y;
                const sim::Subpixels distance = dice.roll(-700, 700);
                const sim::Move move = sim::sweep(walls, box, axis, distance);
                QVERIFY2(move.arrived == plainSweepAmongShapes(yard.space, box, axis, distance),
                         qPrintable(QString::number(seed)));
                const int sign = distance < 0 ? -1 : 1;
                QVERIFY(sim::advance(walls, sim::Stepper::Swept, {std::abs(distance)}, {box},
                                     axis == sim::Axis::X ? sim::Heading{sign, 0} : sim::Heading{0, sign})
                            .box == move.arrived);
                QCOMPARE(move.snapped, move.arrived != move.wanted);
                QVERIFY(move.arrived.moved(axis, sign * move.cut) == move.wanted);
                QCOMPARE(walls.isClear(move.wanted), isPlainlyClear(yard.space, move.wanted));
                QCOMPARE(move.probes.walkable(sim::Corner::TopRight),
                         isPlainlyClear(yard.space, {move.wanted.right() - 1, move.wanted.top, 1, 1}));
                const std::optional<sim::Contact> contact = sim::contactOf(walls, move);
                QCOMPARE(contact.has_value(), move.snapped);
                const sim::Box next = move.arrived.moved(axis, sign);
                if (contact && contact->shape != nullptr) {
                    QVERIFY(!plainlyCrosses(contact->edge, move.arrived) &&
                            walls.grid().boxOf(move.hit).overlaps(next));
                    QVERIFY(
                        plainlyCrosses(contact->edge, {next.left - 1, next.top - 1, next.width + 2, next.height + 2}));
                    ++byShapes;
                }
                fromInside += walls.shapeIn(box) != nullptr ? 1 : 0;
                box = move.arrived;
            }
        }
        QVERIFY(byShapes > 300 && fromInside > 300);
    }

    void shiftsClearByTheLeastAmount() {
        for (std::uint32_t seed = 0; seed < 400; ++seed) {
            Dice dice(seed);
            const Yard yard(dice);
            const sim::Box box = yard.box(dice, 1);
            const sim::Axis axis = dice.oneIn(2) ? sim::Axis::X : sim::Axis::Y;
            const sim::Subpixels limit = dice.roll(-900, 900);
            std::optional<sim::Subpixels> least;
            for (sim::Subpixels shift = 0; !least && std::abs(shift) <= std::abs(limit); shift += limit < 0 ? -1 : 1)
                if (isPlainlyClear(yard.space, box.moved(axis, shift)))
                    least = shift;
            QVERIFY2(sim::shiftToClear(yard.space.walls(), box, axis, limit) == least,
                     qPrintable(QString::number(seed)));
        }
    }

    void aWalkerNeverEntersAWallWhateverItsGait() {
        int assists = 0;
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            const Yard yard(dice);
            sim::Walker walker{yard.box(dice)};
            sim::Gait gait{dice.roll(1, 600), sim::Diagonal::Normalized, dice.roll(0, 600)};
            for (sim::Size& size : gait.sizes)
                size = seed % 2 == 0 ? yard.box(dice).size() : sim::Size{};
            for (int tick = isPlainlyClear(yard.space, walker.box) ? 0 : 60; tick < 60; ++tick) {
                const sim::Heading heading{dice.roll(-1, 1), dice.roll(-1, 1)};
                const sim::Walk walk = sim::walk(yard.space.walls(), sim::Stepper::Swept, gait, walker, heading);
                QVERIFY(walk.after == sim::advance(yard.space.walls(), sim::Stepper::Swept, gait, walker, heading));
                QVERIFY2(isPlainlyClear(yard.space, walk.after.box), qPrintable(QString::number(seed)));
                assists += walk.assist ? 1 : 0;
                walker = walk.after;
            }
        }
        QVERIFY(assists > 100);
    }

    void cellsDrawnAsShapesPlayAsCellsDo() {
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            const sim::Space cells = terrainFrom(randomRows(dice, 8, 8, 4));
            std::vector<sim::Form> squares;
            forEachCell(extentOf(cells.shape()), [&](CellPos cell) {
                if (cells.at(cell) != sim::Cell::Walkable)
                    squares.push_back(sim::Form::area(sim::rectangleIn(cells.grid().boxOf(cell))));
            });
            sim::Space shapes(cells.shape());
            addShapes(shapes, squares);
            const sim::Gait gait{dice.roll(100, 3000), sim::Diagonal::Full, dice.roll(0, 2000)};
            sim::Walker walker{squareAt(dice.roll(0, 110), dice.roll(0, 110))};
            for (int tick = cells.grid().isClear(walker.box) ? 0 : 200; tick < 200; ++tick) {
                const sim::Heading heading{dice.roll(-1, 1), dice.roll(-1, 1)};
                const sim::Walker after = sim::advance(cells.grid(), sim::Stepper::Swept, gait, walker, heading);
                QVERIFY(sim::advance(shapes.walls(), sim::Stepper::Swept, gait, walker, heading) == after);
                walker = after;
            }
        }
    }

    void assistSlidesAlongASlantAndRoundATrunk() {
        const sim::Space slant = roomWith({sim::Form::lines(pathOf({{100, 0}, {300, 200}}))});
        sim::Gait gait;
        QVERIFY(heldFor(60, slant, gait, squareAt(100, 50), {1, 0}) == squareAt(140, 50));
        gait.cornerAssist = sim::pixels(2);
        QVERIFY(heldFor(60, slant, gait, squareAt(100, 50), {1, 0}) == squareAt(220, 130));
        // A wall that is nearly square to the way is a wall, and so is the bottom of a notch.
        const sim::Space steep = roomWith({sim::Form::lines(pathOf({{150, 0}, {170, 200}}))});
        QVERIFY(heldFor(60, steep, gait, squareAt(100, 50), {1, 0}) == squareAt(145, 50));
        const sim::Space notch = roomWith({sim::Form::lines(pathOf({{100, 0}, {200, 100}, {100, 200}}))});
        const sim::Box wedged = heldFor(80, notch, gait, squareAt(100, 50), {1, 0});
        QVERIFY(wedged.right() >= sim::pixels(194) && heldFor(1, notch, gait, wedged, {1, 0}) == wedged);
        gait.cornerAssist = sim::pixels(4);
        const sim::Space trunk = roomWith(
            {sim::Form::area(sim::ellipseIn({sim::pixels(150), sim::pixels(40), sim::pixels(40), sim::pixels(40)}))});
        QVERIFY(heldFor(60, trunk, gait, squareAt(100, 45), {1, 0}).left > sim::pixels(190));
    }

    void aGrowingBoxIsShiftedOffALineAndNeverOverIt() {
        const sim::Space space = roomWith(
            {sim::Form::lines(pathOf({{110, 0}, {110, 320}})), sim::Form::lines(pathOf({{95, 200}, {95, 320}}))});
        const sim::Size wide{sim::pixels(30), sim::pixels(10)};
        QVERIFY(sim::resized(space.walls(), sim::Stepper::Swept, squareAt(100, 50), wide) ==
                (sim::Box{sim::pixels(80), sim::pixels(50), wide.width, wide.height}));
        QVERIFY(sim::resized(space.walls(), sim::Stepper::Swept, squareAt(100, 250), wide) == squareAt(100, 250));
    }

    void patrolsAndBallsMeetShapesUnlessTheStepperIsClassic() {
        sim::Space space = roomWith({sim::Form::lines(pathOf({{125, 0}, {125, 320}}))});
        sim::Scene scene;
        scene.characters.push_back(
            {.role = sim::Role::Patrol, .start = squareAt(100, 20), .gait = {sim::pixels(20)}, .launch = {}});
        scene.characters.push_back(
            {.role = sim::Role::Ball, .start = squareAt(100, 60), .gait = {}, .launch = {sim::pixels(20), 0}});
        for (const auto& [stepper, left] : {std::pair{sim::Stepper::Swept, 95}, {sim::Stepper::Classic, 140}}) {
            scene.stepper = stepper;
            sim::State state = sim::start(scene);
            sim::Trace trace;
            sim::step(scene, space, state, {}, trace);
            sim::step(scene, space, state, {}, trace);
            QVERIFY(state.bodies[0].box == squareAt(left, 20) && state.bodies[1].box == squareAt(left, 60));
        }
    }

    void curvesAreFollowedWithinAQuarterPixel() {
        for (const Point size : {Point{1, 1}, {16, 16}, {7.3, 90}, {640, 12}, {5000, 3000}}) {
            const sim::Form form = sim::Form::area(sim::ellipseIn({0, 0, toSubpixels(size.x), toSubpixels(size.y)}));
            QVERIFY(form.bounds() == (sim::Box{0, 0, toSubpixels(size.x), toSubpixels(size.y)}));
            for (int i = 0; i < 720; ++i) {
                const double angle = i * std::numbers::pi / 360;
                const Point on{size.x / 2 * (1 + std::cos(angle)), size.y / 2 * (1 + std::sin(angle))};
                double least = INFINITY;
                for (const sim::Edge& edge : form.edges()) {
                    const Point from = Point{toPixels(edge.from.x), toPixels(edge.from.y)} - on;
                    const Point side{toPixels(edge.to.x - edge.from.x), toPixels(edge.to.y - edge.from.y)};
                    const double share = std::clamp(
                        -(from.x * side.x + from.y * side.y) / (side.x * side.x + side.y * side.y), 0.0, 1.0);
                    least = std::min(least, std::hypot(from.x + share * side.x, from.y + share * side.y));
                }
                QVERIFY(least <= 0.2);
            }
        }
        const sim::Form capsule = sim::Form::area(sim::capsuleIn({0, 0, sim::pixels(40), sim::pixels(10)}));
        QVERIFY(capsule.overlaps({sim::pixels(5), 0, 1, 1}) &&
                !capsule.overlaps({0, 0, sim::pixels(1), sim::pixels(1)}));
    }

    void replacingPartsGivesWhatBuildingAnewGives() {
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            const sim::GridShape grid{dice.roll(1, 100), dice.roll(1, 100), 4, 4, {dice.roll(-9, 9), dice.roll(-9, 9)}};
            sim::Shapes shapes(grid);
            std::vector<sim::Shape> plain;
            for (int edit = 0; edit < 8; ++edit) {
                const CellRect area = CellRect::spanning({dice.roll(-20, 110), dice.roll(-20, 110)},
                                                         {dice.roll(-20, 110), dice.roll(-20, 110)});
                const auto isThere = [&](const sim::Shape& shape) {
                    const std::optional<sim::CellRange> cells = shapes.cellsOf(shape);
                    return cells && !toCellRect(*cells).intersected(area).empty();
                };
                std::vector<sim::Shape> offered(plain.begin(), plain.begin() + std::ssize(plain) / 2);
                for (int i = dice.roll(0, 30); i > 0; --i) {
                    const sim::Subpixels side = sim::pixels(dice.pick(std::array{4, 12, 300}));
                    offered.push_back(randomShape(
                        dice, {sim::pixels(dice.roll(-60, 400)), sim::pixels(dice.roll(-60, 400)), side, side}, 256));
                }
                const sim::Shapes before = shapes;
                shapes.replace({{area.col, area.row}, {area.right() - 1, area.bottom() - 1}}, offered);
                QVERIFY(before == sim::Shapes(grid, plain));
                std::erase_if(plain, isThere);
                std::ranges::copy_if(offered, std::back_inserter(plain), isThere);
                QVERIFY(shapes == sim::Shapes(grid, plain));
                QCOMPARE(shapes.all().size(), plain.size());
            }
        }
    }
};

WALLSNAP_SUITE(ShapesTest)

} // namespace wallsnap::test

#include "shapes_test.moc"
