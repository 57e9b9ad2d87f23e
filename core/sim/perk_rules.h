#pragma once

#include "core/sim/game.h"

constexpr int mostStacks = 16;
/// A perk whose trigger has come many times at once acts with at most so many times its amount.
constexpr int mostPower = 3;

/// The game's rules, with the tweaks of the perks that are held.
Rules rulesWithBuild(const Game &game);
/// How many different perks of this family are held.
int kinOf(const Game &game, Family family);
/// Lets the perks answer this tick's events, and those that they cause themselves.
void actPerks(Game &game);
