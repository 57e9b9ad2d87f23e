#include "core/sim/classic_rules.h"

namespace {

void applyMilestones(Game &game)
{
    const Player &player = game.player();
    const int speedUps =
        int(player.bricksBroken >= 4) + int(player.bricksBroken >= 12) + int(player.brokeOrange) + int(player.brokeRed);
    for (Ball &ball : game.rally.balls)
        ball.speed = tuning::classicSpeed * 10 / (10 - speedUps);
    game.paddles[0].length = player.brokeTopRow ? tuning::classicShrunkPaddle : tuning::classicPaddle;
}

bool isTopRow(const Level &level, int row)
{
    bool brickAbove = false;
    level.grid().forEachCell(
        [&](Cell cell) { brickAbove = brickAbove || (cell.row < row && kindOf(level.at(cell).brick).required()); });
    return !brickAbove;
}

} // namespace

void prepareClassicServe(Game &game)
{
    applyMilestones(game);
    game.rally.balls[0].offset = 0;
    game.rally.servePlace = {game.random.between(0.1, 0.9) * field::width, tuning::classicServeY};
}

Vec classicServeDirection(const Game &game)
{
    return {game.rally.servePlace.x < field::width / 2 ? 0.6 : -0.6, -0.8};
}

void serveClassic(Game &game)
{
    Ball &ball = game.rally.balls[0];
    ball.hold = Ball::Hold::Free;
    ball.position = game.rally.servePlace;
    ball.direction = classicServeDirection(game);
    game.events.push_back({Event::Kind::Served, ball.position});
}

void reachClassicMilestones(Game &game, Brick brick, int row)
{
    Player &player = game.player();
    player.brokeOrange = player.brokeOrange || brick == Brick::Orange;
    player.brokeRed = player.brokeRed || brick == Brick::Red;
    player.brokeTopRow = player.brokeTopRow || isTopRow(game.level(), row);
    applyMilestones(game);
}
