#pragma once

#include "app/field/field_art.h"
#include "app/field/stamps.h"
#include "core/sim/game.h"

/// A level's objects and enemies, `lag` ticks before the game's present.
void stampStage(const Game &game, double lag, FieldArt &art, Stamps &stamps);
/// The boss's health, and what is left of the goal and its limits.
void stampGoal(const Game &game, FieldArt &art, Stamps &stamps);
