#pragma once

#include "core/sim/game.h"

// A run's pack holds two ways for each of its levels, the safer first, and then its boss.

constexpr int runLevels = 7;
constexpr int runPackSize = 2 * runLevels + 1;

void beginRun(Game &game);
/// After a level, with rerolls for its medals.
void offerPerks(Game &game);
/// For Input::choice. Gives the level to play, once all has been chosen.
std::optional<int> takeChoice(Game &game, int choice);

/// How many of the perk that is picked now the player gets: two after the riskier way.
int stacksOnOffer(const Game &game);
/// With any fusion that it completes.
void grantPerk(Game &game, int perk, int stacks);
/// The fusion that this perk would complete.
std::optional<int> fusionWith(const Game &game, int perk);
