#pragma once

#include "core/sim/game.h"

// The course of a game of bricks: serves, lost balls, turns and levels.

void startBrickGame(Game &game);
void advanceBrickGame(Game &game, const Input &input, bool pressed);

/// Where a level's cells lie, with the spare row that bricks can grow into.
Layout brickLayout(const Level &level);

void clearLevel(Game &game);
