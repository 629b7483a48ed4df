#include "engine_figures.h"

#include "jump_figures.h"
#include "text.h"

#include <algorithm>
#include <cmath>

namespace wallsnap {
namespace {

/// What a name, with those before it in its statement, says a number is. Null for any other.
std::optional<double> EngineFigures::*figureNamed(const std::vector<std::string>& words) {
    const auto has = [&words](std::initializer_list<std::string_view> any) {
        return std::ranges::find_first_of(words, any) != words.end();
    };
    if (has({"height", "time", "timer", "duration", "count", "scale", "multiplier", "wall", "ladder", "climb", "bounce",
             "buffer"}))
        return nullptr;
    if (has({"gravity"}))
        return has({"x"}) && words.back() == "x" ? nullptr : &EngineFigures::gravity;
    if (has({"fall", "terminal"}))
        return &EngineFigures::maxFall;
    if (has({"jump"}) || (has({"velocity"}) && words.back() == "y"))
        return &EngineFigures::jumpSpeed;
    return has({"speed", "velocity", "run", "walk"}) ? &EngineFigures::speed : nullptr;
}

/// As in `1_000` or `9.8f`.
std::optional<double> numberIn(std::string token) {
    std::erase(token, '_');
    return parseNumber(token.substr(0, token.find_first_not_of("0123456789.eE")));
}

} // namespace

EngineFigures figuresIn(std::string_view code) {
    EngineFigures figures;
    for (std::string_view line : split(code, "\r\n")) {
        line = line.substr(0, std::min(line.find('#'), line.find("//")));
        for (const std::string_view statement : split(line, ";")) {
            std::vector<std::string> words;
            for (const std::string_view token : split(statement, " \t=:,(){}[]+-*/\"'")) {
                const std::optional<double> number =
                    isDigit(token.front()) || token.front() == '.' ? numberIn(std::string(token)) : std::nullopt;
                if (!number) {
                    std::ranges::copy(wordsIn(token), std::back_inserter(words));
                } else if (*number > 0) {
                    if (const auto figure = figureNamed(words); figure != nullptr && !(figures.*figure))
                        figures.*figure = number;
                    words.clear();
                }
            }
        }
    }
    return figures;
}

std::optional<std::size_t> engineOf(std::string_view code) {
    const std::array<std::vector<std::string_view>, 3> signs{
        {{"JUMP_VELOCITY", "CharacterBody2D", "@export", "move_and_slide"},
         {"setVelocity", "setGravity", "gravity: {"},
         {"PLAYER_JUMP_SPEED", "arcade.", "PLAYER_MOVEMENT_SPEED"}}};
    for (std::size_t i = 0; i < signs.size(); ++i)
        if (std::ranges::any_of(signs[i],
                                [code](std::string_view sign) { return code.find(sign) != std::string_view::npos; }))
            return i;
    return std::nullopt;
}

std::vector<Property> propertiesFor(const EngineFigures& figures, const Engine& engine) {
    const double ticks = engine.countsInFrames ? 1 : sim::kTicksPerSecond;
    const double gravity = figures.gravity.value_or(0) / (ticks * ticks);
    const double jumpSpeed = figures.jumpSpeed.value_or(0) / ticks - gravity * engine.gravityInFirstTick;
    std::vector<Property> properties;
    if (figures.speed)
        properties.push_back(feelProperty("speed", *figures.speed / ticks));
    if (figures.gravity)
        properties.push_back(feelProperty("gravity", gravity));
    if (figures.jumpSpeed)
        properties.push_back(feelProperty("jumpSpeed", jumpSpeed));
    if (figures.maxFall || figures.jumpSpeed)
        properties.push_back(
            feelProperty("maxFall", figures.maxFall ? *figures.maxFall / ticks : std::ceil(4 * jumpSpeed)));
    return properties;
}

} // namespace wallsnap
