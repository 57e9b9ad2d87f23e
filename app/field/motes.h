#pragma once

#include "app/field/field_art.h"
#include "app/field/stamps.h"
#include "core/sim/game.h"

/// The quiet life of a world's backdrop: its snow, embers or fireflies. They follow from the game's time alone.
void stampMotes(const Game &game, int world, FieldArt &art, Stamps &stamps);
