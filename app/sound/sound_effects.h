#pragma once

#include "app/sound/synth.h"
#include "core/sim/game.h"

/// What one frame's events sound like: panned by place, and higher with the multiplier.
/// `transposition` is the tune's, so that they are in its key.
std::vector<Tone> tonesFor(const std::vector<Event> &events, int multiplier, int transposition = 0);
