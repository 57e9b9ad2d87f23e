#pragma once

#include "core/bot/playtest.h"

struct RunReport {
    bool won = false;
    double seconds = 0;
    QList<int> perks; ///< In perkKinds().
};

/// On the first tier, with every perk open. The bot picks at random; or a perk of `family` whenever one is offered,
/// and rerolls for one if it can.
RunReport playRun(std::uint64_t seed, const PlaytestOptions &options, std::optional<Family> family = {});
/// On the background pool.
QFuture<RunReport> startRuns(const PlaytestOptions &options, std::optional<Family> family = {});
