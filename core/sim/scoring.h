#pragma once

#include "core/sim/game.h"

// What play earns: points, the multiplier, feats and bonuses.

/// Adds to the score, scaled by difficulty, and gives what was added.
int payPoints(Game &game, int points);

/// Harm of any cause to a brick, a core or a foe.
void noteHit(Game &game);
/// Judges the trip that ends as the paddle returns or serves this ball, and begins the next.
void noteReturn(Game &game, Ball &ball);
void beginTrip(Game &game, Ball &ball);
/// Any contact but with the paddle's face. `harmed`: it did lasting harm.
void noteContact(Game &game, Ball &ball, const Hit &hit, bool harmed);
void lowerMultiplier(Game &game, int multiplier);
/// Its topmost step has lapsed.
void coolMultiplier(Game &game);

/// For the level that has just been cleared.
void payBonuses(Game &game);
