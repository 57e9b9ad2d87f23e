#pragma once

#include "core/play/pars.h"
#include "core/play/session.h"
#include "core/store/background_writer.h"
#include "core/store/records.h"

/// Keeps the scores and the progress. A change shows at once, and is made again on whatever the file holds by the
/// time that it is written, so running copies keep one another's.
class ScoreKeeper
{
public:
    explicit ScoreKeeper(BackgroundWriter &writer);
    ~ScoreKeeper();
    Q_DISABLE_COPY_MOVE(ScoreKeeper)

    const Records &records() const { return m_records; }
    /// Takes in what other running copies have achieved. It does not wait for writes.
    void reload();

    /// Call after each frame, for the levels cleared.
    void follow(const Session &session, const std::vector<Event> &events);
    /// What the level that was cleared last had before that.
    const LevelRecord &recordBefore() const { return m_recordBefore; }
    /// For a run that has ended a level, or been given up.
    void noteRun(const Session &session);
    void count(const GameSummary &game);
    void rename(quint64 game, int player, const QString &name);

    /// For the writer's jobs: writes the changes so far, and gives all that the file then holds.
    Result<Records> write();
    /// The games that the files of scores name, even one that was set aside and may yet be rescued.
    static std::function<bool(quint64)> mentionsIn(const Records &records);

    static TableKey tableOf(const Session &session);

    Pars pars;

private:
    using Change = std::function<void(Records &)>;

    void noteCleared(const Game &game, int level);
    void change(const Change &change);

    BackgroundWriter &m_writer;
    Records m_records;
    LevelRecord m_recordBefore;
    QMutex m_mutex;
    QList<Change> m_unwritten; ///< Under the mutex.
};
