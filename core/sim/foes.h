#pragma once

#include "core/sim/game.h"

constexpr int mostFoes = 64;
constexpr int mostBolts = 256;

/// One tick of the spawners, the foes and their bolts.
void advanceFoes(Game &game);

/// Where on the paddle's line something that stuns will land, and in how many seconds. Only what a player can see.
struct Danger {
    double x;
    double seconds;
};
std::vector<Danger> dangersOf(const Game &game);
