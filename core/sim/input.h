#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

constexpr int ticksPerSecond = 240;
constexpr double secondsPerTick = 1.0 / ticksPerSecond;

constexpr int ticksIn(double seconds)
{
    return int(seconds * ticksPerSecond);
}

/// What one hand does in one tick. Live play is quantised just as a replay stores it.
struct PaddleInput {
    static constexpr double stepsPerUnit = 8;
    static constexpr std::int16_t stay = -1;

    std::int16_t steps = stay; ///< Where the paddle's middle should be, along its track.
    bool fire = false;         ///< Serves when it goes down, shoots while it is held.
    bool pull = false;

    bool operator==(const PaddleInput &) const = default;

    /// Rounds to the nearest step.
    static PaddleInput at(double position, bool fire = false)
    {
        return {std::int16_t((int(std::clamp(position, 0.0, 1000.0) * 2 * stepsPerUnit) + 1) / 2), fire};
    }
    double positionOr(double current) const { return steps < 0 ? current : steps / stepsPerUnit; }
};

/// All that a player, a bot or a replay can tell the game.
struct Input {
    std::array<PaddleInput, 2> paddles; ///< The second is the right side of a duel, or the partner.
    bool practice = false;              ///< The floor bounces the ball.
    std::uint8_t choice = 0;            ///< In a run: a way or a perk, counted from 1, or `reroll`.

    static constexpr int reroll = 4;

    bool operator==(const Input &) const = default;
};
