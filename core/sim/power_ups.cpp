#include "core/sim/power_ups.h"

#include "core/sim/assists.h"
#include "core/sim/ball_rules.h"
#include "core/sim/brick_damage.h"
#include "core/sim/brick_rules.h"

#include <utility>

namespace {

bool mayFall(const Game &game, Drop drop)
{
    return drop != Drop::None && (kindOf(drop).worth != Worth::Bad || tuning::of(game.setup.difficulty).badDrops);
}

Drop drawByFrequency(Random &random)
{
    int total = 0;
    for (const DropKind &kind : dropKinds())
        total += kind.frequency;
    int ticket = random.below(total);
    return std::ranges::find_if(dropKinds(), [&](const DropKind &kind) { return (ticket -= kind.frequency) < 0; })->id;
}

Drop drawSurprise(Game &game)
{
    for (;;) {
        const Drop drop = dropKinds()[game.random.below(int(dropKinds().size()))].id;
        if (drop != Drop::Random && drop != Drop::NextLevel && mayFall(game, drop))
            return drop;
    }
}

void runFor(Game &game, Drop effect, int ticks)
{
    game.rally.effectEnds[std::size_t(effect)] = game.board().clock + std::min(ticks, tuning::longestEffect);
}

void startEffect(Game &game, const DropKind &effect)
{
    for (const DropKind &other : dropKinds()) {
        if (effect.rivals != Rivals::None && other.rivals == effect.rivals && other.id != effect.id)
            runFor(game, other.id, 0);
    }
    runFor(game, effect.id, ticksIn(effect.seconds) + (effect.id == Drop::Freeze ? 0 : game.ticksLeft(effect.id)));
}

void resizePaddle(Game &game, double change)
{
    Paddle &paddle = game.paddles[0];
    paddle.length = std::clamp(paddle.length + change, tuning::narrowestPaddle, tuning::widestPaddle);
    paddle.position = paddle.confined(paddle.position);
}

void addBall(Game &game)
{
    if (game.rally.balls.size() >= tuning::mostBalls)
        return;
    Ball ball{.speed = tuning::of(game.setup.difficulty).startSpeed};
    putOnPaddle(game, ball);
    launch(game, ball);
    game.rally.balls.push_back(ball);
}

void splitBalls(Game &game)
{
    std::vector<Ball> &balls = game.rally.balls;
    for (std::size_t i = 0, count = balls.size(); i < count && balls.size() < tuning::mostBalls; ++i) {
        Ball twin = balls[i];
        twin.hold = Ball::Hold::Free;
        // A mirror image, unless that would fly along with the original.
        const double slant = std::abs(twin.direction.x) > 0.25 ? -twin.direction.x : game.random.sign() * 0.6;
        const double varied = slant * game.random.between(0.7, 1);
        twin.direction = {varied, std::copysign(std::sqrt(1 - varied * varied), twin.direction.y)};
        balls.push_back(twin);
    }
}

void collectFalling(Game &game)
{
    for (const Capsule &capsule : std::exchange(game.rally.capsules, {})) {
        const bool good = kindOf(capsule.drop).worth == Worth::Good || capsule.drop == Drop::MoreTime;
        for (int i = 0; i < 2 && good && game.phase == Phase::Playing; ++i)
            applyDrop(game, capsule.drop);
    }
}

template <typename Applies>
void weakenBricks(Board &board, Applies applies, int hitsLeft)
{
    for (int square = 0; square < board.grid().size(); ++square) {
        if (applies(board[square]))
            setHitsLeft(board, square, hitsLeft);
    }
}

void spreadExplosives(Board &board)
{
    const Grid &grid = board.grid();
    const std::vector<Square> before = board.squares();
    grid.forEachCell([&](Cell centre) {
        if (before[grid.index(centre)].brick != Brick::Explosive)
            return;
        grid.forEachNeighbour(centre, Grid::Touching::ByEdge, [&](Cell cell) {
            if (const Square square = before[grid.index(cell)]; kindOf(square.brick).required())
                board.put(grid.index(cell), Square::fresh(Brick::Explosive, square.drop));
        });
    });
}

bool isDrawnToPaddle(const Game &game, Drop drop)
{
    const Worth worth = kindOf(drop).worth;
    return (worth == Worth::Good && game.running(Drop::Magnet)) ||
           (worth == Worth::Bad && drop != Drop::Dispel && game.running(Drop::BadMagnet));
}

} // namespace

void scatterDrops(Board &board, Random random)
{
    for (int square = 0; square < board.grid().size(); ++square) {
        if (Square content = board[square];
            kindOf(content.brick).required() && random.chance(tuning::randomDropShare)) {
            content.drop = drawByFrequency(random);
            board.put(square, content);
        }
    }
}

void releaseCapsule(Game &game, Drop drop, Vec at)
{
    if (mayFall(game, drop) && game.rally.capsules.size() < tuning::mostCapsules)
        game.rally.capsules.push_back({at, drop});
}

int payPoints(Game &game, int points)
{
    const int scaled = points * tuning::of(game.setup.difficulty).scorePercent / 100;
    game.player().score += scaled;
    return scaled;
}

void applyDrop(Game &game, Drop drop)
{
    const DropKind &kind = kindOf(drop == Drop::Random ? drawSurprise(game) : drop);
    game.events.push_back(
        {Event::Kind::Caught, game.paddles[0].face(), Brick::None, kind.id, 0, payPoints(game, kind.points)});
    if (kind.seconds > 0)
        startEffect(game, kind);

    switch (kind.id) {
    case Drop::Wide:
        return resizePaddle(game, tuning::paddleStep);
    case Drop::Narrow:
        return resizePaddle(game, -tuning::paddleStep);
    case Drop::Life:
        game.player().spareBalls = std::min(game.player().spareBalls + 1, tuning::mostSpareBalls);
        return;
    case Drop::Ball:
        return addBall(game);
    case Drop::Split:
        return splitBalls(game);
    case Drop::Joker:
        return collectFalling(game);
    case Drop::MoreTime:
        for (const DropKind &effect : dropKinds()) {
            if (game.running(effect.id))
                runFor(game, effect.id, game.ticksLeft(effect.id) + tuning::extraTime);
        }
        return;
    case Drop::Dispel:
        game.rally.effectEnds = {};
        return;
    case Drop::Reveal:
        return weakenBricks(
            game.board(), [](Square square) { return square.hidden(); }, kindOf(Brick::Invisible).hits - 1);
    case Drop::Soften:
        return weakenBricks(game.board(), [](Square square) { return square.hitsLeft > 1; }, 1);
    case Drop::Spread:
        return spreadExplosives(game.board());
    case Drop::NextLevel:
        return clearLevel(game);
    case Drop::Lightning:
        return strikeLightning(game);
    default:
        return; // Points, or a timed effect that the other rules look up.
    }
}

void moveCapsules(Game &game, double oldPaddlePosition)
{
    const Paddle &paddle = game.paddles[0];
    const Box reach = paddle.sweptFrom(oldPaddlePosition);
    const bool magnetic = game.running(Drop::Magnet) || game.running(Drop::BadMagnet);
    std::vector<Drop> caught;
    bool anyGone = false;
    for (Capsule &capsule : game.rally.capsules) {
        capsule.position.y += tuning::capsuleSpeed * secondsPerTick;
        if (magnetic && isDrawnToPaddle(game, capsule.drop)) {
            constexpr double step = tuning::magnetSpeed * secondsPerTick;
            capsule.position.x += std::clamp(paddle.position - capsule.position.x, -step, step);
        }
        const Box box = Box::around(capsule.position, tuning::capsuleHalfSize);
        if (box.bottom < reach.top)
            continue;
        if (reach.overlaps(box) && !game.paddleVanished())
            caught.push_back(std::exchange(capsule.drop, Drop::None));
        else if (box.top > field::height)
            capsule.drop = Drop::None;
        anyGone = anyGone || capsule.drop == Drop::None;
    }
    if (anyGone)
        std::erase_if(game.rally.capsules, [](const Capsule &capsule) { return capsule.drop == Drop::None; });
    for (const Drop drop : caught) {
        if (game.phase == Phase::Playing)
            applyDrop(game, drop);
    }
}

void moveShots(Game &game)
{
    constexpr double shotRadius = 1.5;
    constexpr double step = tuning::shotSpeed * secondsPerTick;
    Rally &rally = game.rally;
    if (game.firing && game.running(Drop::Gun) && game.board().clock >= rally.nextShot) {
        rally.nextShot = game.board().clock + tuning::reload;
        rally.shots.push_back(game.paddles[0].face());
        game.events.push_back({Event::Kind::Shot, rally.shots.back()});
    }
    for (Vec &shot : rally.shots) {
        const auto contact = game.board().firstContact({shot, {0, -1}, step, shotRadius});
        if (contact)
            strikeBrick(game, contact->square);
        shot.y = contact ? -1 : shot.y - step;
    }
    std::erase_if(rally.shots, [](Vec shot) { return shot.y < 0; });
}
