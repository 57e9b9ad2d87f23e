#include "core/store/game_files.h"

#include "core/file/folders.h"
#include "core/file/json_file.h"
#include "core/store/records.h"

#include <QDir>

namespace {

constexpr int recentReplays = 10;

QString gamePath(const QString &folder, quint64 game)
{
    return userDataPath(folder + '/' + idText(game) + ".brickbat");
}

qint64 serialOf(const StoredGame &game)
{
    return game.summary ? game.summary->filing.serial : 0;
}

QList<StoredGame> gamesIn(const QString &folder, const std::function<bool()> &wanted)
{
    QList<StoredGame> games;
    QHash<QString, qsizetype> times; // The later, the higher.
    // Files of format 1 have no serial, so their times still decide among them.
    for (const QFileInfo &file : QDir(userDataPath(folder)).entryInfoList({"*.brickbat"}, QDir::Files, QDir::Time)) {
        if (!wanted())
            break;
        times.insert(file.filePath(), -games.size());
        games << StoredGame{file.filePath(), loadSummary(file.filePath())};
    }
    std::ranges::sort(games, std::greater(),
                      [&](const StoredGame &game) { return std::pair(serialOf(game), times.value(game.path)); });
    return games;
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

QList<StoredGame> savedGames(const std::function<bool()> &wanted)
{
    return gamesIn("saves", wanted);
}

QList<StoredGame> keptReplays(const std::function<bool()> &wanted)
{
    return gamesIn("replays", wanted);
}

QList<StoredGame> unfinishedGames(const std::function<bool()> &wanted)
{
    QList<StoredGame> games = savedGames(wanted);
    games.removeIf([](const StoredGame &game) { return game.summary && game.summary->filing.ended; });
    return games;
}

qint64 serialAfter(const QList<StoredGame> &games)
{
    return games.isEmpty() ? 1 : serialOf(games[0]) + 1;
}

Result<RecordingFile> readSave(const QString &path)
{
    const Result<RecordingFile, Unreadable> file = loadRecordingFile(path);
    if (file)
        return *file;
    if (!file.failure().isDamaged)
        return file.failure();
    const Result<QString> notice = setAside(path);
    return Failure{notice ? *notice : notice.error()};
}

void pruneReplays(const std::function<bool(quint64)> &inTable)
{
    for (const auto &[path, summary] : keptReplays().mid(recentReplays)) {
        // A file under another name was put there by the player.
        if (summary && path == replayPath(summary->label.id) && !inTable(summary->label.id))
            QFile::remove(path);
    }
}

void pruneLevelFiles(const QString &spared)
{
    QDir folder(userDataPath("saves"));
    QStringList unused = folder.entryList({"*.levels"}, QDir::Files);
    unused.removeOne(spared);
    if (unused.isEmpty())
        return;
    for (const StoredGame &save : savedGames()) {
        if (!save.summary)
            return; // It may need any of them.
        unused.removeOne(save.summary->filing.levelsFile);
    }
    for (const QString &name : std::as_const(unused))
        folder.remove(name);
}
