#pragma once

#include "core/bot/run_playtest.h"

/// For `playtest --mode run`.
void printRuns(const QList<RunReport> &runs, bool asJson);
