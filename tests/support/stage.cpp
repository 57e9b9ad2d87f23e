#include "tests/support/stage.h"

#include "core/sim/ball_rules.h"
#include "tests/support/sandbox.h"

void park(Game &game)
{
    if (game.phase == Phase::Playing || game.phase == Phase::Serving)
        putOnPaddle(game, throwBall(game, {}, {0, -1}));
}

Game staged(const QString &bricks, const QString &drops)
{
    Level level = levelOf(bricks, drops);
    level.setGrid({14, level.grid().rows});
    level.set({13, 0}, {Brick::White});
    Game game(setupFor(level, 1));
    park(game);
    return game;
}

Ball &throwBall(Game &game, Vec from, Vec direction, double speed)
{
    game.enter(Phase::Playing);
    game.rally.balls = {{from, normalized(direction), speed}};
    return game.rally.balls[0];
}

Vec knock(Game &game, Cell cell)
{
    const Box box = game.board().layout().box(cell);
    throwBall(game, {box.centre().x, box.bottom + game.board().ballRadius() + 0.1}, {0, -1});
    game.advance({});
    const Vec direction = game.rally.balls.empty() ? Vec{} : game.rally.balls[0].direction;
    if (game.phase == Phase::Playing)
        park(game);
    return direction;
}

void dropBall(Game &game)
{
    throwBall(game, {20, field::height + game.board().ballRadius()}, {0, 1});
    game.advance({});
}

void catchCapsule(Game &game, Drop drop)
{
    game.rally.capsules.push_back({game.paddles[0].face(), drop});
    game.advance({});
}

Square squareAt(const Game &game, Cell cell)
{
    return game.board()[game.board().grid().index(cell)];
}

std::vector<Event> runTicks(Game &game, int ticks, const Input &input)
{
    std::vector<Event> events;
    for (int i = 0; i < ticks; ++i) {
        game.advance(input);
        events.insert(events.end(), game.events.begin(), game.events.end());
    }
    return events;
}

bool runUntil(Game &game, Event::Kind kind, int mostTicks, const Input &input)
{
    for (int i = 0; i < mostTicks; ++i) {
        game.advance(input);
        if (countOf(game.events, kind) > 0)
            return true;
    }
    return false;
}

int countOf(const std::vector<Event> &events, Event::Kind kind)
{
    return int(std::ranges::count(events, kind, &Event::kind));
}
