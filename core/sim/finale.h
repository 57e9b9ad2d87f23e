#pragma once

#include "core/sim/game.h"

// Keeps a level from ending in a hunt. In the finale the last bricks draw the ball, and each return charges a strike
// that leaps among them when the ball lands. A level that crawls earlier gets the draw, and then a spark.

inline bool inFinale(const Game &game)
{
    return game.player().pace.finaleBricks > 0;
}

/// Whether the bricks draw the balls now.
bool bricksDraw(const Game &game);

/// One tick. `left` is what leftToDo gives.
void keepPace(Game &game, int left);
/// The paddle has returned or served a ball.
void chargeStrike(Game &game, Vec at);
/// A ball has harmed a brick at this place.
void landStrike(Game &game, Vec at);
