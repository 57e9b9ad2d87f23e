#pragma once

#include "app/game_host.h"
#include "app/window/menu_panel.h"

/// What is said of a game that has ended.
struct Verdict {
    QString title;
    QStringList lines;
    QList<ScoreLine> standings; ///< Of players in turn, the best first.
};

Verdict verdictOf(const GameHost &host);

/// A few lines to paste to a friend.
QString runResultText(const GameHost &host);
QString streakText(int days);
/// "won 2, lost 1"
QString tallyText(const DuelTally &tally);
