#include "core/store/game_keeper.h"

#include "core/file/folders.h"
#include "core/file/json_file.h"
#include "core/file/safe_file.h"
#include "core/play/game_names.h"
#include "core/play/recording_file.h"

namespace {

constexpr int saveEverySeconds = 3;

JsonFile recordsFile()
{
    return {userDataPath("records.json"), Records::format,
            [](const QJsonObject &object) { return Records::fromJson(object).has_value(); }};
}

/// A game that was never served is not worth keeping.
bool isKept(const Session &session)
{
    return session.purpose() == Purpose::Play && session.game().hasBegun();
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
        if (player.score > 0 || duel)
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
            changeRecords([cleared = event.index + 1, pack = session.recording().label.packKey](Records &records) {
                records.levelsCleared[pack] = std::max(records.levelsCleared[pack], cleared);
            });
        }
    }
    const bool due =
        std::abs(game.tick - m_savedTicks.value(session.recording().label.id)) >= ticksIn(saveEverySeconds) ||
        m_sinceSave.hasExpired(saveEverySeconds * 1000);
    if (!session.ended() && (session.atRest() ? !events.empty() : due))
        save(session);
}

void GameKeeper::save(const Session &session)
{
    const quint64 id = session.recording().label.id;
    if (!isKept(session) || m_savedTicks.value(id, -1) == session.game().tick)
        return;
    m_savedTicks.insert(id, session.game().tick);
    m_sinceSave.start();
    const QList<OldSave> replaced = retire(m_resumedFrom.values(id));
    const auto written = std::make_shared<std::atomic_bool>(false);
    m_unwritten.removeIf([&](const Unwritten &old) { return *old.written || old.recording.label.id == id; });
    m_unwritten << Unwritten{session.recording(), written};
    m_writer.post(idText(id), [this, id, replaced, written, recording = session.recording(), game = session.game()] {
        Status status = writeGame(savePath(id), recording, game);
        if (status)
            removeOldSaves(replaced);
        *written = bool(status);
        return status;
    });
}

QList<OldSave> GameKeeper::retire(const QList<OldSave> &saves)
{
    for (const OldSave &save : saves) {
        const QString &path = save.path;
        m_retired << path;
        m_unwritten.removeIf([&](const Unwritten &old) { return savePath(old.recording.label.id) == path; });
        m_writer.cancel(QFileInfo(path).baseName());
    }
    return saves;
}

void GameKeeper::finish(const Session &session, const QStringList &playerNames)
{
    if (!isKept(session))
        return;
    const quint64 id = session.recording().label.id;
    changeRecords([id, result = resultOf(session, playerNames)](Records &records) {
        if (records.noteFinished(id))
            result(records);
    });
    // The save goes last: until then, a crash or a failure leaves a game that can be finished again.
    m_writer.post({}, [this, id, saves = retire(m_resumedFrom.values(id) << OldSave{savePath(id)}),
                       recording = session.recording(), game = session.game(), replayWritten = false,
                       saveWritten = false]() mutable {
        Status status = replayWritten ? Status() : writeGame(replayPath(id), recording, game);
        replayWritten = bool(status);
        if (status)
            status = writeRecords();
        if (status) {
            removeOldSaves(saves);
            // The scores in a file that was set aside may yet be rescued, and their replays with them.
            if (!QFileInfo::exists(recordsFile().path + ".damaged"))
                pruneReplays(m_writtenRecords);
        } else if (!saveWritten) {
            saveWritten = bool(writeGame(savePath(id), recording, game));
        }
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
    m_writer.post({}, [this, change] {
        m_pendingChanges << change;
        return Status();
    });
    m_writer.post("records", [this] { return writeRecords(); });
}

Status GameKeeper::writeRecords()
{
    if (m_pendingChanges.isEmpty())
        return {};
    Records records;
    Status status = recordsFile().update(
        [&](QJsonObject &object) {
            records = Records::fromJson(object).value_or(Records());
            for (const Change &change : std::as_const(m_pendingChanges))
                change(records);
            object = records.toJson();
        },
        m_writer.notifier());
    if (status) {
        m_pendingChanges.clear();
        m_writtenRecords = records;
    }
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

std::optional<QString> GameKeeper::latestSave() const
{
    if (!m_unwritten.isEmpty() && !*m_unwritten.last().written)
        return savePath(m_unwritten.last().recording.label.id);
    for (const QFileInfo &file : savedGames()) {
        const bool finished = m_records.finished.contains(file.baseName().toULongLong(nullptr, 16));
        if (!finished && !m_retired.contains(file.filePath()) && !isNewerRecording(startOfFile(file.filePath())))
            return file.filePath();
    }
    return std::nullopt;
}

Result<Recording> GameKeeper::loadSave(const QString &path)
{
    const auto isWanted = [&](const Unwritten &save) {
        return !*save.written && savePath(save.recording.label.id) == path;
    };
    const auto unwritten = std::ranges::find_if(m_unwritten, isWanted);
    const OldSave source{path, unwritten != m_unwritten.end() ? QDateTime() : QFileInfo(path).lastModified()};
    Result<Recording> recording = unwritten != m_unwritten.end() ? unwritten->recording : readSave(path);
    if (!recording)
        return recording;
    // It goes on as a game of its own, since another running copy may be playing the same save.
    quint64 &id = recording->label.id;
    const QList<OldSave> replaced = m_resumedFrom.values(id) << source;
    if (!m_records.finished.contains(id))
        id = Session::freshId();
    for (const OldSave &old : replaced) {
        if (old.path != savePath(id))
            m_resumedFrom.insert(id, old);
    }
    m_savedTicks.insert(id, recording->length());
    m_sinceSave.start();
    return recording;
}
