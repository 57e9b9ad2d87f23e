#pragma once

#include "app/field/field_art.h"
#include "app/field/stamps.h"
#include "core/sim/game.h"

/// The glow of the bricks that draw the ball. It pulses unless it must be `steady`.
void stampLastBricks(const Game &game, bool steady, FieldArt &art, Stamps &stamps);
/// The pull's meter and its beams, for a paddle whose face is shown at `face`.
void stampPull(const Game &game, Vec face, FieldArt &art, Stamps &stamps);
