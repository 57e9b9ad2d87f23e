#pragma once

#include "core/sim/game.h"

/// Takes each object to its next pose, one after the other, and pushes the balls out of its way. So no ball is ever
/// inside anything solid, or gets to its other side.
void moveObjects(Game &game);

/// Whether a descending wall has reached the paddle's lane.
bool wallLands(const Game &game);
