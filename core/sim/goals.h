#pragma once

#include "core/sim/game.h"

Goal goalOf(const Game &game);
/// What still stands between the player and the goal: bricks, targets, health or ticks. 0 once it is met.
int leftToDo(const Game &game);
/// Whether the goal is met by breaking bricks, and by nothing else.
bool countsBricks(Goal goal);
/// The numbers of the bricks that are there and must go; for a boss or the top, of all that can be broken.
std::vector<int> wantedBricks(const Game &game);
/// Whether the level's time or its shots have run out. For a level with a script.
bool isPastLimit(const Game &game);
