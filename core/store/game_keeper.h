#pragma once

#include "core/play/session.h"
#include "core/store/background_writer.h"
#include "core/store/game_files.h"

#include <QElapsedTimer>
#include <QSet>

/// Keeps what the player must not lose: a save of every unfinished game, replays, scores and progress.
/// It ignores sessions that are not real play.
class GameKeeper
{
public:
    explicit GameKeeper(BackgroundWriter &writer);
    ~GameKeeper();
    Q_DISABLE_COPY_MOVE(GameKeeper)

    const Records &records() const { return m_records; }
    /// Takes in what other running copies have achieved.
    void reloadRecords();

    /// Call after each frame. Saves every few seconds, and whenever play comes to rest.
    void follow(const Session &session, const std::vector<Event> &events);
    void save(const Session &session);
    /// For a game that is over or given up: enters its scores, and turns its save into a replay.
    void finish(const Session &session, const QStringList &playerNames);
    void rename(quint64 game, int player, const QString &name);

    /// What Continue brings back. It does not wait for the disk.
    std::optional<QString> latestSave() const;
    /// For going on with it. The file is replaced when the game is next saved.
    Result<Recording> loadSave(const QString &path);

    static TableKey tableOf(const Session &session);

private:
    using Change = std::function<void(Records &)>;

    /// A save that may not have reached the disk.
    struct Unwritten {
        Recording recording;
        std::shared_ptr<std::atomic_bool> written;
    };

    /// These saves are no longer offered or written. Gives them back, to be removed.
    QList<OldSave> retire(const QList<OldSave> &saves);
    void changeRecords(const Change &change);
    /// These two run in the background.
    Status writeRecords();
    Status writeGame(const QString &path, const Recording &recording, const Game &game);

    BackgroundWriter &m_writer;
    Records m_records;
    QHash<quint64, int> m_savedTicks;
    QMultiHash<quint64, OldSave> m_resumedFrom; ///< The saves that a game's own replaces.
    QSet<QString> m_retired;
    QList<Unwritten> m_unwritten;
    QElapsedTimer m_sinceSave;
    // The background thread's own
    QList<Change> m_pendingChanges;
    Records m_writtenRecords;
    std::shared_ptr<const Pack> m_packedPack;
    QByteArray m_packedLevels;
};
