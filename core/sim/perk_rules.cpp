#include "core/sim/perk_rules.h"

#include "core/sim/lightning.h"
#include "core/sim/power_ups.h"
#include "core/sim/pull.h"
#include "core/sim/scoring.h"
#include "core/sim/stage_rules.h"

namespace {

Trigger triggerOf(const Game &game, const Event &event)
{
    using Kind = Event::Kind;
    constexpr std::pair<Kind, Trigger> triggers[] = {
        {Kind::PaddleHit, Trigger::Return},    {Kind::BrickBroken, Trigger::Brick},   {Kind::BrickHit, Trigger::Dent},
        {Kind::CoreHit, Trigger::Dent},        {Kind::WallHit, Trigger::Wall},        {Kind::Blast, Trigger::Blast},
        {Kind::Caught, Trigger::Catch},        {Kind::BallLost, Trigger::BallLost},   {Kind::Feat, Trigger::Feat},
        {Kind::MultiplierRose, Trigger::Rise}, {Kind::MultiplierFell, Trigger::Fall}, {Kind::Shot, Trigger::Shot}};
    if (event.kind == Kind::Served && game.phaseTicks == 0 &&
        &event == &*std::ranges::find(game.events, Kind::Served, &Event::kind))
        return Trigger::Serve;
    const auto *found = std::ranges::find(triggers, event.kind, &std::pair<Kind, Trigger>::first);
    return found == std::end(triggers) ? Trigger::Never : found->second;
}

Ball *freeBallNearest(Game &game, Vec at)
{
    const auto ball = std::ranges::min_element(game.rally.balls, {},
                                               [&](const Ball &b) { return b.held() ? 1e9 : length(b.position - at); });
    return ball == game.rally.balls.end() || ball->held() ? nullptr : &*ball;
}

/// Breaks all bricks, and hits all cores, that lie on a line across or down the field.
void cut(Game &game, Vec through, Vec across, int width)
{
    const auto isOnLine = [&](Vec point, double size) {
        return std::abs(dot(point - through, across)) <= 10 * width + size;
    };
    const Vec from = across * dot(through, across);
    game.events.push_back({.kind = Event::Kind::Arc,
                           .at = from + Vec{across.y * field::width, across.x * field::paddleTop},
                           .from = from});
    game.forEachBoard([&](const Board &board, int first) {
        for (int square = 0; square < board.grid().size(); ++square) {
            if (board[square].hitsLeft > 0 && isOnLine(game.centreOf(first + square), 0))
                breakBrick(game, first + square);
        }
    });
    const Stage &stage = game.stage();
    for (int i = 0; i < int(stage.actors.size()); ++i) {
        if (stage.actors[i].present && stage.actors[i].health > 0 &&
            isOnLine(stage.poses[i].at, stage.script->object(i).size / 2))
            strikeObject(game, i);
    }
}

/// So that a build of lightning is not idle once a boss has lost its bricks.
void shockCore(Game &game, Vec from)
{
    const Stage &stage = game.stage();
    const auto core =
        std::ranges::find_if(stage.actors, [](const Actor &actor) { return actor.present && actor.health > 0; });
    if (core == stage.actors.end())
        return;
    const int index = int(core - stage.actors.begin());
    game.events.push_back({.kind = Event::Kind::Arc, .at = stage.poses[index].at, .from = from});
    strikeObject(game, index);
}

void layMines(Game &game, int count)
{
    std::vector<int> bricks = bricksInField(game);
    std::erase_if(bricks, [&](int brick) { return game.square(brick).brick == Brick::Explosive; });
    for (; count > 0 && !bricks.empty(); --count) {
        const auto chosen = bricks.begin() + game.random.below(int(bricks.size()));
        const Square old = game.square(*chosen);
        game.boardWith(*chosen).put(Stage::squareOf(*chosen),
                                    Square::fresh(game.rules(), Brick::Explosive, old.drop, old.mark));
        game.events.push_back({Event::Kind::BrickLaid, game.centreOf(*chosen), Brick::Explosive, Drop::None, *chosen});
        bricks.erase(chosen);
    }
}

void grant(Game &game, Drop drop, int amount)
{
    if (game.rules().of(drop).ticks > 0) {
        runFor(game, drop, game.ticksLeft(drop) + ticksIn(amount));
        return;
    }
    for (int i = 0; i < amount && game.phase == Phase::Playing; ++i)
        applyDrop(game, drop);
}

void fireVolley(Game &game, Vec near, int shots)
{
    const Vec face = game.paddleNearest(near).face();
    for (int i = 0; i < shots; ++i)
        fireShot(game, {std::clamp(face.x + (i - (shots - 1) / 2.0) * 22, 2.0, field::width - 2), face.y});
}

void act(Game &game, const Perk &perk, Vec at, int amount)
{
    std::vector<int> bricks = bricksInField(game);
    const bool bare = bricks.empty();
    const Vec nearestBrick = bare ? at : game.centreOf(takeNearest(game, bricks, at));
    switch (perk.does) {
    case Effect::Grant:
        return grant(game, perk.drop, amount);
    case Effect::Capsule:
        for (int i = 0; i < amount; ++i)
            releaseCapsule(game, perk.drop, {at.x + 34 * i, std::min(at.y, 300.0)});
        return;
    case Effect::Blast:
    case Effect::Arc:
        return bare ? shockCore(game, at) : leapLightning(game, at, amount, perk.does == Effect::Blast);
    case Effect::Mine:
        return layMines(game, amount);
    case Effect::Twin:
        for (int i = 0; i < amount && freeBallNearest(game, at); ++i)
            addTwin(game, *freeBallNearest(game, at));
        return;
    case Effect::Row:
        return cut(game, nearestBrick, {0, 1}, amount);
    case Effect::Column:
        return cut(game, at, {1, 0}, amount);
    case Effect::Volley:
        return fireVolley(game, at, amount);
    case Effect::Home:
        if (Ball *ball = freeBallNearest(game, at); ball && !bare && ball->position != nearestBrick)
            ball->direction = releasedDirection(game.rules(), normalized(nearestBrick - ball->position));
        return;
    case Effect::Refill:
        game.rally.pullLeft = game.rules().pullMeter;
        return;
    case Effect::Points:
        payPoints(game, amount * game.multiplier());
        return;
    case Effect::Nothing:
        return;
    }
}

void note(Game &game, Trigger trigger, Vec at)
{
    constexpr int mostCounted = 1 << 30;
    int &count = game.build.counts[int(trigger)];
    count = std::min(count + 1, mostCounted);
    const Rules &rules = game.rules();
    for (Build::Held &held : game.build.held) {
        const Perk &perk = rules.perks[held.perk];
        if (perk.on != trigger || game.phase != Phase::Playing)
            continue;
        held.charge = std::min(held.charge + held.stacks * (kinOf(game, perk.family) >= rules.kin ? 2 : 1),
                               mostPower * perk.every);
        if (held.charge < perk.every || (held.actedAt > 0 && game.tick < held.actedAt + rules.perkRest))
            continue;
        const int power = held.charge / perk.every;
        held.charge %= perk.every;
        held.actedAt = game.tick;
        game.events.push_back({.kind = Event::Kind::PerkActed, .at = at, .index = held.perk});
        act(game, perk, at, perk.amount * power);
    }
}

} // namespace

Rules rulesWithBuild(const Game &game)
{
    Rules rules = *game.setup.rules;
    std::array<int, int(Tweak::Reload) + 1> percents{};
    for (const Build::Held &held : game.build.held)
        percents[int(rules.perks.at(held.perk).tweak)] += rules.perks.at(held.perk).percent * held.stacks;
    const auto scale = [&](Tweak tweak, auto &value, int least, int most) {
        if (const int percent = percents[int(tweak)]; percent != 0)
            value = value * std::clamp(100 + percent, least, most) / 100;
    };
    scale(Tweak::Paddle, rules.paddle, 55, 200);
    rules.paddle = std::clamp(rules.paddle, 4 * field::ballRadius, field::height);
    scale(Tweak::Speed, rules.startSpeed, 60, 140);
    scale(Tweak::Speed, rules.topSpeed, 60, 140);
    scale(Tweak::PullMeter, rules.pullMeter, 10, 600);
    scale(Tweak::PullBend, rules.pullBend, 50, 300);
    scale(Tweak::Drops, rules.randomDropShare, 0, 400);
    scale(Tweak::CapsuleSpeed, rules.capsuleSpeed, 40, 200);
    scale(Tweak::Reload, rules.reload, 30, 200);
    return rules;
}

int kinOf(const Game &game, Family family)
{
    return int(std::ranges::count(game.build.held, family,
                                  [&](const Build::Held &held) { return game.setup.rules->perks[held.perk].family; }));
}

void actPerks(Game &game)
{
    const Rally &rally = game.rally;
    const int clock = game.board().clock;
    if (const auto flying = std::ranges::find_if_not(rally.balls, &Ball::held); flying != rally.balls.end()) {
        const Vec at = flying->position; // Time counts only while a ball flies, so sitting on it earns nothing.
        if (clock % ticksPerSecond == 0)
            note(game, Trigger::Second, at);
        if (rally.pulling && clock % (ticksPerSecond / 10) == 0)
            note(game, Trigger::Pulling, at);
    }
    // By index: acts add events.
    for (std::size_t i = 0; i < game.events.size(); ++i) {
        if (const Trigger trigger = triggerOf(game, game.events[i]); trigger != Trigger::Never)
            note(game, trigger, game.events[i].at);
    }
}
