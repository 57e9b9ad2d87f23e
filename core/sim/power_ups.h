#pragma once

#include "core/sim/game.h"

/// Hides random drops in bricks that have none.
void scatterDrops(const Rules &rules, Board &board, Random &random);

void releaseCapsule(Game &game, Drop drop, Vec at);
void moveCapsules(Game &game, const PaddlePlaces &before);
/// What catching a capsule does.
void applyDrop(Game &game, Drop drop);

void addTwin(Game &game, Ball twin);
void fireShot(Game &game, Vec from);

/// Makes an effect last for so long from now.
void runFor(Game &game, Drop effect, int ticks);

/// Fires the gun, and moves its shots.
void moveShots(Game &game);
