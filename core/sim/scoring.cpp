#include "core/sim/scoring.h"

#include "core/sim/goals.h"

#include <utility>

namespace {

void noteBestMultiplier(Game &game)
{
    game.player().tally.bestMultiplier = std::max(game.player().tally.bestMultiplier, game.multiplier());
}

void setMultiplier(Game &game, int multiplier)
{
    game.rally.steps = std::clamp(multiplier, 1, game.rules().topMultiplier) - 1;
    game.rally.stepEnds = game.board().clock + game.rules().multiplierHold / game.multiplier();
}

void raiseMultiplier(Game &game, Vec at)
{
    setMultiplier(game, game.multiplier() + 1);
    noteBestMultiplier(game);
    game.events.push_back({.kind = Event::Kind::MultiplierRose, .at = at, .index = game.multiplier()});
}

void payFeat(Game &game, Feat feat, Vec at)
{
    game.events.push_back({.kind = Event::Kind::Feat,
                           .at = at,
                           .index = int(feat),
                           .points = payPoints(game, game.rules().featPoints[std::size_t(feat)] * game.multiplier())});
}

void judgeHit(Game &game, const Ball &ball, bool fromAbove)
{
    constexpr int plainCurve = ticksIn(0.06);
    const Trip &trip = ball.trip;
    const bool curved = trip.pulled >= plainCurve;
    const bool banked = trip.banked && trip.rebounds == 1;
    if (trip.hits == 1 && (trip.rebounds == 0 || curved || banked)) { // Any other first hit is luck.
        raiseMultiplier(game, ball.position);
        if (curved || banked)
            payFeat(game, curved ? Feat::Curve : Feat::Bank, ball.position);
    }
    if (fromAbove && trip.hitsFromAbove % std::max(1, game.rules().hitsBehindTheWall) == 0) {
        raiseMultiplier(game, ball.position);
        payFeat(game, Feat::BehindTheWall, ball.position);
    }
    if (trip.hits == 1 && trip.rebounds == 0 && leftToDo(game) == 0)
        payFeat(game, Feat::CleanFinish, ball.position);
}

} // namespace

int payPoints(Game &game, int points)
{
    const int scaled = int(std::int64_t(points) * game.rules().scorePercent / 100);
    game.player().score += scaled;
    if (game.hasPartner())
        game.player().shares[game.rally.scorer] += scaled;
    return scaled;
}

void noteHit(Game &game)
{
    const Rules &rules = game.rules();
    if (rules.topMultiplier == 1)
        return;
    Rally &rally = game.rally;
    if (rules.comboWindow > 0)
        rally.combo = game.board().clock - rally.lastHit > rules.comboWindow ? 1 : rally.combo + 1;
    rally.lastHit = game.board().clock;
    rally.pullLeft = std::min(rules.pullMeter, rally.pullLeft + rules.pullPerHit);
    noteBestMultiplier(game);
}

void lowerMultiplier(Game &game, int multiplier)
{
    if (multiplier >= game.multiplier())
        return;
    setMultiplier(game, multiplier);
    game.events.push_back({.kind = Event::Kind::MultiplierFell, .at = game.paddles[0].face(), .index = multiplier});
}

void coolMultiplier(Game &game)
{
    setMultiplier(game, game.multiplier() - 1);
}

void beginTrip(Game &game, Ball &ball)
{
    if (game.rules().earnedMultiplier)
        ball.trip = {.start = game.board().clock, .own = std::exchange(game.rally.steered, false)};
}

void noteReturn(Game &game, Ball &ball)
{
    if (!game.rules().earnedMultiplier)
        return;
    // With several balls, it is a miss only if none of them hit anything meanwhile.
    if (game.rally.lastHit <= ball.trip.start)
        lowerMultiplier(game, std::max(1, game.multiplier() - game.rules().missCost));
    // Only after a hit, or saves could be made for ever.
    const double tip = game.paddles[ball.owner].length / 2 + game.board().ballRadius();
    if (game.rally.steered && ball.trip.hits > 0 && std::abs(ball.offset) >= game.rules().narrowSave * tip)
        payFeat(game, Feat::NarrowSave, ball.position);
    beginTrip(game, ball);
}

void noteContact(Game &game, Ball &ball, const Hit &hit, bool harmed)
{
    Trip &trip = ball.trip;
    if (harmed) {
        const bool fromAbove = hit.what == Hit::What::Brick && hit.normal.y < -0.5;
        ++trip.hits;
        trip.hitsFromAbove += int(fromAbove);
        if (trip.own)
            judgeHit(game, ball, fromAbove);
    } else {
        ++trip.rebounds;
        trip.banked = hit.what == Hit::What::Wall && hit.normal.y == 0;
    }
    trip.pulled = 0;
    trip.seeking = true;
}

void payBonuses(Game &game)
{
    const Rules &rules = game.rules();
    Player &player = game.player();
    Tally &tally = player.tally;
    // In tens, as all points are on normal difficulty.
    const auto percentOfPoints = [points = double(player.score - tally.startScore)](double percent) {
        return std::int64_t(points * percent / 1000) * 10;
    };
    tally.timeBonus = percentOfPoints(double(rules.timeBonus) * rules.timeBonusHalves /
                                      std::max(1, rules.timeBonusHalves + player.board.clock));
    tally.flawlessBonus = tally.ballsLost == 0 ? percentOfPoints(rules.flawlessBonus) : 0;
    player.score += tally.timeBonus + tally.flawlessBonus;
    for (std::int64_t &share : player.shares)
        share += game.hasPartner() ? (tally.timeBonus + tally.flawlessBonus) / 2 : 0;
}
