#include "core/store/score_keeper.h"

#include "core/bot/run_maker.h"
#include "core/file/folders.h"
#include "core/file/json_file.h"
#include "core/file/safe_file.h"
#include "core/level/level_ids.h"
#include "core/store/records_json.h"

#include <QDir>

namespace {

JsonFile recordsFile()
{
    return {userDataPath("records.json"), recordsFormat,
            [](const QJsonObject &object) { return recordsFromJson(object).has_value(); }};
}

} // namespace

ScoreKeeper::ScoreKeeper(BackgroundWriter &writer) : m_writer(writer)
{
    reload();
}

ScoreKeeper::~ScoreKeeper()
{
    static_cast<void>(m_writer.flush()); // The jobs use this object. Failures were reported as they came.
}

void ScoreKeeper::reload()
{
    QMutexLocker locked(&m_mutex);
    const QList<Change> unwritten = m_unwritten;
    locked.unlock();
    const Result<QJsonObject> object = recordsFile().read(m_writer.notifier());
    if (!object) {
        m_writer.notifier()(object.error());
        return;
    }
    m_records = recordsFromJson(*object).value_or(Records());
    for (const Change &change : unwritten) // Making one twice does no harm.
        change(m_records);
}

TableKey ScoreKeeper::tableOf(const Session &session)
{
    return TableKey::of(GameSummary::of(session.recording().label, session.game()));
}

void ScoreKeeper::follow(const Session &session, const std::vector<Event> &events)
{
    if (std::ranges::count(events, Event::Kind::LevelCleared, &Event::kind) > 0)
        noteRun(session);
    if (!session.ranked() || !session.game().mode().followsPack)
        return;
    const Pack &pack = *session.game().setup.pack;
    if (const QString &key = session.recording().label.packKey; m_records.firstLevelsCleared.contains(key))
        change([key, ids = levelIds(pack)](Records &records) { records.adoptProgress(key, ids); });
    for (const Event &event : events) {
        if (event.kind == Event::Kind::LevelCleared)
            noteCleared(session.game(), event.index);
    }
}

void ScoreKeeper::noteCleared(const Game &game, int level)
{
    LevelRecord won{.medals = Medals().set(int(Medal::Cleared), !game.player().tally.missed), .era = game.rules().era};
    for (const Player &player : game.players) { // After the last level, the turn has already passed.
        if (player.level == level && !player.tally.missed &&
            (player.won || (&player == &game.player() && game.phase == Phase::Cleared)))
            won.improve(LevelRecord::of(game, player, pars.await(game.setup, level)));
    }
    if (!won.cleared())
        return;
    const QString id = levelId(*game.setup.pack, level);
    m_recordBefore = m_records.levels.value(id);
    change([id, won](Records &records) { records.levels[id].improve(won); });
}

void ScoreKeeper::noteRun(const Session &session)
{
    const Game &game = session.game();
    if (!session.ranked() || !game.mode().isRun || !game.hasBegun())
        return;
    const RunChoice run = RunChoice::ofKey(session.recording().label.packKey);
    change([run, build = game.build, won = game.player().won](Records &records) {
        records.runs.noteDeeds(build);
        records.runs.tier = std::max(records.runs.tier, won ? std::min(run.tier + 1, hardestTier) : 0);
        if (run.day.isValid())
            records.runs.noteDaily(run.day);
    });
}

void ScoreKeeper::count(const GameSummary &game)
{
    change([game](Records &records) { records.count(game); });
}

void ScoreKeeper::rename(quint64 game, int player, const QString &name)
{
    change([=](Records &records) { records.rename(game, player, name); });
}

void ScoreKeeper::change(const Change &change)
{
    change(m_records);
    const QMutexLocker locked(&m_mutex);
    m_unwritten << change;
    m_writer.post("records", [this] {
        const Result<Records> written = write();
        return written ? Status() : written.failure();
    });
}

Result<Records> ScoreKeeper::write()
{
    QMutexLocker locked(&m_mutex);
    const QList<Change> changes = m_unwritten;
    locked.unlock();
    Records records;
    const Status status = recordsFile().update(
        [&](QJsonObject &object) {
            records = recordsFromJson(object).value_or(Records());
            for (const Change &change : changes)
                change(records);
            object = recordsToJson(records);
        },
        m_writer.notifier());
    if (!status)
        return status.failure();
    locked.relock();
    m_unwritten.remove(0, changes.size());
    return records;
}

std::function<bool(quint64)> ScoreKeeper::mentionsIn(const Records &records)
{
    QByteArray setAside;
    const QFileInfo file(recordsFile().path);
    for (const QFileInfo &damaged : file.dir().entryInfoList({file.fileName() + ".damaged*"}, QDir::Files)) {
        if (const Result<QByteArray> bytes = readFile(damaged.filePath()))
            setAside += *bytes;
    }
    return [records, setAside](quint64 game) {
        return records.mentions(game) || setAside.contains("\"game\": \"" + idText(game).toLatin1());
    };
}
