#include "core/sim/finale.h"

#include "core/sim/goals.h"
#include "core/sim/lightning.h"
#include "core/sim/pull.h"
#include "core/sim/scoring.h"

namespace {

int ticksWithoutHit(const Game &game)
{
    return game.board().clock - game.rally.lastHit;
}

/// The strikes grow as 1, 2, 3..., and together they break all that the finale began with.
int nextStrike(const Game &game)
{
    const Pace &pace = game.player().pace;
    const int strikes = game.rules().finaleStrikes;
    return pace.finaleBricks * (pace.strikes + 1) / std::max(1, strikes * (strikes + 1) / 2);
}

/// The brick that lies most nearly ahead.
int quarryOf(const Game &game, const Ball &ball)
{
    int quarry = -1;
    double best = 0.75; // A cosine.
    for (const int brick : bricksInField(game)) {
        const Vec way = game.centreOf(brick) - ball.position;
        if (const double ahead = dot(way, ball.direction) / std::max(1.0, length(way)); ahead > best) {
            best = ahead;
            quarry = brick;
        }
    }
    return quarry;
}

void draw(Game &game, Ball &ball)
{
    Trip &trip = ball.trip;
    if (trip.seeking)
        trip.quarry = quarryOf(game, ball);
    trip.seeking = false;
    if (trip.quarry < 0 || game.square(trip.quarry).hitsLeft == 0)
        return;
    const Vec way = game.centreOf(trip.quarry) - ball.position;
    if (dot(way, ball.direction) <= 0)
        return;
    const Vec drawn =
        turnedToward(ball.direction, normalized(way), game.rules().drawBend * game.speedOf(ball) * secondsPerTick);
    if (std::abs(drawn.y) >= game.rules().leastSteepness)
        ball.direction = drawn;
}

/// It costs the multiplier, so it never pays to wait for one. They grow, so that no maze outlasts the player.
void spark(Game &game, const Ball &ball)
{
    Pace &pace = game.player().pace;
    game.rally.charged = false;
    if (bricksInField(game).empty())
        return;
    lowerMultiplier(game, 1);
    ++pace.sparks;
    leapLightning(game, ball.position,
                  std::max(std::min(1 + pace.sparks / 3, game.rules().finaleMost), nextStrike(game)));
    pace.strikes += int(inFinale(game));
}

} // namespace

bool bricksDraw(const Game &game)
{
    return inFinale(game) || (game.rules().drawAfter > 0 && ticksWithoutHit(game) >= game.rules().drawAfter &&
                              game.getsHelp() && goalOf(game) != Goal::Survive);
}

void keepPace(Game &game, int left)
{
    const Rules &rules = game.rules();
    Pace &pace = game.player().pace;
    Rally &rally = game.rally;
    if (left <= pace.bricks * rules.finaleShare && left <= rules.finaleMost && !inFinale(game) && game.getsHelp()) {
        pace.finaleBricks = left;
        rally.charged = false;
        game.events.push_back({Event::Kind::FinaleBegan, {field::width / 2, field::height / 2}});
    }
    if (std::ranges::all_of(rally.balls, &Ball::held)) { // Sitting on the ball is not crawling.
        rally.lastHit = std::min(rally.lastHit + 1, game.board().clock);
        return;
    }
    if (!bricksDraw(game))
        return;
    constexpr std::size_t mostDrawn = 4;
    for (Ball &ball : std::span(rally.balls).first(std::min(mostDrawn, rally.balls.size()))) {
        if (!ball.held() && !rally.pulling)
            draw(game, ball);
    }
    if (rally.charged && ticksWithoutHit(game) >= (inFinale(game) ? rules.finaleSparkAfter : rules.sparkAfter))
        spark(game, rally.balls.front());
}

void chargeStrike(Game &game, Vec at)
{
    if (game.rules().finaleStrikes == 0)
        return;
    if (inFinale(game) && !game.rally.charged)
        game.events.push_back({.kind = Event::Kind::Charged, .at = at, .index = game.player().pace.strikes});
    game.rally.charged = true;
}

void landStrike(Game &game, Vec at)
{
    if (!game.rally.charged || !inFinale(game))
        return;
    game.rally.charged = false;
    leapLightning(game, at, nextStrike(game));
    ++game.player().pace.strikes;
}
