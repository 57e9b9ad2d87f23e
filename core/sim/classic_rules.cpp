#include "core/sim/classic_rules.h"

namespace {

bool isTopRow(const Level &level, int row)
{
    bool brickAbove = false;
    level.grid().forEachCell(
        [&](Cell cell) { brickAbove = brickAbove || (cell.row < row && kindOf(level.at(cell).brick).required()); });
    return !brickAbove;
}

} // namespace

void prepareRandomServe(Game &game)
{
    game.rally.balls[0].offset = 0;
    game.rally.servePlace = {game.random.between(0.1, 0.9) * field::width, game.rules().randomServeY};
}

Vec randomServeDirection(const Game &game)
{
    return {game.rally.servePlace.x < field::width / 2 ? 0.6 : -0.6, -0.8};
}

void serveFromRandomPlace(Game &game)
{
    Ball &ball = game.rally.balls[0];
    ball.hold = Ball::Hold::Free;
    ball.position = game.rally.servePlace;
    ball.direction = randomServeDirection(game);
    game.events.push_back({Event::Kind::Served, ball.position});
}

void applyMilestones(Game &game)
{
    const Player &player = game.player();
    const int speedUps = int(player.bricksBroken >= game.rules().firstMilestone) +
                         int(player.bricksBroken >= game.rules().secondMilestone) + int(player.brokeOrange) +
                         int(player.brokeRed);
    for (Ball &ball : game.rally.balls)
        ball.speed = game.rules().startSpeed * 10 / (10 - speedUps);
    game.paddles[0].length = player.brokeTopRow ? game.rules().shrunkPaddle : game.rules().paddle;
}

void reachMilestones(Game &game, Brick brick, int row)
{
    Player &player = game.player();
    player.brokeOrange = player.brokeOrange || brick == Brick::Orange;
    player.brokeRed = player.brokeRed || brick == Brick::Red;
    player.brokeTopRow = player.brokeTopRow || isTopRow(game.level(), row);
    applyMilestones(game);
}
