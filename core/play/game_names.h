#pragma once

#include "core/sim/setup.h"

// What the choices of a game are called, for people and in files.

QString nameOf(Mode mode);
QString nameOf(Difficulty difficulty);
QString nameOf(Opponent opponent);

/// "classic", "campaign", "duel", in the order of Mode.
QStringList modeKeys();

/// Names a pack in score tables and progress by its maps alone, so it may be moved, renamed or converted.
QString contentKey(const Pack &pack);

/// "Campaign · Normal", "Duel · Hard", "My pack · Easy"
QString describeGame(Mode mode, const QString &packName, int grade);
/// "12,300", or in a duel "11 : 4"
QString scoreText(Mode mode, qint64 score, qint64 conceded);
/// What sets score tables of one mode and pack apart: the difficulty, or in a duel the opponent.
int gradeOf(const Setup &setup);
