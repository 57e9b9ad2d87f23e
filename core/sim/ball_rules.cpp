#include "core/sim/ball_rules.h"

#include "core/sim/brick_damage.h"

namespace {

Vec leavingSteeply(Vec direction, Vec normal)
{
    return steepened(direction, normal, {0, 1}, tuning::leastSteepness);
}

void changeSpeed(Game &game, Ball &ball, double factor)
{
    if (game.setup.mode == Mode::Classic)
        return;
    const tuning::DifficultyRules &rules = tuning::of(game.setup.difficulty);
    const double gain = (rules.topSpeed - rules.startSpeed) / tuning::collisionsToTopSpeed;
    ball.speed = std::clamp(ball.speed * factor + gain, rules.startSpeed * tuning::slowestShare, rules.topSpeed);
}

void rebound(Game &game, Ball &ball, const Hit &hit, bool chaotic)
{
    const Vec normal = hit.normal;
    Vec direction = reflected(ball.direction, normal);
    const Vec tangent{-normal.y, normal.x};
    if (chaotic) {
        direction = normalized(normal + tangent * game.random.between(-2, 2));
    } else if (hit.what == Hit::What::Brick && ball.idleTicks > tuning::orbitNudge) {
        // Every orbit has a brick in it, so the field's walls stay true mirrors. Along the surface only, so that
        // the ball still leaves.
        direction = normalized(direction + tangent * game.random.between(-0.3, 0.3));
    }
    ball.direction = leavingSteeply(direction, normal);
    changeSpeed(game, ball, 1);
}

void carry(const Game &game, Ball &ball)
{
    const Paddle &paddle = game.paddles[0];
    const double radius = game.board().ballRadius();
    const double room = paddle.length / 2 - radius;
    ball.offset = std::clamp(ball.offset, -room, room);
    ball.position = paddle.pointAt(ball.offset, radius + contactGap);
    ball.direction = returnDirection(paddle, ball.offset, radius);
    ball.lastStep = {};
}

void returnFromPaddle(Game &game, Ball &ball)
{
    const Paddle &paddle = game.paddles[0];
    const double withBall = ball.direction.x < 0 ? -paddle.velocity : paddle.velocity;
    changeSpeed(game, ball, 1 + tuning::paddlePush * std::clamp(withBall / tuning::fullPushVelocity, -1.0, 1.0));
    ball.offset = paddle.offsetOf(ball.position);
    ball.direction = returnDirection(paddle, ball.offset, game.board().ballRadius());
    ball.idleTicks = 0;
    ++game.rally.returns;
    game.events.push_back({Event::Kind::PaddleHit, ball.position});
    if (game.running(Drop::Sticky)) {
        ball.hold = Ball::Hold::Glued;
        carry(game, ball);
    }
}

void hitBrick(Game &game, Ball &ball, const Hit &hit)
{
    const BrickKind &kind = kindOf(game.board()[hit.index].brick);
    if (game.running(Drop::Energy) && kind.trait != BrickTrait::Wall) {
        breakBrick(game, hit.index);
        ball.idleTicks = 0;
        return;
    }
    rebound(game, ball, hit, kind.trait == BrickTrait::Chaotic || game.running(Drop::Chaos));
    if (game.running(Drop::Bomb) && kind.required())
        breakBrick(game, hit.index, Aftermath::Explode);
    else
        strikeBrick(game, hit.index, !game.running(Drop::Weak) || !game.random.chance(tuning::weakMissShare));
    const bool lasting =
        kind.required() && (kind.trait != BrickTrait::Heals || game.board()[hit.index].brick == Brick::None);
    ball.idleTicks = lasting ? 0 : std::max(1, ball.idleTicks);
}

void respond(Game &game, Ball &ball, const Hit &hit)
{
    if (hit.what == Hit::What::PaddleFace) {
        returnFromPaddle(game, ball);
    } else if (hit.what == Hit::What::Brick) {
        hitBrick(game, ball, hit);
    } else {
        const bool wall = hit.what == Hit::What::Wall;
        const bool floor = wall && hit.normal.y < 0;
        if (floor) // This ball is not stuck.
            ball.idleTicks = 0;
        if (floor && !game.running(Drop::Floor))
            game.events.push_back({Event::Kind::Rescued, ball.position});
        rebound(game, ball, hit, wall && game.running(Drop::Chaos));
        game.events.push_back({Event::Kind::WallHit, ball.position});
    }
}

void moveBall(Game &game, Ball &ball, const Arena &arena, double oldPaddlePosition, bool pressed)
{
    if (ball.held()) {
        carry(game, ball);
        if (pressed || (ball.hold == Ball::Hold::Glued && !game.running(Drop::Sticky)))
            launch(game, ball);
        return;
    }
    if (!arena.paddles.empty() && shoveClear(ball, arena.board.ballRadius(), arena.paddles[0], oldPaddlePosition))
        returnFromPaddle(game, ball);
    fly(ball, game.speedOf(ball), arena, [&](const Hit &hit) { respond(game, ball, hit); });
    // A slow ball in open flight is not in an orbit, however long it takes.
    if (ball.idleTicks > 0)
        ++ball.idleTicks;
    if (ball.idleTicks >= tuning::orbitRecall)
        putOnPaddle(game, ball);
}

} // namespace

Vec returnDirection(const Paddle &paddle, double offset, double ballRadius)
{
    const double slant = tuning::tipSlant * std::clamp(offset / (paddle.length / 2 + ballRadius), -1.0, 1.0);
    return {slant, -std::sqrt(1 - slant * slant)};
}

double offsetForDirection(const Paddle &paddle, Vec direction, double ballRadius)
{
    return direction.x / tuning::tipSlant * (paddle.length / 2 + ballRadius);
}

Vec reboundDirection(Vec direction, Vec normal)
{
    return leavingSteeply(reflected(direction, normal), normal);
}

void putOnPaddle(Game &game, Ball &ball)
{
    const double side = game.random.sign();
    ball.hold = Ball::Hold::Waiting;
    ball.offset = side * game.random.between(0.08, 0.2) * game.paddles[0].length;
    ball.idleTicks = 0;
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
}

void moveBalls(Game &game, double oldPaddlePosition, bool pressed)
{
    const Arena arena = game.arena();
    const auto isOut = [limit = field::height + arena.board.ballRadius()](const Ball &ball) {
        return ball.position.y > limit;
    };
    bool anyOut = false;
    bool anyFree = false;
    for (Ball &ball : game.rally.balls) {
        moveBall(game, ball, arena, oldPaddlePosition, pressed);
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
