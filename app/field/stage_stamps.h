#pragma once

#include "app/field/brick_motion.h"
#include "app/field/field_art.h"
#include "app/field/stamps.h"

/// The level's objects and enemies. `lag` is in ticks.
void stampStage(const Game &game, double lag, const BrickMotion &motion, FieldArt &art, Stamps &stamps);
void stampBossHealth(const Game &game, FieldArt &art, Stamps &stamps);
