#pragma once

#include "core/record/summary.h"
#include "core/record/unreadable.h"

constexpr int recordingFormat = 2;
constexpr qint64 maxRecordingBytes = qint64(64) << 20;

struct RecordingFile {
    Recording recording;
    Filing filing;
    qint64 soundSize = 0; ///< Up to where pieces may be appended; 0 if the file is of an earlier format.
};

/// Checks every chapter, so that nothing fails later. A torn end is left out if a whole save lies before it.
/// `folder` is where a Filing::levelsFile lies.
Result<RecordingFile, Unreadable> recordingFromBytes(const QByteArray &bytes, const QString &folder = {});
/// Errors of these three start with the path.
Result<RecordingFile, Unreadable> loadRecordingFile(const QString &path);
Result<Recording> loadRecording(const QString &path);
/// Quick, since it reads little more than the file's last piece.
Result<GameSummary, Unreadable> loadSummary(const QString &path);

/// A whole file, with fewer snapshots if it would be larger than `roomy`. Only closed chapters are in it. It is read
/// back before it is given, so it is never one that would be refused. `levels` may be packed already, to save time.
Result<QByteArray> recordingToBytes(const Recording &recording, const Filing &filing, const QByteArray &levels = {},
                                    qint64 roomy = maxRecordingBytes);
/// What brings a file up to date that holds the chapters before `first`. It is checked too.
Result<QByteArray> recordingAddition(const Recording &recording, qsizetype first, const Filing &filing);
/// The file that a Filing::levelsFile names.
Result<QByteArray> levelsFileBytes(const QByteArray &levels);

/// For a game that will only be watched: with fewer snapshots, and blanks for the levels that it never reached.
Recording asReplay(const Recording &recording);
Status saveRecording(const QString &path, const Recording &recording, const Filing &filing = {});

// For the readers of each format. Where these read, they throw Unreadable.
QByteArray recordingHeader();
QByteArray packLevels(const Pack &pack);
Pack unpackLevels(QByteArrayView levels);
Recording checkedRecording(const Setup &setup, const QList<Chapter> &chapters);
