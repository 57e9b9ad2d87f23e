#pragma once

#include "app/game_host.h"

/// What is said of a game that has ended.
struct Verdict {
    QString title;
    QStringList lines;
};

Verdict verdictOf(const GameHost &host);

/// "won 2, lost 1"
QString tallyText(const DuelTally &tally);
