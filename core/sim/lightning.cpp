#include "core/sim/lightning.h"

#include "core/sim/goals.h"

std::vector<int> bricksInField(const Game &game)
{
    std::vector<int> bricks = wantedBricks(game);
    if (!game.stage().actors.empty())
        std::erase_if(
            bricks, [&](int brick) { return !Box{0, 0, field::width, field::height}.contains(game.centreOf(brick)); });
    return bricks;
}

int takeNearest(const Game &game, std::vector<int> &bricks, Vec to)
{
    const auto nearest = std::ranges::min_element(bricks, {}, [&](int brick) {
        const Vec way = game.centreOf(brick) - to;
        return dot(way, way);
    });
    const int brick = *nearest;
    bricks.erase(nearest);
    return brick;
}

void leapLightning(Game &game, Vec from, int count, bool explosive)
{
    std::vector<int> bricks = bricksInField(game);
    for (; count > 0 && !bricks.empty(); --count) {
        const int brick = takeNearest(game, bricks, from);
        const Vec to = game.centreOf(brick);
        game.events.push_back({.kind = Event::Kind::Arc, .at = to, .from = from});
        const bool explodes = explosive || kindOf(game.square(brick).brick).trait == BrickTrait::Explodes;
        breakBrick(game, brick, explodes ? Aftermath::Explode : Aftermath::None);
        from = to;
    }
}
