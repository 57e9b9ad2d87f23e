#pragma once

#include "core/sim/game.h"
#include "core/sim/perk_kinds.h"

// A perk's sentence is made from its row, so the two cannot disagree.

QString nameOf(const Perk &perk);
QString nameOf(Family family);
QString sentenceOf(const Perk &perk);
QString deedText(Family family);
/// "Firecracker ×2, Drill"
QString buildText(const Game &game);
