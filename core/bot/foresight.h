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
    struct Leg {
        Vec from;
        Vec to;
    };

    std::vector<Leg> legs; ///< One starts where the last ended, but for a portal.
    double worth = 0;      ///< Of what it meets, toward the goal; 0 if it gets nowhere.
};

/// Follows a ball that sets out in so many seconds, off walls and through portals and fields, with each object where it
/// will be by then. It ends at something visible that the ball can harm, at the paddle, or with its last rebound.
/// `path` is reused to spare allocations.
void tracePath(const Game &game, Ball ball, double delay, int rebounds, Path &path);

/// For how long the ball must be pulled, from where the paddle is, to head for something worth hitting. 0 if in vain.
int ticksToCurve(const Game &game, Ball ball, Path &path);

/// One of the things that are worth aiming at, where a ball that sets out from `from` after `delay` would meet it.
std::optional<Vec> pickTarget(const Game &game, Random &random, Vec from, double delay);
