#include "core/sim/pull.h"

Vec turnedToward(Vec direction, Vec wanted, double angle)
{
    const Vec sideways{-direction.y, direction.x};
    const double off = dot(wanted, sideways);
    if (std::abs(off) <= angle && dot(wanted, direction) > 0)
        return wanted;
    return normalized(direction + sideways * std::copysign(angle, off));
}

Vec releasedDirection(const Rules &rules, Vec direction)
{
    const double least = rules.leastSteepness;
    if (std::abs(direction.y) >= least)
        return direction;
    return {std::copysign(std::sqrt(1 - least * least), direction.x), std::copysign(least, direction.y)};
}

Vec pulledDirection(const Rules &rules, const Ball &ball, const Paddle &paddle, double distance)
{
    // Always downward, so that a ball that has passed the paddle is not lifted.
    const Vec way{paddle.position - ball.position.x, std::max(1.0, paddle.heightOf(ball.position))};
    return turnedToward(ball.direction, releasedDirection(rules, normalized(way)), rules.pullBend * distance);
}

void pullBalls(Game &game, bool held)
{
    Rally &rally = game.rally;
    const bool wasPulling = rally.pulling;
    // An empty meter must gain a little first, or it would stutter.
    rally.pulling = held && rally.pullLeft > (wasPulling ? 0 : game.rules().pullPerHit) &&
                    !std::ranges::all_of(rally.balls, &Ball::held);
    rally.pullLeft -= int(rally.pulling);
    if (rally.pulling && !wasPulling)
        game.events.push_back({Event::Kind::Pulled, game.paddles[0].face()});
    for (Ball &ball : rally.balls) {
        if (rally.pulling && !ball.held()) {
            ball.direction = pulledDirection(game.rules(), ball, game.paddleNearest(ball.position),
                                             game.speedOf(ball) * secondsPerTick);
            ++ball.trip.pulled;
        } else if (wasPulling) {
            ball.direction = releasedDirection(game.rules(), ball.direction);
            ball.trip.seeking = true;
        }
    }
}
