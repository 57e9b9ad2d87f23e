#pragma once

#include "core/sim/game.h"

// The parts of the rules that Classic turns on: serves from a random place, and milestones.

/// Draws the place of the coming serve.
void prepareRandomServe(Game &game);
Vec randomServeDirection(const Game &game);
void serveFromRandomPlace(Game &game);

/// Sets the paddle's width and the ball's speed by the milestones reached.
void applyMilestones(Game &game);
/// Applies the speed-ups and the shrink that a broken brick brings.
void reachMilestones(Game &game, Brick brick, int row);
