#include "core/sim/power_ups.h"

#include "core/sim/assists.h"
#include "core/sim/ball_rules.h"
#include "core/sim/brick_damage.h"
#include "core/sim/brick_rules.h"
#include "core/sim/scoring.h"
#include "core/sim/stage_rules.h"

#include <utility>

namespace {

bool mayFall(const Rules &rules, Drop drop)
{
    return rules.of(drop).exists && (rules.of(drop).worth != Worth::Bad || rules.badDrops);
}

Drop drawByFrequency(const Rules &rules, Random &random)
{
    int total = 0;
    for (const Drop drop : rules.dropPool)
        total += rules.of(drop).frequency;
    int ticket = random.below(total);
    const auto drawn =
        std::ranges::find_if(rules.dropPool, [&](Drop drop) { return (ticket -= rules.of(drop).frequency) < 0; });
    return drawn == rules.dropPool.end() ? Drop::None : *drawn;
}

Drop drawSurprise(Game &game)
{
    const std::vector<Drop> &pool = game.rules().dropPool;
    const auto fits = [&](Drop drop) {
        return drop != Drop::Random && drop != Drop::NextLevel && mayFall(game.rules(), drop);
    };
    while (std::ranges::any_of(pool, fits)) {
        if (const Drop drop = pool[game.random.below(int(pool.size()))]; fits(drop))
            return drop;
    }
    return Drop::None;
}

void startEffect(Game &game, Drop effect)
{
    const DropRule &rule = game.rules().of(effect);
    for (const Drop other : game.rules().dropPool) {
        if (rule.rivals != Rivals::None && game.rules().of(other).rivals == rule.rivals && other != effect)
            runFor(game, other, 0);
    }
    runFor(game, effect, rule.ticks + (effect == Drop::Freeze ? 0 : game.ticksLeft(effect)));
}

void resizePaddle(Game &game, double change)
{
    for (Paddle &paddle : game.paddles) {
        paddle.length = std::clamp(paddle.length + change, game.rules().narrowestPaddle, game.rules().widestPaddle);
        paddle.position = paddle.confined(paddle.position);
    }
}

void addBall(Game &game)
{
    if (int(game.rally.balls.size()) >= game.rules().mostBalls)
        return;
    Ball ball{.speed = game.rules().startSpeed, .owner = game.rally.scorer};
    putOnPaddle(game, ball);
    launch(game, ball);
    game.rally.balls.push_back(ball);
}

void splitBalls(Game &game)
{
    for (std::size_t i = 0, count = game.rally.balls.size(); i < count; ++i)
        addTwin(game, game.rally.balls[i]);
}

void collectFalling(Game &game)
{
    for (const Capsule &capsule : std::exchange(game.rally.capsules, {})) {
        const bool good = game.rules().of(capsule.drop).worth == Worth::Good || capsule.drop == Drop::MoreTime;
        for (int i = 0; i < 2 && good && game.phase == Phase::Playing; ++i)
            applyDrop(game, capsule.drop);
    }
}

template <typename Applies>
void weakenBricks(Game &game, Applies applies, int hitsLeft)
{
    game.forEachBoard([&](const Board &board, int first) {
        for (int square = 0; square < board.grid().size(); ++square) {
            if (applies(board[square]))
                setHitsLeft(game, first + square, hitsLeft);
        }
    });
}

void spreadExplosives(const Rules &rules, Board &board)
{
    const Grid &grid = board.grid();
    const std::vector<Square> before = board.squares();
    grid.forEachCell([&](Cell centre) {
        if (before[grid.index(centre)].brick != Brick::Explosive)
            return;
        grid.forEachNeighbour(centre, Grid::Touching::ByEdge, [&](Cell cell) {
            if (const Square square = before[grid.index(cell)]; kindOf(square.brick).required())
                board.put(grid.index(cell), Square::fresh(rules, Brick::Explosive, square.drop, square.mark));
        });
    });
}

bool isDrawnToPaddle(const Game &game, Drop drop)
{
    const Worth worth = game.rules().of(drop).worth;
    return (worth == Worth::Good && game.running(Drop::Magnet)) ||
           (worth == Worth::Bad && drop != Drop::Dispel && game.running(Drop::BadMagnet));
}

} // namespace

void scatterDrops(const Rules &rules, Board &board, Random &random)
{
    for (int square = 0; square < board.grid().size(); ++square) {
        if (Square content = board[square];
            kindOf(content.brick).required() && content.drop == Drop::None && random.chance(rules.randomDropShare)) {
            content.drop = drawByFrequency(rules, random);
            board.put(square, content);
        }
    }
}

void addTwin(Game &game, Ball twin)
{
    if (int(game.rally.balls.size()) >= game.rules().mostBalls)
        return;
    twin.hold = Ball::Hold::Free;
    // A mirror image, unless that would fly along with the original.
    const double slant = std::abs(twin.direction.x) > 0.25 ? -twin.direction.x : game.random.sign() * 0.6;
    const double varied = slant * game.random.between(0.7, 1);
    twin.direction = {varied, std::copysign(std::sqrt(1 - varied * varied), twin.direction.y)};
    game.rally.balls.push_back(twin);
}

void fireShot(Game &game, Vec from)
{
    game.rally.shots.push_back(from);
    game.events.push_back({Event::Kind::Shot, from});
}

void runFor(Game &game, Drop effect, int ticks)
{
    game.rally.effectEnds[std::size_t(effect)] = game.board().clock + std::min(ticks, game.rules().longestEffect);
}

void releaseCapsule(Game &game, Drop drop, Vec at)
{
    if (mayFall(game.rules(), drop) && int(game.rally.capsules.size()) < game.rules().mostCapsules)
        game.rally.capsules.push_back({Box{0, 0, field::width, field::height}.nearestTo(at), drop});
}

void applyDrop(Game &game, Drop drop)
{
    drop = drop == Drop::Random ? drawSurprise(game) : drop;
    const DropRule &rule = game.rules().of(drop);
    game.events.push_back({Event::Kind::Caught, game.paddles[game.rally.scorer].face(), Brick::None, drop, 0,
                           payPoints(game, rule.points)});
    if (rule.ticks > 0)
        startEffect(game, drop);

    switch (drop) {
    case Drop::Wide:
        return resizePaddle(game, game.rules().paddleStep);
    case Drop::Narrow:
        return resizePaddle(game, -game.rules().paddleStep);
    case Drop::Life:
        game.player().spareBalls = std::min(game.player().spareBalls + 1, game.rules().mostSpareBalls);
        return;
    case Drop::Ball:
        return addBall(game);
    case Drop::Split:
        return splitBalls(game);
    case Drop::Joker:
        return collectFalling(game);
    case Drop::MoreTime:
        for (const Drop effect : game.rules().dropPool) {
            if (game.running(effect))
                runFor(game, effect, game.ticksLeft(effect) + game.rules().extraTime);
        }
        return;
    case Drop::Dispel:
        game.rally.effectEnds = {};
        return;
    case Drop::Reveal:
        return weakenBricks(
            game, [](Square square) { return square.hidden; }, std::max(1, game.rules().of(Brick::Invisible).hits - 1));
    case Drop::Soften:
        return weakenBricks(game, [](Square square) { return square.hitsLeft > 1; }, 1);
    case Drop::Spread:
        return game.forEachBoard(
            [&](const Board &, int first) { spreadExplosives(game.rules(), game.boardWith(first)); });
    case Drop::NextLevel:
        return clearLevel(game);
    case Drop::Lightning:
        return strikeLightning(game);
    default:
        return; // Points, or a timed effect that the other rules look up.
    }
}

void moveCapsules(Game &game, const PaddlePlaces &before)
{
    const bool magnetic = game.running(Drop::Magnet) || game.running(Drop::BadMagnet);
    std::vector<std::pair<Drop, int>> caught;
    bool anyGone = false;
    for (Capsule &capsule : game.rally.capsules) {
        capsule.position.y += game.rules().capsuleSpeed * secondsPerTick;
        if (magnetic && isDrawnToPaddle(game, capsule.drop)) {
            const double step = game.rules().magnetSpeed * secondsPerTick;
            capsule.position.x +=
                std::clamp(game.paddleNearest(capsule.position).position - capsule.position.x, -step, step);
        }
        const Box box = Box::around(capsule.position, Capsule::halfSize);
        if (box.bottom < field::paddleTop)
            continue;
        for (int i = 0; i < int(game.paddles.size()) && capsule.drop != Drop::None; ++i) {
            if (game.paddles[i].sweptFrom(before[i]).overlaps(box) && !game.paddleVanished())
                caught.emplace_back(std::exchange(capsule.drop, Drop::None), i);
        }
        if (box.top > field::height)
            capsule.drop = Drop::None;
        anyGone = anyGone || capsule.drop == Drop::None;
    }
    if (anyGone)
        std::erase_if(game.rally.capsules, [](const Capsule &capsule) { return capsule.drop == Drop::None; });
    for (const auto &[drop, catcher] : caught) {
        game.rally.scorer = catcher;
        if (game.phase == Phase::Playing)
            applyDrop(game, drop);
    }
}

void moveShots(Game &game)
{
    constexpr double shotRadius = 1.5;
    const double step = game.rules().shotSpeed * secondsPerTick;
    Rally &rally = game.rally;
    if (game.firing && game.running(Drop::Gun) && game.board().clock >= rally.nextShot) {
        rally.nextShot = game.board().clock + game.rules().reload;
        for (const Paddle &paddle : game.paddles)
            fireShot(game, paddle.face());
    }
    Arena arena = game.arena();
    arena.paddles = {};
    arena.walls = Box::around({}, {Arena::open, Arena::open});
    for (Vec &shot : rally.shots) {
        const std::optional<Hit> hit = firstHit(arena, {shot, {0, -1}, step, shotRadius});
        const bool stopped =
            hit && (hit->what != Hit::What::Object || game.stage().script->object(hit->index).part != Part::Portal);
        if (stopped && hit->what == Hit::What::Brick)
            strikeBrick(game, hit->index);
        else if (stopped && hit->what == Hit::What::Foe)
            strikeFoe(game, hit->index);
        else if (stopped)
            strikeObject(game, hit->index);
        shot.y = stopped ? -1 : shot.y - step;
    }
    std::erase_if(rally.shots, [](Vec shot) { return shot.y < 0; });
}
