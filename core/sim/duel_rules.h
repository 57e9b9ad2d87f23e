#pragma once

#include "core/sim/game.h"

void startDuel(Game &game);
void advanceDuel(Game &game, const Input &input, bool pressed);

/// Where the cells of a wall in mid-court lie: its rows span the court's height.
Layout duelLayout(const Level &wall);
