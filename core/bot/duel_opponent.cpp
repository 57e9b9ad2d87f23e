#include "core/bot/duel_opponent.h"

#include "core/bot/foresight.h"

namespace {

struct Traits {
    double speed;
    int reactionTicks;
    double error;     ///< The spread of its guess at the starting pace, in units.
    double widestAim; ///< From the paddle's middle, in units.
    double caution;   ///< How many spreads it keeps between its aim and the tip.
    int shotsWeighed;
};

const Traits &traitsOf(Opponent opponent)
{
    static constexpr std::array<Traits, 3> traits{{
        {.speed = 180},
        {.speed = 300, .reactionTicks = ticksIn(0.25), .error = 10, .widestAim = 20, .shotsWeighed = 1},
        {.speed = 540, .reactionTicks = ticksIn(0.12), .error = 3, .widestAim = 33, .caution = 2.2, .shotsWeighed = 7},
    }};
    return traits[std::min<std::size_t>(std::size_t(opponent), traits.size() - 1)];
}

double chase(const Game &game, const Paddle &paddle)
{
    constexpr double deadZone = 35;
    const double height = game.rally.balls[0].position.y;
    return std::abs(height - paddle.position) <= deadZone ? paddle.position : height;
}

/// The offset that sends the ball farthest from where the rival will wait: the middle.
double placeShot(const Game &game, int side, double landing, double doubt, const Traits &traits, Random &random)
{
    const Paddle &paddle = game.paddles[side];
    // The less sure it is of the landing, the farther it keeps from the tips.
    const double widest =
        std::clamp(paddle.length / 2 + game.board().ballRadius() - traits.caution * doubt, 0.0, traits.widestAim);
    double best = 0;
    double bestGap = -1;
    for (int shot = 0; shot < traits.shotsWeighed; ++shot) {
        const double offset = landing - paddle.confined(landing - random.between(-widest, widest));
        const Ball returned{{paddle.face().x, landing},
                            normalized(paddle.facing() + paddle.along() * (offset * game.rules().slopePerUnit)),
                            1};
        const double arrival = predictArrival(game, returned, game.paddles[1 - side]).position;
        // Steep shots are harder to read, too.
        if (const double gap = std::abs(arrival - field::height / 2) + 2 * std::abs(offset); gap > bestGap) {
            best = offset;
            bestGap = gap;
        }
    }
    return best;
}

double anticipate(const Game &game, int side, const Traits &traits)
{
    const Paddle &paddle = game.paddles[side];
    const Ball &ball = game.rally.balls[0];
    if (game.phase == Phase::Serving)
        return field::height / 2;
    // A rebound off a brick is news too.
    if (game.board().clock - std::max(game.rally.lastReturn, game.rally.lastHit) < traits.reactionTicks)
        return paddle.position;
    if (dot(ball.direction, paddle.facing()) > 0)
        return field::height / 2;

    // One draw for each shot, and a landing rounded past the noise of the arithmetic: it never jitters.
    Random random = Random::stream(game.setup.seed, std::uint64_t(game.rally.lastReturn) * 2 + std::uint64_t(side));
    const double landing = std::floor(predictArrival(game, ball, paddle).position * 8 + 0.123) / 8;
    const double doubt = traits.error * ball.speed / game.rules().startSpeed;
    const double error = random.bell() * doubt;
    if (paddle.heightOf(ball.position) < game.board().ballRadius())
        return paddle.position;
    return landing + error - placeShot(game, side, landing, doubt, traits, random);
}

} // namespace

double topPaddleSpeed(Opponent opponent)
{
    return traitsOf(opponent).speed;
}

PaddleInput duelMove(const Game &game, int side, Opponent opponent)
{
    if (game.phase == Phase::Over)
        return {};
    const Paddle &paddle = game.paddles[side];
    const Traits &traits = traitsOf(opponent);
    const double goal = opponent == Opponent::Easy ? chase(game, paddle) : anticipate(game, side, traits);
    return PaddleInput::at(paddle.stepToward(goal, traits.speed));
}
