#include "core/sim/game.h"

#include "core/sim/brick_rules.h"
#include "core/sim/duel_rules.h"

#include <utility>

Game::Game(Setup chosen) : setup(std::move(chosen)), random{setup.seed}
{
    if (setup.mode == Mode::Duel)
        startDuel(*this);
    else
        startBrickGame(*this);
}

void Game::advance(const Input &input)
{
    events.clear();
    if (phase == Phase::Over)
        return;
    ++tick;
    ++phaseTicks;
    const auto bits = [](PaddleInput paddle) {
        return std::uint64_t(std::uint16_t(paddle.steps)) << 1 | std::uint64_t(paddle.fire);
    };
    inputDigest = inputDigest * 0x100000001b3U +
                  (bits(input.paddles[0]) << 18 | bits(input.paddles[1]) << 1 | std::uint64_t(input.practice));

    practice = input.practice;
    usedPractice = usedPractice || practice;
    const bool fire = input.paddles[0].fire || input.paddles[1].fire;
    const bool pressed = !std::exchange(firing, fire) && fire;
    if (setup.mode == Mode::Duel)
        advanceDuel(*this, input, pressed);
    else
        advanceBrickGame(*this, input, pressed);
}

void Game::enter(Phase next)
{
    phase = next;
    phaseTicks = 0;
}

int Game::multiplier() const
{
    if (board().clock - rally.lastHit > tuning::comboWindow)
        return 1;
    return std::min(tuning::topMultiplier, 1 + rally.combo / tuning::hitsPerMultiplier);
}

double Game::speedOf(const Ball &ball) const
{
    if (running(Drop::Slow))
        return std::min(ball.speed, tuning::of(setup.difficulty).startSpeed);
    return running(Drop::Fast) ? tuning::of(setup.difficulty).topSpeed : ball.speed;
}

Arena Game::arena(Sight sight) const
{
    if (setup.mode == Mode::Duel)
        return {board(), {-Arena::open, 0, Arena::open, field::height}, paddles, sight};
    return {board(),
            {0, 0, field::width, hasFloor() ? tuning::floorY : Arena::open},
            std::span(paddles).first(paddleVanished() ? 0 : 1),
            sight};
}

bool Game::hasBegun() const
{
    return std::ranges::any_of(players, [&](const Player &player) {
        return player.board.clock > 0 || player.score > 0 || player.level > setup.firstLevel;
    });
}

bool Game::atRest() const
{
    return phase == Phase::Over || (phase == Phase::Serving && (setup.mode != Mode::Duel || !duelServesItself(*this)));
}
