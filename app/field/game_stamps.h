#pragma once

#include "app/field/scene.h"

/// The floor, aim lines, capsules, shots, paddles and balls.
void stampPieces(const Game &game, const Presentation &presentation, const Particles &particles, FieldArt &art,
                 Stamps &stamps);
