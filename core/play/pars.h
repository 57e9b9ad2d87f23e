#pragma once

#include "core/sim/game.h"

#include <QFuture>
#include <QHash>

/// The level's own par, or else the average bot's median time, rounded up. In seconds, on normal difficulty.
int parOf(const Level &level);

/// The par times of the pack in play, each found in the background when it is first asked for.
class Pars
{
public:
    /// In ticks, and longer where the difficulty slows the ball. None while the bots are at it.
    std::optional<int> known(const Setup &setup, int level);
    int await(const Setup &setup, int level);
    QFuture<int> search(const Setup &setup, int level);

private:
    std::shared_ptr<const Pack> m_pack;
    QHash<int, QFuture<int>> m_seconds;
};
