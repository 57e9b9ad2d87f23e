#pragma once

#include "core/sim/game.h"

// What a player can work out from the picture.

struct Arrival {
    double position; ///< Along the paddle's track.
    double seconds;
};

/// Where a ball that heads for a paddle will reach its face, banking off the side walls and ignoring bricks.
Arrival predictArrival(const Game &game, const Ball &ball, const Paddle &paddle);

struct Path {
    std::vector<Vec> corners;  ///< From the start to the end.
    std::optional<int> target; ///< The square of the breakable brick at which it ends.
};

/// Follows a ball off walls and unbreakable bricks until it meets a visible brick that it can harm, comes down to
/// the paddle, or has used its rebounds. `path` is reused to spare allocations.
void tracePath(const Game &game, Vec from, Vec direction, int rebounds, Path &path);

/// Whether a ball would harm this brick now.
bool isTarget(const Game &game, Square square);
