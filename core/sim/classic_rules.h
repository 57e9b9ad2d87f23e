#pragma once

#include "core/sim/game.h"

// What Classic does differently from the other brick modes.

/// Sets the paddle's width, the ball's speed and the place of the coming serve.
void prepareClassicServe(Game &game);
Vec classicServeDirection(const Game &game);
void serveClassic(Game &game);

/// Applies the speed-ups and the shrink that a broken brick brings.
void reachClassicMilestones(Game &game, Brick brick, int row);
