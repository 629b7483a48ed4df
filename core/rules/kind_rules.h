#pragma once

#include "settings.h"

#include <numbers>

// The rule of each kind of object: what the simulation is told about it. Only the table of kinds includes this.
namespace wallsnap {

inline void takeFacingSizes(const Values& values, sim::Character& character) {
    for (const sim::Direction facing : kDirections)
        character.gait.sizes[static_cast<std::size_t>(facing)] = {values.length(nameOf(facing) + "Width"),
                                                                  values.length(nameOf(facing) + "Height")};
    character.start = sim::Box::around(character.start.centreX(), character.start.centreY(),
                                       character.gait.sizeFacing(sim::Direction::Down));
}

inline void playHero(const Values& values, sim::Character& character) {
    character.role = sim::Role::Hero;
    character.gait.speed = values.length("speed");
    character.gait.diagonal = values.choice<sim::Diagonal>("diagonal");
    character.gait.cornerAssist = values.length("cornerAssist");
    takeFacingSizes(values, character);
}

inline void playPatrol(const Values& values, sim::Character& character) {
    character.role = sim::Role::Patrol;
    character.gait.speed = values.length("speed");
    character.direction = values.choice<sim::Direction>("direction");
    character.harmful = values.flag("harmful");
    takeFacingSizes(values, character);
}

inline void playGoal(const Values& /*values*/, sim::Character& character) {
    character.role = sim::Role::Goal;
}

inline void playPaddle(const Values& values, sim::Character& character) {
    character.role = sim::Role::Paddle;
    character.gait.speed = values.length("speed");
}

inline void playBall(const Values& values, sim::Character& character) {
    const double speed = values.number("speed");
    const double radians = values.number("angle") * std::numbers::pi / 180;
    character.role = sim::Role::Ball;
    character.gait.speed = toSubpixels(speed);
    character.launch = {toSubpixels(speed * std::cos(radians)), toSubpixels(speed * std::sin(radians))};
    character.harmful = values.flag("harmful");
}

} // namespace wallsnap
