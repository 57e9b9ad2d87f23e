#pragma once

#include "core/sim/game.h"

/// Lets fall, above the paddle, the capsule that best gets a stuck player going again.
void dropAssist(Game &game);

/// Presses a switch, or harms the boss. Else it destroys every walled-in brick or, if there is none, a few of the
/// hardest to reach.
void strikeLightning(Game &game);

/// The brick that a shot from straight below `x` would hit.
std::optional<int> brickAbove(const Board &board, double x, Sight sight);
