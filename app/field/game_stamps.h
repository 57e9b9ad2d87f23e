#pragma once

#include "app/field/scene.h"

void stampAim(const Game &game, const Presentation &presentation, FieldArt &art, Stamps &stamps);
/// The floor, capsules, shots, paddles and balls.
void stampPieces(const Game &game, const Presentation &presentation, const Particles &particles, FieldArt &art,
                 Stamps &stamps);
