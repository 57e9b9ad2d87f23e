#pragma once

#include "app/field/scene.h"

/// What lies under the play: a duel's scores, the floor, running effects and the multiplier.
void stampGauges(const Game &game, FieldArt &art, Stamps &stamps);

/// Aim lines, capsules, shots, paddles and, above all else, the balls.
void stampPieces(const Game &game, const Presentation &presentation, const Particles &particles, FieldArt &art,
                 Stamps &stamps);
