#pragma once

#include "core/sim/game.h"

// The course of a Classic or Campaign game: serves, lost balls, turns and levels.

void startBrickGame(Game &game);
/// `pressed`: the fire button went down in this tick.
void advanceBrickGame(Game &game, const Input &input, bool pressed);

/// Where a level's cells lie, with the spare row that bricks can grow into.
Layout brickLayout(const Level &level);

void clearLevel(Game &game);
