#pragma once

#include "core/play/recording.h"
#include "core/store/records.h"

#include <QDateTime>
#include <QFileInfo>

// The folders of saved games and replays.

QString savePath(quint64 game);
QString replayPath(quint64 game);
/// Newest first.
QFileInfoList savedGames();
QFileInfoList keptReplays();

/// A save that a later one makes needless.
struct OldSave {
    QString path;
    QDateTime written; ///< If valid, the file is kept when another running copy has written it since.
};
void removeOldSaves(const QList<OldSave> &saves);

/// A damaged save is set aside; one from a newer release is left alone.
Result<Recording> readSave(const QString &path);

/// Removes the replays that are neither recent nor in a score table.
void pruneReplays(const Records &records);
