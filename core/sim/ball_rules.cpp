#include "core/sim/ball_rules.h"

#include "core/sim/brick_damage.h"
#include "core/sim/finale.h"
#include "core/sim/scoring.h"
#include "core/sim/stage_rules.h"

namespace {

void changeSpeed(const Rules &rules, Ball &ball, double factor)
{
    if (rules.collisionsToTopSpeed == 0)
        return;
    const double gain = (rules.topSpeed - rules.startSpeed) / rules.collisionsToTopSpeed;
    ball.speed = std::clamp(ball.speed * factor + gain, rules.startSpeed * rules.slowestShare, rules.topSpeed);
}

Vec leavingSteeply(const Game &game, Vec direction, Vec normal)
{
    const Vec facing = game.paddles[0].facing();
    return steepened(direction, normal, {std::abs(facing.x), std::abs(facing.y)}, game.rules().leastSteepness);
}

void rebound(Game &game, Ball &ball, const Hit &hit, bool chaotic)
{
    const Vec normal = hit.normal;
    const Vec tangent{-normal.y, normal.x};
    if (hit.surface != Vec()) {
        ball = deflect(game, ball, hit);
        if (chaotic)
            ball.direction = leavingSteeply(
                game, normalized(ball.direction + normal * 0.5 + tangent * game.random.between(-1, 1)), normal);
    } else if (chaotic) {
        ball.direction = leavingSteeply(game, normalized(normal + tangent * game.random.between(-2, 2)), normal);
    } else if ((hit.what == Hit::What::Brick || hit.what == Hit::What::Object) &&
               ball.idleTicks > game.rules().orbitNudge) {
        // Every orbit has a brick or an object in it, so the field's walls stay true mirrors. Along the surface only,
        // so that the ball still leaves.
        const Vec nudged = reflected(ball.direction, normal) + tangent * game.random.between(-0.3, 0.3);
        ball.direction = leavingSteeply(game, normalized(nudged), normal);
    } else {
        ball = deflect(game, ball, hit);
    }
    changeSpeed(game.rules(), ball, 1);
}

void carry(const Game &game, Ball &ball)
{
    const Paddle &paddle = game.paddles[ball.owner];
    const double radius = game.board().ballRadius();
    const double room = paddle.length / 2 - radius;
    ball.offset = std::clamp(ball.offset, -room, room);
    ball.position = paddle.pointAt(ball.offset, radius + contactGap);
    ball.direction = returnDirection(game, paddle, ball.offset);
    ball.lastStep = {};
}

void returnFromPaddle(Game &game, Ball &ball, int owner)
{
    const Paddle &paddle = game.paddles[owner];
    ball.owner = game.rally.scorer = owner;
    const double withBall = ball.direction.x < 0 ? -paddle.velocity : paddle.velocity;
    changeSpeed(game.rules(), ball,
                1 + game.rules().paddlePush * std::clamp(withBall / game.rules().fullPushVelocity, -1.0, 1.0));
    ball.offset = paddle.offsetOf(ball.position);
    ball.direction = returnDirection(game, paddle, ball.offset);
    ball.idleTicks = 0;
    ++game.rally.returns;
    game.stage().shots += int(bool(game.stage().script));
    game.events.push_back({.kind = Event::Kind::PaddleHit, .at = ball.position, .index = owner});
    noteReturn(game, ball);
    chargeStrike(game, ball.position);
    if (game.running(Drop::Sticky)) {
        ball.hold = Ball::Hold::Glued;
        carry(game, ball);
    }
}

void hitBrick(Game &game, Ball &ball, const Hit &hit)
{
    const BrickKind &kind = kindOf(game.square(hit.index).brick);
    if (game.running(Drop::Energy) && kind.trait != BrickTrait::Wall) {
        breakBrick(game, hit.index);
        ball.idleTicks = 0;
        return;
    }
    rebound(game, ball, hit, kind.trait == BrickTrait::Chaotic || game.running(Drop::Chaos));
    if (game.running(Drop::Bomb) && kind.required())
        breakBrick(game, hit.index, Aftermath::Explode);
    else
        strikeBrick(game, hit.index, !game.running(Drop::Weak) || !game.random.chance(game.rules().weakMissShare));
    const bool lasting =
        kind.required() && (kind.trait != BrickTrait::Heals || game.square(hit.index).brick == Brick::None);
    ball.idleTicks = lasting ? 0 : std::max(1, ball.idleTicks);
}

void hitObject(Game &game, Ball &ball, const Hit &hit)
{
    const Part part = game.stage().script->object(hit.index).part;
    if (kindOf(part).solid)
        rebound(game, ball, hit, false);
    else
        ball = deflect(game, ball, hit);
    if (part == Part::Bumper)
        changeSpeed(game.rules(), ball, 1 + game.rules().bumperKick);
    if (hit.exit)
        game.events.push_back({.kind = Event::Kind::Teleported, .at = ball.position, .index = hit.index});
    const bool strong = game.running(Drop::Energy) || game.running(Drop::Bomb);
    ball.idleTicks = strikeObject(game, hit.index, strong ? 2 : 1) ? 0 : std::max(1, ball.idleTicks);
}

void shoveBall(Game &game, Ball &ball, const Arena &arena, const PaddlePlaces &before)
{
    for (int i = 0; i < int(arena.paddles.size()) && !ball.held(); ++i) {
        if (shoveClear(ball, arena.board.ballRadius(), arena.paddles[i], before[i]))
            returnFromPaddle(game, ball, i);
    }
}

void moveBall(Game &game, Ball &ball, const Arena &arena, const PaddlePlaces &before, bool pressed)
{
    if (ball.held()) {
        carry(game, ball);
        if (pressed || (ball.hold == Ball::Hold::Glued && !game.running(Drop::Sticky)))
            launch(game, ball);
        return;
    }
    shoveBall(game, ball, arena, before);
    if (arena.stage)
        crossFields(game, ball);
    fly(ball, game.speedOf(ball), arena, [&](const Hit &hit) { respond(game, ball, hit); });
    // A slow ball in open flight is not in an orbit, however long it takes.
    if (ball.idleTicks > 0)
        ++ball.idleTicks;
    if (ball.idleTicks >= game.rules().orbitRecall)
        putOnPaddle(game, ball);
}

} // namespace

Vec returnDirection(const Game &game, const Paddle &paddle, double offset)
{
    const double slant =
        game.rules().tipSlant * std::clamp(offset / (paddle.length / 2 + game.board().ballRadius()), -1.0, 1.0);
    return {slant, -std::sqrt(1 - slant * slant)};
}

double offsetForDirection(const Game &game, const Paddle &paddle, Vec direction)
{
    return direction.x / game.rules().tipSlant * (paddle.length / 2 + game.board().ballRadius());
}

Ball deflect(const Game &game, Ball ball, const Hit &hit)
{
    if (hit.what == Hit::What::Object && !kindOf(game.stage().script->object(hit.index).part).solid) {
        ball.position = hit.exit.value_or(ball.position);
        ball.passing = hit.index;
        return ball;
    }
    const Vec normal = hit.normal;
    Vec direction = reflected(ball.direction, normal);
    if (hit.surface != Vec()) {
        // It rebounds as seen from the face, and is dragged a little along it. It always leaves, even a face that
        // flees.
        const Rules &rules = game.rules();
        const double speed = game.speedOf(ball);
        const double toward = -dot(ball.direction, normal) * speed;
        const double push = dot(hit.surface, normal);
        const Vec along = ball.direction * speed + normal * toward + (hit.surface - normal * push) * rules.faceGrip;
        const Vec velocity = along + normal * std::max(toward + 2 * push, 0.2 * speed);
        direction = normalized(velocity);
        ball.speed = std::clamp(length(velocity), std::min(ball.speed, rules.startSpeed), rules.topSpeed);
    }
    ball.direction = leavingSteeply(game, direction, normal);
    return ball;
}

void respond(Game &game, Ball &ball, const Hit &hit)
{
    if (game.hasPartner())
        game.rally.scorer = ball.owner;
    if (hit.what == Hit::What::PaddleFace) {
        returnFromPaddle(game, ball, hit.index);
    } else if (hit.what == Hit::What::Brick) {
        hitBrick(game, ball, hit);
    } else if (hit.what == Hit::What::Object) {
        hitObject(game, ball, hit);
    } else if (hit.what == Hit::What::Foe) {
        if (!game.running(Drop::Energy))
            rebound(game, ball, hit, false);
        strikeFoe(game, hit.index);
    } else {
        const bool wall = hit.what == Hit::What::Wall;
        const bool floor = wall && hit.normal.y < 0;
        if (wall && hit.normal.y > 0 && game.stage().script)
            game.stage().reachedTop = true;
        if (floor) // This ball is not stuck.
            ball.idleTicks = 0;
        if (floor && !game.running(Drop::Floor))
            game.events.push_back({Event::Kind::Rescued, ball.position});
        rebound(game, ball, hit, wall && game.running(Drop::Chaos));
        game.events.push_back({Event::Kind::WallHit, ball.position});
    }
    if (hit.what == Hit::What::PaddleFace || !game.rules().earnedMultiplier)
        return;
    const bool harmed = (hit.what == Hit::What::Brick || hit.what == Hit::What::Object) && ball.idleTicks == 0;
    if (harmed && hit.what == Hit::What::Brick)
        landStrike(game, game.centreOf(hit.index));
    noteContact(game, ball, hit, harmed);
}

void putOnPaddle(Game &game, Ball &ball)
{
    const double side = game.random.sign();
    ball.hold = Ball::Hold::Waiting;
    ball.offset = side * game.random.between(0.08, 0.2) * game.paddles[ball.owner].length;
    ball.idleTicks = 0;
    ball.passing = -1;
    carry(game, ball);
}

void carryHeldBalls(Game &game)
{
    for (Ball &ball : game.rally.balls) {
        if (ball.held())
            carry(game, ball);
    }
}

void launch(Game &game, Ball &ball)
{
    ball.hold = Ball::Hold::Free;
    ball.idleTicks = 0;
    game.events.push_back({Event::Kind::Served, ball.position});
    game.rally.steered = game.rally.steered || ball.trip.own; // A glued ball was caught before it was served.
    beginTrip(game, ball);
    chargeStrike(game, ball.position);
}

void makeRoomForPaddles(Game &game)
{
    const Arena arena = game.arena();
    PaddlePlaces places{};
    for (std::size_t i = 0; i < arena.paddles.size(); ++i)
        places.at(i) = arena.paddles[i].position;
    for (Ball &ball : game.rally.balls)
        shoveBall(game, ball, arena, places);
}

void moveBalls(Game &game, const PaddlePlaces &before, bool pressed)
{
    const Arena arena = game.arena();
    const auto isOut = [limit = field::height + arena.board.ballRadius()](const Ball &ball) {
        return ball.position.y > limit;
    };
    bool anyOut = false;
    bool anyFree = false;
    for (Ball &ball : game.rally.balls) {
        moveBall(game, ball, arena, before, pressed);
        anyFree = anyFree || !ball.held();
        if (isOut(ball)) {
            anyOut = true;
            game.events.push_back({Event::Kind::BallLost, ball.position});
        }
    }
    if (anyOut)
        std::erase_if(game.rally.balls, isOut);
    if (!anyFree) // Sitting on the ball is not being stuck.
        ++game.rally.nextAssist;
}
