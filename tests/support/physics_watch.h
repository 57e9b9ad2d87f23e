#pragma once

#include "core/level/reach.h"
#include "core/sim/game.h"

/// Checks, after each tick of one game, what must always hold. It uses none of the collision code.
class PhysicsWatch
{
public:
    /// What is wrong, or null.
    const char *fault(const Game &game);

private:
    const char *faultOf(const Game &game, const Ball &ball) const;

    int m_level = -1;
    std::vector<Reach> m_reach;
};
