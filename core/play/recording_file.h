#pragma once

#include "core/play/recording.h"

constexpr int recordingFormat = 1;
constexpr qint64 maxRecordingBytes = qint64(64) << 20;

/// The parts of a file, still compressed and not yet checked against one another.
struct RecordingContents {
    GameLabel label;
    QByteArray levels;
    QList<Recording::Chapter> chapters; ///< The last has no inputs: it is the state at the end.
};

QByteArray contentsToBytes(RecordingContents contents);
Result<RecordingContents> contentsFromBytes(const QByteArray &bytes);

/// What a file ends with, given all the bytes before it.
QByteArray recordingChecksum(QByteArrayView bytes);
constexpr qsizetype recordingChecksumSize = 8;

/// The levels as a recording stores them. It takes a while for a large pack, so make it once for a game.
QByteArray packedLevels(const Pack &pack);

/// `last` is the state at the recording's end.
QByteArray recordingToBytes(const Recording &recording, const Game &last, const QByteArray &levels);
Status saveRecording(const QString &path, const Recording &recording, const Game &last);

/// Checks every chapter, so that nothing fails later.
Result<Recording> recordingFromBytes(const QByteArray &bytes);
/// Errors start with the path.
Result<Recording> loadRecording(const QString &path);

/// Whether the bytes start as a recording does; and as one of a later format does.
bool isRecording(const QByteArray &bytes);
bool isNewerRecording(const QByteArray &bytes);

/// Plays the inputs again from the start. Gives the last state, or says where the game parts from the record.
Result<Game> verifyRecording(const Recording &recording);

/// "3:07"
QString clockText(int ticks);
