#pragma once

#include "core/sim/game.h"

void startDuel(Game &game);
void advanceDuel(Game &game, const Input &input, bool pressed);
