#include "core/sim/brick_rules.h"

#include "core/sim/assists.h"
#include "core/sim/ball_rules.h"
#include "core/sim/brick_damage.h"
#include "core/sim/classic_rules.h"
#include "core/sim/finale.h"
#include "core/sim/goals.h"
#include "core/sim/perk_rules.h"
#include "core/sim/power_ups.h"
#include "core/sim/pull.h"
#include "core/sim/run_rules.h"
#include "core/sim/scoring.h"
#include "core/sim/stage_motion.h"
#include "core/sim/stage_rules.h"

namespace {

constexpr double partnersShare = 0.8; ///< Of a paddle's length.

/// With a spare row that bricks can grow into.
Layout brickLayout(const Level &level)
{
    Layout layout = Layout::onField(level.grid());
    ++layout.grid.rows;
    return layout;
}

void loadLevel(Game &game, Player &player)
{
    const Level &level = game.setup.pack->levels[player.level];
    setOutLevel(rulesWithBuild(game), level, player);
    player.tally = {.startScore = player.score};
    game.resolveRules();
    const Script *script = player.stage.script.get();
    const Rules &rules = script ? script->rules : *game.setup.rules;
    if (!rules.capsules || (level.placesDrops && (!script || script->settings.dropRate < 0)))
        return;
    Random random = Random::stream(game.setup.seed, player.level);
    scatterDrops(rules, player.board, random);
    for (Board &group : player.stage.boards)
        scatterDrops(rules, group, random);
}

void prepareServe(Game &game)
{
    game.resolveRules();
    const Rules &rules = game.rules();
    game.rally = {.nextAssist = game.board().clock + rules.assistAfter, .pullLeft = rules.pullMeter};
    if (rules.finaleStrikes > 0) {
        game.rally.lastHit = game.board().clock;
        if (game.board().clock == 0)
            game.player().pace = {.bricks = countsBricks(goalOf(game)) ? leftToDo(game) : 0};
    }
    game.enter(Phase::Serving);
    for (Paddle &paddle : game.paddles)
        paddle.length =
            game.hasPartner() ? std::max(rules.paddle * partnersShare, 4 * field::ballRadius) : rules.paddle;
    game.rally.scorer = (game.placeOf(game.player()) + game.player().tally.ballsLost) % int(game.paddles.size());
    game.rally.balls.push_back({.speed = rules.startSpeed, .owner = game.rally.scorer});
    putOnPaddle(game, game.rally.balls[0]);
    if (rules.milestones)
        applyMilestones(game);
    if (rules.randomServeY > 0)
        prepareRandomServe(game);
    for (Paddle &paddle : game.paddles)
        paddle.position = paddle.confined(paddle.position);
    carryHeldBalls(game);
    if (leftToDo(game) == 0)
        clearLevel(game);
}

void passTurn(Game &game)
{
    const int count = int(game.players.size());
    for (int step = 1; step <= count; ++step) {
        if (const int next = (game.turn + step) % count; !game.players[next].finished) {
            game.turn = next;
            prepareServe(game);
            return;
        }
    }
    game.rally = {};
    game.enter(Phase::Over);
    const bool won = std::ranges::any_of(game.players, &Player::won);
    game.events.push_back({won ? Event::Kind::Won : Event::Kind::Lost, {field::width / 2, field::height / 2}});
}

void endLevel(Game &game, Event::Kind how)
{
    game.rally = {};
    game.enter(Phase::Cleared);
    game.events.push_back({.kind = how, .at = {field::width / 2, field::height / 2}, .index = game.player().level});
    if (Player &player = game.player(); player.level + 1 == game.setup.pack->levels.size()) {
        player.finished = player.won = true;
        passTurn(game);
    }
}

void loseLife(Game &game)
{
    Player &player = game.player();
    if (player.stage.script && player.stage.script->settings.bonus) {
        player.tally.missed = true;
        endLevel(game, Event::Kind::GoalMissed);
        return;
    }
    ++player.tally.ballsLost;
    player.finished = player.spareBalls == 0;
    player.spareBalls = std::max(0, player.spareBalls - 1);
    passTurn(game);
}

/// A wall that has landed goes half way back up. When the time or the shots have run out, the level starts afresh.
void failGoal(Game &game, bool wallLanded)
{
    Player &player = game.player();
    if (!player.stage.script->settings.bonus) {
        game.events.push_back(
            {.kind = Event::Kind::GoalMissed, .at = {field::width / 2, field::height / 2}, .index = player.level});
        game.rally = {};
        if (wallLanded) {
            player.stage.descentHeld += (player.board.clock - player.stage.descentHeld + 1) / 2;
            player.stage.place(player.board.clock);
        } else if (player.spareBalls > 0) {
            const Tally tally = player.tally;
            player.score = tally.startScore;
            loadLevel(game, player);
            player.tally = tally;
        }
    }
    loseLife(game);
}

void startWithPowerUps(Game &game)
{
    ++game.stage().shots;
    for (const Drop drop : game.stage().script->settings.startWith) {
        // What could be gained anew by losing a ball is left out.
        if (game.rules().of(drop).points == 0 && drop != Drop::Life && drop != Drop::NextLevel && drop != Drop::Random)
            applyDrop(game, drop);
    }
}

void startLevel(Game &game, int level)
{
    Player &player = game.player();
    player.level = level;
    const Rules &rules = game.rules();
    player.spareBalls =
        std::max(player.spareBalls, std::min(rules.spareBalls, player.spareBalls + rules.ballsRegained));
    loadLevel(game, player);
    prepareServe(game);
}

/// With no ball left, a running chain may still clear the level, and a falling extra ball may be caught.
bool hasLastChance(const Game &game)
{
    bool burning = false;
    game.forEachBoard([&](const Board &board, int) { burning = burning || !board.fuses.empty(); });
    return burning || std::ranges::count(game.rally.capsules, Drop::Ball, &Capsule::drop) > 0;
}

void play(Game &game, const PaddlePlaces &before, bool pressed, bool pull)
{
    Board &board = game.board();
    ++board.clock;
    const Script *script = game.stage().script.get();
    if (script)
        advanceStage(game);
    if (!game.rally.capsules.empty())
        moveCapsules(game, before);
    if (game.phase != Phase::Playing)
        return;
    if (pull || game.rally.pulling)
        pullBalls(game, pull);
    moveBalls(game, before, pressed);
    if (game.running(Drop::Gun) || !game.rally.shots.empty())
        moveShots(game);
    if (script || !board.fuses.empty() || !board.heals.empty())
        runBrickTimers(game);

    if (!game.rules().perks.isEmpty()) {
        actPerks(game);
        makeRoomForPaddles(game);
    }

    if (game.rally.steps > 0 && board.clock >= game.rally.stepEnds)
        coolMultiplier(game);
    const auto left = [&] { return script ? leftToDo(game) : board.required(); };
    if (game.rules().finaleStrikes > 0 && left() > 0)
        keepPace(game, left());

    if (left() == 0)
        clearLevel(game);
    else if (script && (isPastLimit(game) || wallLands(game)))
        failGoal(game, !isPastLimit(game));
    else if (game.rally.balls.empty() && !hasLastChance(game))
        loseLife(game);
    else if (board.clock >= game.rally.nextAssist && game.getsHelp())
        dropAssist(game);
}

} // namespace

void setOutLevel(const Rules &rules, const Level &level, Player &player)
{
    player.board = boardOf(rules, level, brickLayout(level));
    player.stage = stageOf(rules, level);
}

void startBrickGame(Game &game)
{
    game.paddles = {Paddle{}};
    if (game.hasPartner())
        game.paddles = {{.position = field::width / 3}, {.position = 2 * field::width / 3}};
    game.players.assign(game.setup.players, {.spareBalls = game.rules().spareBalls, .level = game.setup.firstLevel});
    for (Player &player : game.players)
        loadLevel(game, player);
    game.mode().isRun ? beginRun(game) : prepareServe(game);
}

void clearLevel(Game &game)
{
    payBonuses(game);
    endLevel(game, Event::Kind::LevelCleared);
}

void advanceBrickGame(Game &game, const Input &input, bool pressed)
{
    if (game.phase == Phase::Choosing) {
        if (const std::optional<int> level = takeChoice(game, input.choice))
            startLevel(game, *level);
        return;
    }
    PaddlePlaces before{};
    for (std::size_t i = 0; i < game.paddles.size(); ++i) {
        Paddle &paddle = game.paddles[i];
        before[i] = paddle.position;
        paddle.moveTo(game.running(Drop::Freeze) ? before[i] : input.paddles[i].positionOr(before[i]));
        if (paddle.position != before[i] && game.rules().earnedMultiplier)
            game.rally.steered = true;
    }

    if (game.phase == Phase::Serving) {
        carryHeldBalls(game);
        if (!pressed)
            return;
        if (game.rules().randomServeY > 0)
            serveFromRandomPlace(game);
        game.enter(Phase::Playing);
        if (game.stage().script)
            startWithPowerUps(game);
    }
    if (game.phase == Phase::Playing)
        play(game, before, pressed, input.paddles[0].pull || (game.hasPartner() && input.paddles[1].pull));
    else if (game.phaseTicks >= (pressed ? game.rules().clearedSkippable : game.rules().clearedPause))
        game.mode().isRun ? offerPerks(game) : startLevel(game, game.player().level + 1);
}
