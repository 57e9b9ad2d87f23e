#include "core/sim/stage_rules.h"

#include "core/sim/brick_damage.h"
#include "core/sim/foes.h"
#include "core/sim/scoring.h"
#include "core/sim/stage_contacts.h"
#include "core/sim/stage_motion.h"

#include <utility>

namespace {

/// What is solid waits to come until no ball is in its place.
void comeAndGo(Game &game)
{
    Stage &stage = game.stage();
    for (int i = 0; i < int(stage.actors.size()); ++i) {
        Actor &actor = stage.actors[i];
        const Object &object = stage.script->object(i);
        const bool wanted =
            object.isIn(stage.phase()) && (actor.openUntil <= game.board().clock || object.part == Part::Switch);
        const auto isInTheWay = [&](const Ball &ball) {
            return overlapsObject(stage, i, stage.poses[i], ball.position, game.board().ballRadius());
        };
        actor.present = wanted && (actor.present || !kindOf(object.part).solid ||
                                   std::ranges::none_of(game.rally.balls, isInTheWay));
    }
}

void press(Game &game, int index)
{
    Stage &stage = game.stage();
    const Object &button = stage.script->object(index);
    const int until =
        button.openSeconds > 0 ? game.board().clock + std::max(1, ticksIn(button.openSeconds)) : Actor::forGood;
    for (int i = 0; i < int(stage.actors.size()); ++i) {
        if (i == index || (!button.opens.isEmpty() && stage.script->object(i).name == button.opens &&
                           stage.script->object(i).part != Part::Core))
            stage.actors[i].openUntil = std::max(stage.actors[i].openUntil, until);
    }
}

void remove(Actor &actor)
{
    actor.present = false;
    actor.openUntil = Actor::forGood;
}

/// So that every boss can fall, a core whose phases are over counts as beaten, and a phase with no core to hit ends.
void settlePhase(Game &game, Vec at)
{
    Stage &stage = game.stage();
    const QList<double> &shares = stage.script->phaseShares;
    while (true) {
        bool exposed = false;
        for (std::size_t i = 0; i < stage.actors.size(); ++i) {
            int &health = stage.actors[i].health;
            health = health > 0 && stage.remains(i) ? health : 0;
            exposed = exposed || (health > 0 && stage.script->object(i).isIn(stage.phase()));
        }
        if (stage.phase() >= shares.size() ||
            (exposed && stage.bossHealth() > shares[stage.phase()] * stage.script->bossHealth))
            return;
        stage.phaseStarts.push_back(game.board().clock);
        game.events.push_back({.kind = Event::Kind::PhaseBegan, .at = at, .index = stage.phase()});
    }
}

bool harmCore(Game &game, int index, int harm)
{
    Stage &stage = game.stage();
    Actor &core = stage.actors[index];
    const int clock = game.board().clock;
    if (core.health == 0 || (core.lastHit > 0 && clock <= core.lastHit + game.rules().recovery))
        return false;
    core.lastHit = clock;
    core.health = std::max(0, core.health - harm);
    if (core.health == 0)
        remove(core);
    noteHit(game);
    game.events.push_back({.kind = Event::Kind::CoreHit,
                           .at = stage.poses[index].at,
                           .index = index,
                           .points = payPoints(game, game.rules().corePoints * game.multiplier())});
    settlePhase(game, stage.poses[index].at);
    return true;
}

} // namespace

void advanceStage(Game &game)
{
    if (game.board().clock == 1)
        settlePhase(game, {field::width / 2, field::brickAreaHeight / 2});
    comeAndGo(game);
    moveObjects(game);
    advanceFoes(game);
}

bool strikeObject(Game &game, int object, int harm)
{
    Stage &stage = game.stage();
    Event event{.kind = Event::Kind::Bumped, .at = stage.poses[object].at, .index = object};
    bool progress = false;
    switch (stage.script->object(object).part) {
    case Part::Core:
        progress = harmCore(game, object, harm);
        if (progress)
            noteProgress(game);
        return progress;
    case Part::Switch:
        progress = stage.actors[object].openUntil == 0;
        press(game, object);
        event.kind = Event::Kind::Switched;
        break;
    case Part::Gem:
        progress = true;
        remove(stage.actors[object]);
        ++stage.gems;
        event.kind = Event::Kind::GemTaken;
        event.points = payPoints(game, game.rules().gemPoints);
        break;
    case Part::Portal:
        return false;
    default:
        break;
    }
    if (progress)
        noteProgress(game);
    stage.actors[object].lastHit = game.board().clock;
    game.events.push_back(event);
    return progress;
}

void strikeFoe(Game &game, int index)
{
    Foe &foe = game.rally.foes[index];
    foe.lastHit = game.board().clock;
    Event event{.kind = --foe.hitsLeft > 0 ? Event::Kind::FoeHit : Event::Kind::FoeBeaten,
                .at = foe.position,
                .index = int(foe.kind)};
    if (foe.hitsLeft == 0 && game.stage().enemiesBeaten < game.rules().paidEnemies) {
        ++game.stage().enemiesBeaten;
        noteHit(game);
        event.points = payPoints(game, game.rules().enemies[std::size_t(foe.kind)].points * game.multiplier());
    }
    game.events.push_back(event);
}

void blastStage(Game &game, Vec at, double radius)
{
    const Stage &stage = game.stage();
    for (int i = 0; i < int(stage.actors.size()); ++i) {
        if (stage.actors[i].present && stage.actors[i].health > 0 &&
            overlapsObject(stage, i, stage.poses[i], at, radius))
            strikeObject(game, i, 2);
    }
    for (int i = 0; i < int(game.rally.foes.size()); ++i) {
        if (const Foe &foe = game.rally.foes[i];
            foe.hitsLeft > 0 && length(foe.position - at) < radius + kindOf(foe.kind).radius)
            strikeFoe(game, i);
    }
}

Vec pullAt(const StageView &view, Vec place)
{
    Vec pull;
    for (int i = 0; i < int(view.poses.size()); ++i) {
        const Object &object = view.stage.script->object(i);
        const Pose &pose = view.poses[i];
        if ((object.part != Part::Wind && object.part != Part::Well) || !view.stage.actors[i].present ||
            !overlapsObject(view.stage, i, pose, place, contactGap))
            continue;
        constexpr double calmMiddle = 8;
        const Vec inward = pose.at - place;
        pull = pull + (object.part == Part::Wind ? pose.axis : inward * (1 / std::max(calmMiddle, length(inward)))) *
                          object.strength;
    }
    return pull;
}

Vec bent(const Rules &rules, Vec direction, double speed, Vec pull, double seconds)
{
    const Vec velocity = direction * speed + pull * seconds;
    if (pull == Vec() || velocity == Vec())
        return direction;
    direction = normalized(velocity);
    const double least = rules.leastSteepness;
    if (std::abs(direction.y) >= least)
        return direction;
    // It may not fly flat, so a pull that is mostly upright tips it over at once.
    const double way = std::abs(pull.y) > std::abs(pull.x) ? pull.y : direction.y;
    return {std::copysign(std::sqrt(1 - least * least), direction.x), std::copysign(least, way)};
}

void crossFields(Game &game, Ball &ball)
{
    const Stage &stage = game.stage();
    if (ball.passing >= 0 &&
        !overlapsObject(stage, ball.passing, stage.poses[ball.passing], ball.position, game.board().ballRadius() + 1))
        ball.passing = -1;
    const Vec pull = pullAt({stage, stage.poses, stage.posesBefore, game.rally.foes}, ball.position);
    const Vec before =
        std::exchange(ball.direction, bent(game.rules(), ball.direction, game.speedOf(ball), pull, secondsPerTick));
    if (before.y * ball.direction.y < 0) // It may be kept in the air for ever.
        ball.idleTicks = std::max(1, ball.idleTicks);
}
