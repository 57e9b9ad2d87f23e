#include "core/bot/foresight.h"

#include "core/sim/ball_rules.h"

Arrival predictArrival(const Game &game, const Ball &ball, const Paddle &paddle)
{
    const double radius = game.board().ballRadius();
    const double closing = std::max(0.01, -dot(ball.direction, paddle.facing()));
    const double distance = std::max(0.0, paddle.heightOf(ball.position) - radius) / closing;
    // Unfold the rebounds: the walls are mirrors.
    const double span = paddle.trackLength() - 2 * radius;
    const double straight = std::abs(dot(ball.position + ball.direction * distance, paddle.along()) - radius);
    const double folded = straight - 2 * span * int(straight / (2 * span));
    return {radius + (folded > span ? 2 * span - folded : folded), distance / game.speedOf(ball)};
}

bool isTarget(const Game &game, Square square)
{
    const BrickKind &kind = kindOf(square.brick);
    return !square.hidden && (kind.required() || (kind.isSteel() && game.running(Drop::Energy)));
}

void tracePath(const Game &game, Vec from, Vec direction, int rebounds, Path &path)
{
    static const Board nothingInSight;
    constexpr double longestFlight = 2000;
    const Board &board = game.running(Drop::Darkness) ? nothingInSight : game.board();
    const Arena arena{board, {0, 0, field::width, field::paddleTop}, {}, Sight::Visible};
    Ball ball{from, direction};
    path.corners.assign(1, from);
    path.target.reset();
    for (int leg = 0; leg <= rebounds; ++leg) {
        const Sweep sweep{ball.position, ball.direction, longestFlight, game.board().ballRadius()};
        const std::optional<Hit> hit = traceToHit(arena, sweep);
        if (!hit)
            return;
        ball.position = sweep.at(hit->distance - contactGap);
        path.corners.push_back(ball.position);
        if (hit->what == Hit::What::Brick && isTarget(game, board[hit->index]))
            path.target = hit->index;
        if (path.target || (hit->what == Hit::What::Wall && hit->normal.y < 0))
            return;
        ball = deflect(game, ball, *hit);
    }
}
