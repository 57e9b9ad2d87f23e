#pragma once

#include "core/sim/game.h"

// What happens to bricks, in every mode. `brick` is a brick's number; see Stage.

/// One ordinary hit, by a ball or a shot.
void strikeBrick(Game &game, int brick, bool harms = true);

enum class Aftermath { OfItsKind, Explode, None };

/// Takes the brick away, whatever hits it has left, with its points and its drop.
void breakBrick(Game &game, int brick, Aftermath aftermath = Aftermath::OfItsKind);

/// Sets how many hits a brick has left, and starts it healing if it does.
void setHitsLeft(Game &game, int brick, int hitsLeft);

/// Puts a new brick in an empty square, unless a ball is in the way. False if one is.
bool layBrick(Game &game, int brick, Brick kind, TileMark mark = TileMark::None);

/// Puts off the next assist.
void noteProgress(Game &game);

/// Sets off the fuses and heals the bricks that are due.
void runBrickTimers(Game &game);
