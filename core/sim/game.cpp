#include "core/sim/game.h"

#include <utility>

Game::Game(Setup chosen) : World{.random = {chosen.seed}}, setup(std::move(chosen))
{
    if (!setup.rules)
        setup.rules = std::make_shared<const Rules>(mode().rules(setup.difficulty));
    m_rules = setup.rules.get();
    mode().course.start(*this);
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
    inputDigest =
        inputDigest * 0x100000001b3U + (std::uint64_t(input.choice) << 38 | std::uint64_t(input.paddles[1].pull) << 37 |
                                        std::uint64_t(input.paddles[0].pull) << 36 | bits(input.paddles[0]) << 18 |
                                        bits(input.paddles[1]) << 1 | std::uint64_t(input.practice));

    practice = input.practice;
    usedPractice = usedPractice || practice;
    const bool fire = input.paddles[0].fire || input.paddles[1].fire;
    const bool pressed = !std::exchange(firing, fire) && fire;
    mode().course.advance(*this, input, pressed);
}

void Game::enter(Phase next)
{
    phase = next;
    phaseTicks = 0;
}

void Game::resolveRules()
{
    m_rules = stage().script ? &stage().script->rules : setup.rules.get();
}

Vec Game::centreOf(int brick) const
{
    const Vec own = boardWith(brick).box(Stage::squareOf(brick)).centre();
    return brick < Stage::squaresPerBoard ? own : poseWith(brick).toField(own);
}

int Game::multiplier() const
{
    const int combo = board().clock - rally.lastHit > rules().comboWindow ? 0 : rally.combo;
    return std::min(rules().topMultiplier, 1 + rally.steps + combo / rules().hitsPerMultiplier);
}

bool Game::getsHelp() const
{
    return setup.assists && rules().capsules && (!stage().script || stage().script->settings.assists);
}

double Game::speedOf(const Ball &ball) const
{
    if (running(Drop::Slow))
        return std::min(ball.speed, rules().startSpeed);
    return running(Drop::Fast) ? rules().topSpeed : ball.speed;
}

Arena Game::arena(Sight sight) const
{
    // There is a wall wherever no paddle stands guard.
    const Box walls = paddles[0].side == Side::Bottom
                          ? Box{0, 0, field::width, hasFloor() ? rules().floorY : Arena::open}
                          : Box{-Arena::open, 0, Arena::open, field::height};
    Arena arena{board(), walls, std::span(paddles).first(paddleVanished() ? 0 : paddles.size()), sight};
    if (const Stage &now = stage(); !now.actors.empty())
        arena.stage.emplace(StageView{now, now.poses, now.posesBefore, rally.foes, board().clock});
    return arena;
}

const Paddle &Game::paddleNearest(Vec point) const
{
    return *std::ranges::min_element(paddles, {},
                                     [&](const Paddle &paddle) { return std::abs(paddle.offsetOf(point)); });
}

bool Game::hasBegun() const
{
    return std::ranges::any_of(players, [&](const Player &player) {
        return player.board.clock > 0 || player.score > 0 || player.level > setup.firstLevel;
    });
}

bool Game::atRest() const
{
    return phase == Phase::Over || phase == Phase::Choosing || (phase == Phase::Serving && !servesItself());
}
