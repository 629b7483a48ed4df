// Reads a start and then rectangles, all in tiles. Pushes a Box2D body each way from the start, and prints where it
// stops.
#include <box2d/box2d.h>

#include <iostream>

int main() {
    b2World world({0, 0});
    b2BodyDef definition;
    b2Vec2 start{};
    std::cin >> start.x >> start.y;
    b2Body* walls = world.CreateBody(&definition);
    b2PolygonShape shape;
    for (float x = 0, y = 0, width = 0, height = 0; std::cin >> x >> y >> width >> height;) {
        shape.SetAsBox(width / 2, height / 2, {x + width / 2, y + height / 2}, 0);
        walls->CreateFixture(&shape, 0);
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
