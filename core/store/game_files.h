#pragma once

#include "core/play/recording.h"
#include "core/store/records.h"

#include <QFileInfo>

// The folders of saved games and replays.

QString savePath(quint64 game);
QString replayPath(quint64 game);
/// Newest first.
QFileInfoList savedGames();
QFileInfoList keptReplays();

/// A damaged save is set aside; one from a newer release is left alone.
Result<Recording> readSave(const QString &path);

/// Removes the replays that are neither recent nor in a score table.
void pruneReplays(const Records &records);
