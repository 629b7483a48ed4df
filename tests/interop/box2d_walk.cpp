// Reads a start and then walls, all in tiles: "polygon" or "polyline", a count, and that many corners. Pushes a Box2D
// body each way from the start, and prints where it stops.
#include <box2d/box2d.h>

#include <iostream>
#include <string>
#include <vector>

int main() {
    b2World world({0, 0});
    b2BodyDef definition;
    b2Vec2 start{};
    std::cin >> start.x >> start.y;
    b2Body* walls = world.CreateBody(&definition);
    b2PolygonShape shape;
    std::string kind;
    for (std::size_t count = 0; std::cin >> kind >> count;) {
        std::vector<b2Vec2> corners(count);
        for (b2Vec2& corner : corners)
            std::cin >> corner.x >> corner.y;
        if (kind == "polygon") {
            if (count > b2_maxPolygonVertices)
                return 1;
            shape.Set(corners.data(), static_cast<int32>(count));
            walls->CreateFixture(&shape, 0);
        }
        for (std::size_t i = 1; kind == "polyline" && i < count; ++i) {
            b2EdgeShape edge;
            edge.SetTwoSided(corners[i - 1], corners[i]);
            walls->CreateFixture(&edge, 0);
        }
    }
    definition.type = b2_dynamicBody;
    definition.fixedRotation = true;
    b2Body* hero = world.CreateBody(&definition);
    shape.SetAsBox(0.375F, 0.375F);
    hero->CreateFixture(&shape, 1);
    for (const b2Vec2 velocity : {b2Vec2(8, 0), b2Vec2(-8, 0), b2Vec2(0, 8), b2Vec2(0, -8)}) {
        hero->SetTransform(start, 0);
        for (int tick = 0; tick < 600; ++tick) {
            hero->SetLinearVelocity(velocity);
            world.Step(1.0F / 60, 8, 3);
        }
        std::cout << hero->GetPosition().x << ' ' << hero->GetPosition().y << '\n';
    }
}
