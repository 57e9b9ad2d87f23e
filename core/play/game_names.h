#pragma once

#include "core/sim/game.h"
#include "core/sim/modes.h"

// What the choices and results of a game are called.

QString nameOf(Difficulty difficulty);
QString nameOf(Opponent opponent);
QString nameOf(Feat feat);

/// A name from a file, as one line of a length that lists and titles can hold.
QString shortened(const QString &name);
/// "Campaign · Normal", "Duel · Hard", "My pack · Easy". For `grade`, see ModeKind::gradeOf.
QString describeGame(Mode mode, const QString &packName, int grade, bool together = false);
/// "12,300", or in a match "11 : 4"
QString scoreText(Mode mode, qint64 score, qint64 conceded);

/// What the level that is on asks for; empty if that is only to clear it.
QString goalText(const Game &game);
/// Empty in a level without gems.
QString gemsText(const Level &level, int taken);
