#include "core/sim/brick_rules.h"

#include "core/sim/assists.h"
#include "core/sim/ball_rules.h"
#include "core/sim/brick_damage.h"
#include "core/sim/classic_rules.h"
#include "core/sim/power_ups.h"

namespace {

void loadLevel(Game &game, Player &player)
{
    const Level &level = game.setup.pack->levels[player.level];
    player.board = boardOf(game.rules(), level, brickLayout(level));
    player.tally = {.startScore = player.score};
    if (!level.placesDrops && game.rules().capsules)
        scatterDrops(game.rules(), player.board, Random::stream(game.setup.seed, player.level));
}

void prepareServe(Game &game)
{
    const Rules &rules = game.rules();
    game.rally = {.nextAssist = game.board().clock + game.rules().assistAfter};
    game.enter(Phase::Serving);
    Paddle &paddle = game.paddles[0];
    paddle.length = rules.paddle;
    game.rally.balls.push_back({.speed = rules.startSpeed});
    putOnPaddle(game, game.rally.balls[0]);
    if (rules.milestones)
        applyMilestones(game);
    if (rules.randomServeY > 0)
        prepareRandomServe(game);
    paddle.position = paddle.confined(paddle.position);
    carryHeldBalls(game);
    if (game.board().required() == 0)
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

void loseLife(Game &game)
{
    Player &player = game.player();
    ++player.tally.ballsLost;
    player.finished = player.spareBalls == 0;
    player.spareBalls = std::max(0, player.spareBalls - 1);
    passTurn(game);
}

void startNextLevel(Game &game)
{
    Player &player = game.player();
    ++player.level;
    const Rules &rules = game.rules();
    player.spareBalls =
        std::max(player.spareBalls, std::min(rules.spareBalls, player.spareBalls + rules.ballsRegained));
    loadLevel(game, player);
    prepareServe(game);
}

/// With no ball left, a running chain may still clear the level, and a falling extra ball may be caught.
bool hasLastChance(const Game &game)
{
    return !game.board().fuses.empty() || std::ranges::count(game.rally.capsules, Drop::Ball, &Capsule::drop) > 0;
}

void play(Game &game, double oldPaddlePosition, bool pressed)
{
    Board &board = game.board();
    ++board.clock;
    if (!game.rally.capsules.empty())
        moveCapsules(game, oldPaddlePosition);
    if (game.phase != Phase::Playing)
        return;
    moveBalls(game, oldPaddlePosition, pressed);
    if (game.running(Drop::Gun) || !game.rally.shots.empty())
        moveShots(game);
    if (!board.fuses.empty() || !board.heals.empty())
        runBrickTimers(game);

    if (board.required() == 0)
        clearLevel(game);
    else if (game.rally.balls.empty() && !hasLastChance(game))
        loseLife(game);
    else if (board.clock >= game.rally.nextAssist && game.setup.assists && game.rules().capsules)
        dropAssist(game);
}

} // namespace

Layout brickLayout(const Level &level)
{
    Layout layout = Layout::onField(level.grid());
    ++layout.grid.rows;
    return layout;
}

void startBrickGame(Game &game)
{
    game.paddles = {Paddle{}};
    game.players.assign(game.setup.players, {.spareBalls = game.rules().spareBalls, .level = game.setup.firstLevel});
    for (Player &player : game.players)
        loadLevel(game, player);
    prepareServe(game);
}

void clearLevel(Game &game)
{
    game.rally = {};
    game.enter(Phase::Cleared);
    game.events.push_back(
        {.kind = Event::Kind::LevelCleared, .at = {field::width / 2, field::height / 2}, .index = game.player().level});
    if (Player &player = game.player(); player.level + 1 == game.setup.pack->levels.size()) {
        player.finished = player.won = true;
        passTurn(game);
    }
}

void advanceBrickGame(Game &game, const Input &input, bool pressed)
{
    Paddle &paddle = game.paddles[0];
    const double oldPosition = paddle.position;
    paddle.moveTo(game.running(Drop::Freeze) ? oldPosition : input.paddles[0].positionOr(oldPosition));

    if (game.phase == Phase::Serving) {
        carryHeldBalls(game);
        if (!pressed)
            return;
        if (game.rules().randomServeY > 0)
            serveFromRandomPlace(game);
        game.enter(Phase::Playing);
    }
    if (game.phase == Phase::Playing)
        play(game, oldPosition, pressed);
    else if (game.phaseTicks >= (pressed ? game.rules().clearedSkippable : game.rules().clearedPause))
        startNextLevel(game);
}
