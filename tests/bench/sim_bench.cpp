#include "bench.h"

#include "reach.h"
#include "wall_forms.h"

#include <wallsnap/sim/platformer.h>

#include <box2d/box2d.h>

namespace wallsnap::bench {
namespace {

constexpr int kBoxes = 10'000;

/// In Box2D's own quickest forms: a line is an edge, and an outline of many corners a circle.
void addToBody(b2Body& walls, const sim::Shape& shape) {
    const auto inTiles = [&shape](sim::Vertex corner) {
        return b2Vec2(static_cast<float>(corner.x + shape.at.x) / 4096,
                      static_cast<float>(corner.y + shape.at.y) / 4096);
    };
    std::vector<b2Vec2> corners;
    std::ranges::transform(shape.form->paths().front(), std::back_inserter(corners), inTiles);
    if (!shape.form->isFilled()) {
        b2EdgeShape edge;
        edge.SetTwoSided(corners[0], corners[1]);
        walls.CreateFixture(&edge, 0);
    } else if (corners.size() > b2_maxPolygonVertices) {
        b2CircleShape circle;
        circle.m_p = inTiles({shape.form->bounds().centreX(), shape.form->bounds().centreY()});
        circle.m_radius = static_cast<float>(shape.form->bounds().width) / 2 / 4096;
        walls.CreateFixture(&circle, 0);
    } else {
        b2PolygonShape polygon;
        polygon.Set(corners.data(), static_cast<int>(corners.size()));
        walls.CreateFixture(&polygon, 0);
    }
}

/// In tiles, the scale that Box2D is tuned for. The boxes pass through each other, as they do here.
double box2dMillisecondsPerTick(const sim::Space& terrain, const std::vector<sim::Walker>& walkers,
                                const std::vector<sim::Heading>& headings) {
    b2World world({0, 0});
    b2BodyDef definition;
    b2Body* walls = world.CreateBody(&definition);
    b2PolygonShape shape;
    const auto half = [](int cells) { return static_cast<float>(cells) / 2; };
    for (const CellRect& run : mergedRectangles(terrain, sim::Cell::Blocked)) {
        shape.SetAsBox(half(run.cols), half(run.rows), {half(run.col + run.right()), half(run.row + run.bottom())}, 0);
        walls->CreateFixture(&shape, 0);
    }
    for (const sim::Shape* each : terrain.shapes().all())
        addToBody(*walls, *each);
    shape.SetAsBox(0.375F, 0.375F);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.filter.groupIndex = -1;
    definition.type = b2_dynamicBody;
    definition.fixedRotation = true;
    std::vector<b2Body*> bodies;
    for (const sim::Walker& walker : walkers) {
        definition.position = {static_cast<float>(walker.box.centreX()) / 4096,
                               static_cast<float>(walker.box.centreY()) / 4096};
        bodies.emplace_back(world.CreateBody(&definition))->CreateFixture(&fixture);
    }
    std::size_t tick = 0;
    return medianMilliseconds(40, [&] {
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            const sim::Heading heading = headings[i + tick / 20];
            bodies[i]->SetLinearVelocity(
                {7.5F * static_cast<float>(heading.dx), 7.5F * static_cast<float>(heading.dy)});
        }
        world.Step(1.0F / 60, 8, 3);
        ++tick;
    });
}

/// Boxes that walk diagonally. Every 20 ticks, each takes the heading of the next.
struct Crowd {
    std::vector<sim::Walker> walkers;
    std::vector<sim::Heading> headings;

    Crowd(test::Dice& dice, const sim::Grid& grid) {
        while (walkers.size() < kBoxes) {
            if (const sim::Box box{sim::pixels(dice.roll(0, 4084)), sim::pixels(dice.roll(0, 4084)), sim::pixels(12),
                                   sim::pixels(12)};
                grid.isClear(box)) {
                walkers.push_back({box});
                headings.push_back({dice.roll(0, 1) * 2 - 1, dice.roll(0, 1) * 2 - 1});
            }
        }
        headings.resize(kBoxes + 20, {1, 1});
    }

    template <typename Step>
    double millisecondsPerTick(const Step& step) {
        std::size_t tick = 0;
        return medianMilliseconds(400, [&] {
            for (std::size_t i = 0; i < walkers.size(); ++i)
                walkers[i] = step(walkers[i], headings[i + tick / 20]);
            ++tick;
        });
    }
};

void boxes(benchmark::UserCounters& out) {
    test::Dice dice(1);
    const sim::Space terrain = test::terrainFrom(test::randomRows(dice, 256, 256, 5));
    const sim::Grid grid = terrain.grid();
    Crowd crowd(dice, grid);
    const double peer = box2dMillisecondsPerTick(terrain, crowd.walkers, crowd.headings);
    const sim::Gait gait;
    const double own = crowd.millisecondsPerTick([&](const sim::Walker& walker, sim::Heading heading) {
        return sim::advance(grid, sim::Stepper::Swept, gait, walker, heading);
    });
    const double probed = crowd.millisecondsPerTick([&](const sim::Walker& walker, sim::Heading heading) {
        return sim::walk(grid, sim::Stepper::Swept, gait, walker, heading).after;
    });
    out = {{"ns", own * 1e6 / kBoxes},
           {"with_probes_ns", probed * 1e6 / kBoxes},
           {"box2d_ns", peer * 1e6 / kBoxes},
           {"times_as_fast", peer / own},
           {"in_wall", static_cast<double>(std::ranges::count_if(
                           crowd.walkers, [&](const sim::Walker& each) { return !grid.isClear(each.box); }))}};
}

/// The same crowd among whole cells, and among as many tiles with shapes.
void shapes(benchmark::UserCounters& out) {
    test::Dice dice(1);
    const sim::Space cells = test::terrainFrom(test::randomRows(dice, 256, 256, 5));
    const sim::Box tile = cells.grid().boxOf({0, 0});
    const std::array forms{share(sim::Form::area(sim::rectangleIn(grownBy(tile, -sim::pixels(3))))),
                           share(sim::Form::area(sim::ellipseIn(tile))),
                           share(sim::Form::area({{0, 0}, {tile.width, tile.height}, {0, tile.height}})),
                           share(sim::Form::lines({{0, 0}, {tile.width, tile.height / 2}}))};
    std::vector<sim::Shape> placed;
    forEachCell(extentOf(cells.shape()), [&](CellPos cell) {
        if (cells.at(cell) != sim::Cell::Walkable)
            placed.push_back({dice.pick(forms), {cell.col * tile.width, cell.row * tile.height}});
    });
    sim::Space shaped(cells.shape());
    shaped.shapes() = sim::Shapes(cells.shape(), placed);
    const Crowd start(dice, cells.grid());
    const auto nanosecondsOn = [&start](const auto& ground) {
        return Crowd(start).millisecondsPerTick(
                   [&ground, gait = sim::Gait()](const sim::Walker& walker, sim::Heading heading) {
                       return sim::advance(ground, sim::Stepper::Swept, gait, walker, heading);
                   }) *
               1e6 / kBoxes;
    };
    // From the side, each also jumps now and then.
    const auto nanosecondsFromTheSide = [&start](const sim::Space& space) {
        sim::Space floored = space;
        for (int col = 0; col < space.shape().cols; ++col)
            floored.set({col, space.shape().rows - 1}, sim::Cell::Blocked);
        const sim::Venue venue(std::move(floored), sim::Stepper::Swept);
        std::vector<sim::Jumper> jumpers;
        for (const sim::Walker& walker : start.walkers)
            jumpers.push_back({walker.box});
        const sim::Feel feel;
        const sim::SideView view(venue);
        std::size_t tick = 0;
        return medianMilliseconds(
                   400,
                   [&] {
                       for (std::size_t i = 0; i < jumpers.size(); ++i) {
                           const sim::Heading heading = start.headings[i + tick / 20];
                           jumpers[i] = sim::advance(view, feel, jumpers[i], {{heading.dx, 0}, heading.dy < 0});
                       }
                       ++tick;
                   }) *
               1e6 / kBoxes;
    };
    const double amongCells = nanosecondsOn(cells.grid());
    const double amongShapes = nanosecondsOn(shaped.walls());
    const double peer = box2dMillisecondsPerTick(shaped, start.walkers, start.headings) * 1e6 / kBoxes;
    out = {{"ns", amongShapes},
           {"box2d_ns", peer},
           {"times_as_fast", peer / amongShapes},
           {"times_cells", amongShapes / amongCells},
           {"side_among_cells_times", nanosecondsFromTheSide(cells) / amongCells},
           {"side_among_shapes_times", nanosecondsFromTheSide(shaped) / amongShapes},
           {"with_none_times_cells", nanosecondsOn(cells.walls()) / amongCells}};
}

void reach(benchmark::UserCounters& out) {
    const sim::Space terrain = test::terrainOf(test::generatedLevel(1024));
    sim::Character hero;
    hero.start = {sim::pixels(16), sim::pixels(16), sim::pixels(20), sim::pixels(20)};
    hero.gait.sizes.fill(hero.start.size());
    std::vector<std::uint8_t> walls;
    forEachCell(extentOf(terrain.shape()),
                [&](CellPos cell) { walls.push_back(static_cast<std::uint8_t>(terrain.at(cell))); });
    const double flood = medianMilliseconds(15, [&] {
        std::vector<std::uint8_t> seen = walls;
        std::vector<std::size_t> queue{1025};
        for (std::size_t next = 0; next < queue.size(); ++next)
            for (const std::size_t cell : {queue[next] - 1, queue[next] + 1, queue[next] - 1024, queue[next] + 1024})
                if (std::exchange(seen[cell], 1) == 0)
                    queue.push_back(cell);
        benchmark::DoNotOptimize(queue.data());
    });
    const double own = medianMilliseconds(15, [&] {
        if (!reachOf(terrain, hero).covered.overlaps(grownBy(terrain.grid().boxOf({1012, 1012}), sim::pixels(160))))
            qFatal("The hero is shut in, so nothing was measured");
    });
    out = {{"ms", own}, {"flood_ms", flood}, {"times_flood", own / flood}};
}

const bool kSimBenchmarks = add("boxes", boxes) && add("shapes", shapes) && add("reach", reach);

} // namespace
} // namespace wallsnap::bench
