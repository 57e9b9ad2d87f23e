#include "core/sim/foes.h"

#include "core/sim/brick_damage.h"
#include "core/sim/power_ups.h"

namespace {

using Step = Foe::Step;

constexpr Box hoverSpace{24, 24, field::width - 24, 280};

const EnemyRule &ruleOf(const Game &game, Enemy kind)
{
    return game.rules().enemies[std::size_t(kind)];
}

void spawn(Game &game)
{
    Stage &stage = game.stage();
    const int clock = game.board().clock;
    for (int i = 0; i < int(stage.actors.size()); ++i) {
        Actor &actor = stage.actors[i];
        const Object &spawner = stage.script->object(i);
        if (spawner.part != Part::Spawner)
            continue;
        const EnemyRule &rule = ruleOf(game, spawner.enemy);
        const int most = kindOf(spawner.enemy).gait == Gait::Stand ? 1 : spawner.most;
        const Vec at = stage.poses[i].at;
        const bool able = actor.present && rule.hits > 0 && (spawner.count == 0 || actor.spawned < spawner.count) &&
                          Box{0, 0, field::width, field::laneTop}.contains(at);
        if (!able || std::ranges::count(game.rally.foes, i, &Foe::spawner) >= most ||
            game.rally.foes.size() >= mostFoes) {
            // So the next one never comes at the moment when there is room for it.
            actor.nextSpawn = std::max(actor.nextSpawn, clock + ticksIn(able ? spawner.every : 1));
        } else if (clock >= actor.nextSpawn) {
            game.rally.foes.push_back({.kind = spawner.enemy,
                                       .spawner = i,
                                       .position = at,
                                       .aim = at,
                                       .hitsLeft = rule.hits,
                                       .stepEnds = clock + rule.rest});
            actor.nextSpawn = clock + ticksIn(spawner.every);
            ++actor.spawned;
        }
    }
}

/// True once it is there.
bool flyToAim(Foe &foe, double speed)
{
    const Vec way = foe.aim - foe.position;
    const double step = speed * secondsPerTick;
    const bool arrives = length(way) <= step;
    foe.position = arrives ? foe.aim : foe.position + normalized(way) * step;
    return arrives;
}

void wander(Game &game, Foe &foe)
{
    const Gait gait = kindOf(foe.kind).gait;
    if (gait == Gait::Stand || !flyToAim(foe, ruleOf(game, foe.kind).speed))
        return;
    const double across = game.random.between(-110, 110);
    const double down = gait == Gait::Drift ? game.random.between(15, 60) : game.random.between(-50, 50);
    foe.aim = hoverSpace.nearestTo(foe.position + Vec{across, down});
    if (gait == Gait::Drift)
        foe.aim.y = foe.position.y + down;
}

Tile designedTile(const Game &game, int brick)
{
    const int object = Stage::objectOf(brick);
    const TileMap &tiles = object < 0 ? game.level() : game.stage().script->object(object).tiles;
    return tiles.at(game.boardWith(brick).grid().cell(Stage::squareOf(brick)));
}

/// The nearest brick that was broken, and that no other builder has chosen. Targets stay broken.
std::optional<int> nearestGap(const Game &game, const Foe &builder)
{
    std::optional<int> nearest;
    double least = 1e9;
    game.forEachBoard([&](const Board &board, int first) {
        for (int brick = first; brick < first + board.grid().size(); ++brick) {
            const Tile tile = designedTile(game, brick);
            if (game.square(brick).brick != Brick::None || !kindOf(tile.brick).required() ||
                tile.mark == TileMark::Target)
                continue;
            const auto hasChosen = [&](const Foe &other) {
                return other.step != Step::Resting && other.kind == builder.kind && other.brick == brick;
            };
            if (const double way = length(game.centreOf(brick) - builder.position);
                way < least && std::ranges::none_of(game.rally.foes, hasChosen)) {
                least = way;
                nearest = brick;
            }
        }
    });
    return nearest;
}

void enter(Game &game, Foe &foe, Step step)
{
    const EnemyRule &rule = ruleOf(game, foe.kind);
    foe.step = step;
    foe.stepEnds = game.board().clock + (step == Step::Warning ? rule.warning : rule.rest);
    if (step == Step::Warning)
        game.events.push_back({.kind = Event::Kind::FoeWarned, .at = foe.position, .index = int(foe.kind)});
}

void prepareAttack(Game &game, Foe &foe)
{
    if (kindOf(foe.kind).attack != Attack::Build) {
        foe.aim = game.paddleNearest(foe.position).face();
        enter(game, foe, Step::Warning);
        return;
    }
    const std::optional<int> gap =
        game.stage().bricksRebuilt < game.rules().rebuiltBricks ? nearestGap(game, foe) : std::nullopt;
    foe.brick = gap.value_or(0);
    enter(game, foe, gap ? Step::Approaching : Step::Resting);
}

void attack(Game &game, Foe &foe)
{
    const Attack attack = kindOf(foe.kind).attack;
    enter(game, foe, attack == Attack::Dive ? Step::Diving : Step::Resting);
    if (attack == Attack::Build) {
        const Tile tile = designedTile(game, foe.brick);
        if (game.square(foe.brick).brick == Brick::None && layBrick(game, foe.brick, tile.brick, tile.mark)) {
            ++game.stage().bricksRebuilt;
            game.events.push_back({Event::Kind::BrickLaid, foe.position, tile.brick, Drop::None, foe.brick});
        }
        return;
    }
    if (attack == Attack::Shoot && game.rally.bolts.size() < mostBolts && foe.aim.y > foe.position.y)
        game.rally.bolts.push_back({foe.position, normalized(foe.aim - foe.position)});
    game.events.push_back({.kind = Event::Kind::FoeFired, .at = foe.position, .index = int(foe.kind)});
}

bool touchesPaddle(const Game &game, Vec centre, double radius)
{
    return !game.paddleVanished() && std::ranges::any_of(game.paddles, [&](const Paddle &paddle) {
        return paddle.box().overlaps(centre, radius);
    });
}

void stun(Game &game)
{
    runFor(game, Drop::Freeze, std::max(game.ticksLeft(Drop::Freeze), game.rules().stun));
    game.events.push_back({Event::Kind::Stunned, game.paddles[0].face()});
}

void advanceFoe(Game &game, int index)
{
    Foe &foe = game.rally.foes[index];
    const EnemyKind &kind = kindOf(foe.kind);
    const bool due = game.board().clock >= foe.stepEnds;
    if (kind.gait == Gait::Stand)
        foe.position = game.stage().poses[foe.spawner].at;
    if (kind.attack == Attack::Build && foe.step != Step::Resting)
        foe.aim = game.centreOf(foe.brick);

    bool spent = kind.gait == Gait::Stand && !game.stage().actors[foe.spawner].present;
    switch (foe.step) {
    case Step::Resting:
        wander(game, foe);
        if (due && kind.attack != Attack::None)
            prepareAttack(game, foe);
        break;
    case Step::Approaching:
        if (const int group = Stage::objectOf(foe.brick);
            flyToAim(foe, ruleOf(game, foe.kind).speed + (group < 0 ? 0 : game.stage().script->dance[group].topSpeed)))
            enter(game, foe, Step::Warning);
        break;
    case Step::Warning:
        foe.position = kind.attack == Attack::Build ? foe.aim : foe.position;
        if (due)
            attack(game, foe);
        break;
    case Step::Diving:
        spent = flyToAim(foe, game.rules().attackSpeed);
        break;
    }
    if (touchesPaddle(game, foe.position, kind.radius)) {
        if (foe.step == Step::Diving)
            stun(game);
        spent = true;
    }
    if (spent)
        game.events.push_back({.kind = Event::Kind::FoeBeaten, .at = foe.position, .index = int(foe.kind)});
    if (spent || !Box{-kind.radius, -kind.radius, field::width + kind.radius, field::height + kind.radius}.contains(
                     foe.position))
        foe.hitsLeft = 0;
}

} // namespace

void advanceFoes(Game &game)
{
    Rally &rally = game.rally;
    spawn(game);
    for (int i = 0; i < int(rally.foes.size()); ++i) {
        if (rally.foes[i].hitsLeft > 0)
            advanceFoe(game, i);
    }
    std::erase_if(rally.foes, [](const Foe &foe) { return foe.hitsLeft == 0; });
    for (Bolt &bolt : rally.bolts)
        bolt.position = bolt.position + bolt.direction * (game.rules().attackSpeed * secondsPerTick);
    const auto lands = [&](const Bolt &bolt) { return touchesPaddle(game, bolt.position, Bolt::radius); };
    if (std::erase_if(rally.bolts, lands) > 0)
        stun(game);
    std::erase_if(rally.bolts, [](const Bolt &bolt) {
        return !Box{-20, -20, field::width + 20, field::height}.contains(bolt.position);
    });
}

std::vector<Danger> dangersOf(const Game &game)
{
    std::vector<Danger> dangers;
    const double speed = std::max(1.0, game.rules().attackSpeed);
    for (const Bolt &bolt : game.rally.bolts) {
        if (const double way = (field::paddleTop - bolt.position.y) / std::max(0.01, bolt.direction.y);
            way > -2 * Paddle::thickness)
            dangers.push_back({bolt.position.x + bolt.direction.x * way, way / speed});
    }
    for (const Foe &foe : game.rally.foes) {
        if (kindOf(foe.kind).attack == Attack::Build || foe.step == Step::Resting)
            continue;
        const double wait = foe.step == Step::Warning ? (foe.stepEnds - game.board().clock) * secondsPerTick : 0;
        dangers.push_back({foe.aim.x, wait + length(foe.aim - foe.position) / speed});
    }
    return dangers;
}
