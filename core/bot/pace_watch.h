#pragma once

#include "core/sim/game.h"

/// In seconds with a ball in play.
struct PaceFigures {
    double play = 0;
    double tail = 0;    ///< After nine tenths of the bricks that must go had gone.
    double drought = 0; ///< In stretches of over 5 s with no progress toward the goal.
};

/// Measures the dull parts of a game of one level.
class PaceWatch
{
public:
    explicit PaceWatch(const Game &game);

    /// Call after each tick.
    void follow(const Game &game)
    {
        if (game.phase == Phase::Playing && std::ranges::any_of(game.rally.balls, std::not_fn(&Ball::held)))
            ++m_ticks;
        if (!game.events.empty())
            noteEvents(game);
    }
    PaceFigures figures() const;

private:
    void noteEvents(const Game &game);
    int droughtSinceProgress() const;

    int m_bricks = 0;
    bool m_timeIsProgress = false;
    int m_ticks = 0;
    int m_lastProgress = 0;
    int m_droughtTicks = 0;
    std::optional<int> m_tailStart;
};
