#pragma once

#include "core/sim/game.h"

// The course of a game of bricks: serves, lost balls, turns and levels.

void startBrickGame(Game &game);
void advanceBrickGame(Game &game, const Input &input, bool pressed);

/// Gives the player the level's board and stage as they start, without random drops.
void setOutLevel(const Rules &rules, const Level &level, Player &player);

void clearLevel(Game &game);
