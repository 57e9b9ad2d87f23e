#include "core/store/game_files.h"

#include "core/file/folders.h"
#include "core/file/json_file.h"
#include "core/file/safe_file.h"
#include "core/play/recording_file.h"

#include <QDir>

namespace {

constexpr int recentReplays = 10;

QString gamePath(const QString &folder, quint64 game)
{
    return userDataPath(folder + '/' + idText(game) + ".brickbat");
}

QFileInfoList gamesIn(const QString &folder)
{
    return QDir(userDataPath(folder)).entryInfoList({"*.brickbat"}, QDir::Files, QDir::Time);
}

} // namespace

QString savePath(quint64 game)
{
    return gamePath("saves", game);
}

QString replayPath(quint64 game)
{
    return gamePath("replays", game);
}

QFileInfoList savedGames()
{
    return gamesIn("saves");
}

QFileInfoList keptReplays()
{
    return gamesIn("replays");
}

void removeOldSaves(const QList<OldSave> &saves)
{
    for (const OldSave &save : saves) {
        if (!save.written.isValid() || QFileInfo(save.path).lastModified() == save.written)
            QFile::remove(save.path);
    }
}

Result<Recording> readSave(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, maxRecordingBytes);
    if (!bytes)
        return bytes.failure();
    Result<Recording> recording = recordingFromBytes(*bytes);
    if (recording)
        return recording;
    if (isNewerRecording(*bytes))
        return fileFailure(path, recording.error());
    const Result<QString> notice = setAside(path);
    return Failure{notice ? *notice : notice.error()};
}

void pruneReplays(const Records &records)
{
    for (const QFileInfo &replay : keptReplays().mid(recentReplays)) {
        bool ours = false;
        const quint64 game = replay.baseName().toULongLong(&ours, 16);
        if (!ours || replay.baseName() != idText(game) || records.mentions(game))
            continue;
        if (!isNewerRecording(startOfFile(replay.filePath())))
            QFile::remove(replay.filePath());
    }
}
