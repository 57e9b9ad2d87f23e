#pragma once

#include "core/sim/rules.h"
#include "core/sim/setup.h"

// The rules of new games.

Rules campaignRules(Difficulty difficulty);
Rules classicRules(Difficulty difficulty);
/// With every perk.
Rules runRules(Difficulty difficulty);
Rules duelRules(Difficulty difficulty);
