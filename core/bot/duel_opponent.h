#pragma once

#include "core/sim/game.h"

/// The computer's move for one side of a duel (0 left, 1 right).
/// It has no memory outside the game, so a resumed match goes on exactly as it would have.
PaddleInput duelMove(const Game &game, int side, Opponent opponent);

/// Units/s.
double topPaddleSpeed(Opponent opponent);
