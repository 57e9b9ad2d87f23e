#pragma once

#include "core/sim/game.h"

// What objects do.

/// One tick of all but the balls: objects come and go, and move, and foes act.
void advanceStage(Game &game);

/// A touch by a ball or a shot. True if that got the player anywhere.
bool strikeObject(Game &game, int object, int harm = 1);
void strikeFoe(Game &game, int foe);
/// Harms the cores and foes in range.
void blastStage(Game &game, Vec at, double radius);

/// What winds and wells do to a ball's velocity at a place, in units/s each second.
Vec pullAt(const StageView &view, Vec place);
/// The direction of a ball that has been pulled for a while. It keeps its speed, and its least steepness.
Vec bent(const Rules &rules, Vec direction, double speed, Vec pull, double seconds);
/// One tick of that, and of leaving portals and switches behind.
void crossFields(Game &game, Ball &ball);
