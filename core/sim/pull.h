#pragma once

#include "core/sim/game.h"

// The player's second act: bending the balls toward the paddle.

/// Turns a direction toward another by a small angle in radians, and no further than that other.
Vec turnedToward(Vec direction, Vec wanted, double angle);

/// The direction of a ball that has been pulled for so many units. It may be flat, until the pull ends.
Vec pulledDirection(const Rules &rules, const Ball &ball, const Paddle &paddle, double distance);
/// The direction in which it flies on.
Vec releasedDirection(const Rules &rules, Vec direction);

/// One tick, with the button held or just let go.
void pullBalls(Game &game, bool held);
