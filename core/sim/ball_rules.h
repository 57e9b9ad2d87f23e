#pragma once

#include "core/sim/game.h"

// How balls behave in the brick modes.

/// The direction of a ball that leaves the paddle this far from its middle.
Vec returnDirection(const Game &game, const Paddle &paddle, double offset);
/// The inverse: the offset that gives a direction.
double offsetForDirection(const Game &game, const Paddle &paddle, Vec direction);
/// The ball as it leaves what it hit, with no chance in it. The rules, the bots and the aim line all ask this.
Ball deflect(const Game &game, Ball ball, const Hit &hit);
/// All that follows from a contact.
void respond(Game &game, Ball &ball, const Hit &hit);

/// Lets the ball wait a little off the middle, so that it leaves at a slant.
void putOnPaddle(Game &game, Ball &ball);
void carryHeldBalls(Game &game);
void launch(Game &game, Ball &ball);

/// One tick of every ball. Those that fall out are removed.
void moveBalls(Game &game, const PaddlePlaces &before, bool pressed);

/// For a paddle that grew after the balls had moved.
void makeRoomForPaddles(Game &game);
