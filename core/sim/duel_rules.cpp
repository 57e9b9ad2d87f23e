#include "core/sim/duel_rules.h"

#include "core/sim/ball_rules.h"
#include "core/sim/brick_damage.h"

namespace {

/// `toward` is -1 for the left side and 1 for the right.
void prepareServe(Game &game, double toward)
{
    const Board &board = game.board();
    const bool walled = std::ranges::any_of(board.squares(), [](Square square) { return square.brick != Brick::None; });
    const double clearOfWall = walled ? field::width / 2 - board.layout().origin.x + 2 * board.ballRadius() : 0;
    const Vec velocity = Vec{toward, game.random.between(-0.5, 0.5)} * game.rules().startSpeed;
    game.rally = {.lastReturn = board.clock};
    game.rally.balls.push_back(
        {{field::width / 2 + toward * clearOfWall, field::height / 2}, normalized(velocity), length(velocity)});
    game.rally.balls[0].owner = int(toward < 0);
    game.enter(Phase::Serving);
}

void returnBall(Game &game, Ball &ball, int side)
{
    const Paddle &paddle = game.paddles[side];
    const double pace =
        std::min(game.rules().topSpeed, game.rules().startSpeed + game.rules().paceGain * game.rally.returns);
    const double reach = paddle.length / 2 + game.board().ballRadius();
    const double slope = game.rules().slopePerUnit * std::clamp(paddle.offsetOf(ball.position), -reach, reach);
    const Vec velocity = (paddle.facing() + paddle.along() * slope) * pace;
    ball.direction = normalized(velocity);
    ball.speed = length(velocity);
    ball.owner = side;
    ++game.rally.returns;
    game.rally.lastReturn = game.board().clock;
    game.events.push_back({.kind = Event::Kind::PaddleHit, .at = ball.position, .index = side});
}

void answerHit(Game &game, Ball &ball, const Hit &hit)
{
    if (hit.what == Hit::What::PaddleFace) {
        returnBall(game, ball, hit.index);
        return;
    }
    ball.direction = deflect(game, ball, hit).direction;
    if (hit.what == Hit::What::Brick) {
        game.rally.lastHit = game.board().clock;
        strikeBrick(game, hit.index);
    } else {
        game.events.push_back({Event::Kind::WallHit, ball.position});
    }
}

/// Its rows span the court's height.
Layout duelLayout(const Level &wall)
{
    constexpr double widestWall = 200;
    const Grid &grid = wall.grid();
    const double cellWidth = std::min(field::rowHeight, widestWall / grid.columns);
    return {grid, {(field::width - cellWidth * grid.columns) / 2, 0}, {cellWidth, field::height / grid.rows}};
}

/// Behind a wall that nothing breaks, the sides would score in turn and never be two clear.
Level breakable(Level wall)
{
    wall.grid().forEachCell([&](Cell cell) {
        if (const Brick brick = wall.at(cell).brick; brick != Brick::None && !kindOf(brick).required())
            wall.set(cell, {Brick::Hard3});
    });
    return wall;
}

void scorePoint(Game &game, int side, Vec at)
{
    Player &scorer = game.players[side];
    ++scorer.score;
    game.events.push_back({.kind = Event::Kind::Point, .at = at, .index = side});
    if (scorer.score < game.rules().pointsToWin ||
        scorer.score - game.players[1 - side].score < game.rules().winningLead) {
        prepareServe(game, side == 0 ? -1 : 1);
        return;
    }
    scorer.won = true;
    game.rally = {};
    game.enter(Phase::Over);
    const bool personWon = side == 0 || game.setup.opponent == Opponent::Person;
    game.events.push_back({personWon ? Event::Kind::Won : Event::Kind::Lost, {field::width / 2, field::height / 2}});
}

} // namespace

void startDuel(Game &game)
{
    game.paddles = {{Side::Left, field::height / 2, game.rules().paddle},
                    {Side::Right, field::height / 2, game.rules().paddle}};
    game.players.assign(2, {.level = game.setup.firstLevel});
    game.board() = boardOf(game.rules(), breakable(game.level()), duelLayout(game.level()));
    prepareServe(game, game.random.sign());
}

void advanceDuel(Game &game, const Input &input, bool pressed)
{
    const std::array oldPositions{game.paddles[0].position, game.paddles[1].position};
    for (int side = 0; side < 2; ++side)
        game.paddles[side].moveTo(input.paddles[side].positionOr(oldPositions[side]));

    Ball &ball = game.rally.balls[0];
    if (game.phase == Phase::Serving) {
        if (game.servesItself() ? game.phaseTicks < game.rules().servePause : !pressed)
            return;
        game.enter(Phase::Playing);
        game.events.push_back({Event::Kind::Served, ball.position});
    }

    ++game.board().clock;
    const double radius = game.board().ballRadius();
    for (int side = 0; side < 2; ++side) {
        if (shoveClear(ball, radius, game.paddles[side], oldPositions[side]))
            returnBall(game, ball, side);
    }
    fly(ball, ball.speed, game.arena(), [&](const Hit &hit) { answerHit(game, ball, hit); });
    runBrickTimers(game);

    if (ball.position.x < -radius || ball.position.x > field::width + radius)
        scorePoint(game, ball.position.x < 0 ? 1 : 0, ball.position);
    else if (game.board().clock - game.rally.lastReturn >= game.rules().orbitRecall) // Trapped in the wall: play a let.
        prepareServe(game, game.random.sign());
}
