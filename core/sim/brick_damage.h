#pragma once

#include "core/sim/game.h"

// What happens to bricks, in every mode.

Board boardOf(const Rules &rules, const Level &level, const Layout &layout);

/// One ordinary hit, by a ball or a shot.
void strikeBrick(Game &game, int square, bool harms = true);

enum class Aftermath { OfItsKind, Explode, None };

/// Takes the brick away, whatever hits it has left, with its points and its drop.
void breakBrick(Game &game, int square, Aftermath aftermath = Aftermath::OfItsKind);

/// Sets how many hits a brick has left, and starts it healing if it does.
void setHitsLeft(Game &game, int square, int hitsLeft);

/// Sets off the fuses and heals the bricks that are due.
void runBrickTimers(Game &game);
