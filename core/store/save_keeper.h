#pragma once

#include "core/store/game_files.h"
#include "core/store/score_keeper.h"

#include <QElapsedTimer>

/// Keeps a save of every unfinished game, and turns it into a replay and a score when the game ends.
/// It ignores sessions that are not real play.
class SaveKeeper
{
public:
    /// Settles the games that ended in an earlier run, if their scores or replays could not be written then.
    SaveKeeper(BackgroundWriter &writer, ScoreKeeper &scores);
    ~SaveKeeper();
    Q_DISABLE_COPY_MOVE(SaveKeeper)

    /// Call after each frame. Saves every few seconds, and whenever play comes to rest.
    void follow(const Session &session, const std::vector<Event> &events);
    void save(const Session &session);
    /// Lets other running copies take every game but this one.
    void holdOnly(const Session &session);
    /// For a game that is over or given up.
    void finish(const Session &session, const QStringList &playerNames);

    /// What Continue brings back. It does not wait for writes.
    std::optional<StoredGame> latestSave() const;
    /// For going on with it. A save that another running copy is playing goes on as a game of its own.
    Result<Recording> resume(const QString &path);

private:
    struct OpenGame;

    std::shared_ptr<OpenGame> open(quint64 id);
    void hold(const std::shared_ptr<OpenGame> &game);
    void post(const Recording &recording, bool becomesLatest);
    void settle(const std::shared_ptr<OpenGame> &game, const GameSummary &summary);
    std::shared_ptr<OpenGame> find(const std::function<bool(const OpenGame &)> &isWanted) const;

    BackgroundWriter &m_writer;
    ScoreKeeper &m_scores;
    QList<std::shared_ptr<OpenGame>> m_held;
    /// The latest last. A game that was left lives on in the writer's jobs until it is on the disk.
    QList<std::weak_ptr<OpenGame>> m_open;
    QElapsedTimer m_sinceSave;
};
