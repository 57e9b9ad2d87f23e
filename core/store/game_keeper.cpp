#include "core/store/game_keeper.h"

#include "core/play/game_names.h"
#include "core/play/recording_file.h"
#include "core/store/folders.h"
#include "core/store/json_file.h"
#include "core/store/safe_file.h"

#include <QDir>

namespace {

constexpr int saveEverySeconds = 3;
constexpr int recentReplays = 10;

JsonFile recordsFile()
{
    return {userDataPath("records.json"), Records::format,
            [](const QJsonObject &object) { return Records::fromJson(object).has_value(); }};
}

QString gamePath(const QString &folder, quint64 game)
{
    return userDataPath(folder + '/' + idText(game) + ".brickbat");
}

QFileInfoList gamesIn(const QString &folder)
{
    return QDir(userDataPath(folder)).entryInfoList({"*.brickbat"}, QDir::Files, QDir::Time);
}

/// A game that was never served is not worth keeping.
bool isKept(const Session &session)
{
    const Game &game = session.game();
    const auto begun = [&](const Player &player) {
        return player.board.clock > 0 || player.score > 0 || player.level > game.setup.firstLevel;
    };
    return session.purpose() == Purpose::Play && std::ranges::any_of(game.players, begun);
}

void pruneReplays(const Records &records)
{
    // The scores in a file that was set aside may yet be rescued, and their replays with them.
    if (QFileInfo::exists(recordsFile().path + ".damaged"))
        return;
    for (const QFileInfo &replay : GameKeeper::replays().mid(recentReplays)) {
        bool ours = false;
        const quint64 game = replay.baseName().toULongLong(&ours, 16);
        if (!ours || replay.baseName() != idText(game) || records.mentions(game))
            continue;
        if (const Result<QByteArray> bytes = readFile(replay.filePath(), maxRecordingBytes);
            bytes && !isNewerRecording(*bytes))
            QFile::remove(replay.filePath());
    }
}

std::function<void(Records &)> resultOf(const Session &session, const QStringList &playerNames)
{
    const Game &game = session.game();
    const bool duel = game.setup.mode == Mode::Duel;
    if (!session.ranked() || (duel && game.setup.opponent == Opponent::Person))
        return [](Records &) {};
    QList<ScoreEntry> entries;
    for (int i = 0; i < (duel ? 1 : int(game.players.size())); ++i) {
        const Player &player = game.players[i];
        if (player.score > 0)
            entries << ScoreEntry{playerNames.value(i),
                                  player.score,
                                  duel ? int(game.players[1].score) : 0,
                                  player.level + 1,
                                  QDate::currentDate(),
                                  session.recording().label.id,
                                  i};
    }
    return [entries, duel, key = GameKeeper::tableOf(session), name = game.setup.pack->name,
            won = game.players[0].won](Records &records) {
        for (const ScoreEntry &entry : entries)
            records.enter(key, name, entry);
        if (duel)
            ++(won ? records.duels[key.grade].wins : records.duels[key.grade].losses);
    };
}

} // namespace

GameKeeper::GameKeeper(BackgroundWriter &writer) : m_writer(writer)
{
    reloadRecords();
    m_sinceSave.start();
}

GameKeeper::~GameKeeper()
{
    static_cast<void>(m_writer.flush()); // The jobs use this object. Failures were reported as they came.
}

void GameKeeper::reloadRecords()
{
    if (!m_writer.flush())
        return; // What is not written yet lives only here.
    const Result<QJsonObject> object = recordsFile().read(m_writer.notifier());
    if (object)
        m_records = Records::fromJson(*object).value_or(Records());
    else
        m_writer.notifier()(object.error());
}

TableKey GameKeeper::tableOf(const Session &session)
{
    const Setup &setup = session.game().setup;
    const GameLabel &label = session.recording().label;
    return {setup.mode, label.packKey, gradeOf(setup), label.speedPercent};
}

void GameKeeper::follow(const Session &session, const std::vector<Event> &events)
{
    const Game &game = session.game();
    if (session.ranked() && game.setup.mode == Mode::Campaign) {
        for (const Event &event : events) {
            if (event.kind != Event::Kind::LevelCleared)
                continue;
            // With several players the turn may have passed already.
            const int cleared =
                game.phase == Phase::Cleared ? game.player().level + 1 : int(game.setup.pack->levels.size());
            changeRecords([cleared, pack = session.recording().label.packKey](Records &records) {
                records.levelsCleared[pack] = std::max(records.levelsCleared[pack], cleared);
            });
        }
    }
    const bool due = std::abs(game.tick - m_savedTick) >= ticksIn(saveEverySeconds) ||
                     m_sinceSave.hasExpired(saveEverySeconds * 1000);
    if (!session.ended() && (session.atRest() ? !events.empty() : due))
        save(session);
}

void GameKeeper::save(const Session &session)
{
    const quint64 id = session.recording().label.id;
    if (!isKept(session) || (id == m_savedGame && session.game().tick == m_savedTick))
        return;
    m_savedGame = id;
    m_savedTick = session.game().tick;
    m_sinceSave.start();
    m_writer.post(idText(id), [this, path = gamePath("saves", id), recording = session.recording(),
                               game = session.game()] { return writeGame(path, recording, game); });
}

void GameKeeper::finish(const Session &session, const QStringList &playerNames)
{
    if (!isKept(session))
        return;
    const quint64 id = session.recording().label.id;
    const Change result = resultOf(session, playerNames);
    result(m_records);
    // The save goes last: until then, a crash or a failure leaves a game that can be finished again.
    m_writer.post(idText(id), [this, id, result, recording = session.recording(), game = session.game()] {
        Status status = writeGame(replayPath(id), recording, game);
        if (status)
            status = writeRecords(result);
        if (status)
            QFile::remove(gamePath("saves", id));
        else
            static_cast<void>(writeGame(gamePath("saves", id), recording, game));
        return status;
    });
}

void GameKeeper::rename(quint64 game, int player, const QString &name)
{
    changeRecords([=](Records &records) { records.rename(game, player, name); });
}

void GameKeeper::changeRecords(const Change &change)
{
    change(m_records);
    m_writer.post({}, [this, change] { return writeRecords(change); });
}

Status GameKeeper::writeRecords(const Change &change)
{
    Records records;
    Status status = recordsFile().update(
        [&](QJsonObject &object) {
            records = Records::fromJson(object).value_or(Records());
            change(records);
            object = records.toJson();
        },
        m_writer.notifier());
    if (status)
        pruneReplays(records);
    return status;
}

Status GameKeeper::writeGame(const QString &path, const Recording &recording, const Game &game)
{
    if (m_packedPack != recording.pack()) {
        m_packedPack = recording.pack();
        m_packedLevels = packedLevels(*m_packedPack);
    }
    return writeUserFile(path, recordingToBytes(recording, game, m_packedLevels));
}

QFileInfoList GameKeeper::savedGames()
{
    return gamesIn("saves");
}

std::optional<QString> GameKeeper::latestSave()
{
    static_cast<void>(m_writer.flush()); // A save may be on its way to the disk, or off it.
    const QFileInfoList saves = savedGames();
    return saves.isEmpty() ? std::nullopt : std::optional(saves[0].filePath());
}

QFileInfoList GameKeeper::replays()
{
    return gamesIn("replays");
}

QString GameKeeper::replayPath(quint64 game)
{
    return gamePath("replays", game);
}

Result<Recording> GameKeeper::loadSave(const QString &path)
{
    static_cast<void>(m_writer.flush()); // It may be on its way to the disk.
    const Result<QByteArray> bytes = readFile(path, maxRecordingBytes);
    if (!bytes)
        return bytes.failure();
    Result<Recording> recording = recordingFromBytes(*bytes);
    if (recording) {
        m_savedGame = recording->label.id;
        m_savedTick = recording->length();
        m_sinceSave.start();
        return recording;
    }
    if (isNewerRecording(*bytes))
        return fileFailure(path, recording.error());
    const Result<QString> notice = setAside(path);
    return Failure{notice ? *notice : notice.error()};
}
