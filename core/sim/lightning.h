#pragma once

#include "core/sim/brick_damage.h"

/// Those of wantedBricks() that a player can see.
std::vector<int> bricksInField(const Game &game);
/// Takes it out of the list, which may not be empty.
int takeNearest(const Game &game, std::vector<int> &bricks, Vec to);
/// Lightning leaps from brick to nearest brick, and breaks so many. With `explosive`, each of them explodes.
void leapLightning(Game &game, Vec from, int count, bool explosive = false);
