#pragma once

#include "core/bot/autopilot.h"
#include "core/bot/pace_watch.h"

#include <QFuture>

struct PlaytestOptions {
    int games = 20;
    Skill skill = Skill::Average;
    std::uint64_t seed = 1;
    bool assists = true;
    bool heatMap = false;
    int mostSeconds = 15 * 60; ///< Of game time.
};

/// One level on normal difficulty.
struct GameReport {
    std::uint64_t seed = 0;
    bool cleared = false;
    bool timedOut = false;
    double seconds = 0;
    int ballsLost = 0;
    int assists = 0;
    /// With `heatMap`: the number of each brick that went, and when it first did, as a share of the game's length.
    std::vector<std::pair<int, float>> brokenAt;
    qint64 score = 0;
    PaceFigures pace;
};

struct LevelReport {
    QList<GameReport> games;

    int cleared() const;
    int timeouts() const;
    int assists() const;
    int ballsLost() const;
    double totalSeconds() const;
    /// Of the games that were cleared, or of all if none was.
    double medianSeconds() const;
    qint64 medianScore() const;
    /// Summed over the games that were cleared.
    PaceFigures pace() const;
    /// From 1 up to 10; it grows with the balls lost, the time taken, the assists and the games not cleared.
    double difficulty() const;
    /// The game of the median time.
    const GameReport &typical() const;
    /// The longest of the games that were not cleared, or else of all.
    const GameReport &worst() const;
};

/// The setup of a playtest game. `Autopilot(skill, seed)` plays it again move for move.
Setup playtestSetup(const Level &level, std::uint64_t seed, bool assists);

/// `observe` sees each input just before the game does.
GameReport playGame(const Level &level, std::uint64_t seed, const PlaytestOptions &options,
                    const std::function<void(const Game &, const Input &)> &observe = {});

/// The seed of game number `game`. A level gets the same games wherever it stands in a pack.
std::uint64_t gameSeed(const PlaytestOptions &options, int game);

/// On this thread.
LevelReport playtestLevel(const Level &level, const PlaytestOptions &options);

/// On the background pool, with progress and cancelling: `options.games` results for each level, in order.
QFuture<GameReport> startPlaytest(const QList<Level> &levels, const PlaytestOptions &options);
/// Parts the results of startPlaytest by level.
QList<LevelReport> reportsByLevel(const QList<GameReport> &results, const PlaytestOptions &options);
