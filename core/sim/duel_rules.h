#pragma once

#include "core/sim/game.h"

void startDuel(Game &game);
/// `pressed`: the fire button went down in this tick.
void advanceDuel(Game &game, const Input &input, bool pressed);

/// Only the first serve of a match waits for a key.
bool duelServesItself(const Game &game);

/// Where the cells of a wall in mid-court lie: its rows span the court's height.
Layout duelLayout(const Level &wall);
