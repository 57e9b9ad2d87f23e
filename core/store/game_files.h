#pragma once

#include "core/record/recording_file.h"

// The folders of saved games and replays.

struct StoredGame {
    QString path;
    Result<GameSummary, Unreadable> summary;
};

QString savePath(quint64 game);
QString replayPath(quint64 game);

/// The latest first, by serial. It reads only summaries, and stops early if `wanted` answers false.
QList<StoredGame> savedGames(const std::function<bool()> &wanted = [] { return true; });
QList<StoredGame> keptReplays(const std::function<bool()> &wanted = [] { return true; });
/// Without those that have ended and only wait to be counted.
QList<StoredGame> unfinishedGames(const std::function<bool()> &wanted);
/// For a file that is to be later than all of these.
qint64 serialAfter(const QList<StoredGame> &games);

/// A damaged save is set aside; one from a newer release is left alone.
Result<RecordingFile> readSave(const QString &path);

/// Removes the replays that are neither recent nor `inTable`.
void pruneReplays(const std::function<bool(quint64)> &inTable);
/// Removes the files of levels that no save needs, but for the one that is named.
void pruneLevelFiles(const QString &spared);
