#pragma once

#include "core/sim/game.h"

// How balls behave in the brick modes.

/// The direction of a ball that leaves the paddle this far from its middle.
Vec returnDirection(const Paddle &paddle, double offset, double ballRadius);
/// The inverse: the offset that gives a direction.
double offsetForDirection(const Paddle &paddle, Vec direction, double ballRadius);
/// The direction after an ordinary rebound.
Vec reboundDirection(Vec direction, Vec normal);

/// Lets the ball wait a little off the middle, so that it leaves at a slant.
void putOnPaddle(Game &game, Ball &ball);
void carryHeldBalls(Game &game);
void launch(Game &game, Ball &ball);

/// One tick of every ball. Those that fall out are removed.
void moveBalls(Game &game, double oldPaddlePosition, bool pressed);
