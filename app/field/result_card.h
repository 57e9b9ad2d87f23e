#pragma once

#include "app/field/card.h"
#include "app/game_host.h"

/// Seconds for which the card's figures count up and its medals arrive.
constexpr double resultCountUp = 2.2;

/// Whether a level has just ended, the last one too.
bool hasResultCard(const Game &game);
/// As it looks so many seconds after the level's end.
Card resultCard(GameHost &host, double seconds);
