#pragma once

#include "core/sim/game.h"

/// What is kept with a game beside its state.
struct GameLabel {
    quint64 id = 0;         ///< The same however often the game is saved and resumed.
    QString packKey;        ///< Names the pack in score tables and progress.
    int speedPercent = 100; ///< The slowest game speed used.
    bool ranked = true;     ///< False after a rewind or a rescue in practice, and for games that a bot played.
    int rules = rulesVersion;
};

/// A game from its first tick: the inputs, with a snapshot every few seconds. A replay is one, and so is a save.
class Recording
{
public:
    /// A stretch of play, compressed: the state at its start, then its inputs.
    struct Chapter {
        int firstTick = 0;
        QByteArray packed;
    };
    struct OpenChapter {
        QByteArray snapshot;
        std::vector<Input> inputs;
    };

    explicit Recording(const Game &start);
    /// For reading a file. `last` is the state after the last chapter.
    Recording(QList<Chapter> chapters, const Game &last);

    /// Call just before `game.advance(input)`.
    void record(const Game &game, const Input &input);
    /// Forgets all that came after this state, which must be an earlier one of the same game.
    void cutAt(const Game &game);

    int length() const { return m_openTick + int(m_open.inputs.size()); }
    /// False for one read from a file, which ends with a snapshot.
    bool endsMidChapter() const { return !m_open.inputs.empty(); }
    const std::shared_ptr<const Pack> &pack() const { return m_pack; }

    /// With the stretch that is still being recorded.
    QList<Chapter> chapters() const;
    /// The chapter that holds a tick; `firstTick` is set to its start.
    OpenChapter chapterAt(int tick, int &firstTick) const;
    /// The state after so many ticks: from the snapshot before, played on by today's rules.
    Game stateAt(int tick) const;

    /// Throws Failure if the bytes are not a chapter.
    static OpenChapter unpackChapter(const QByteArray &packed);
    static QByteArray packChapter(const OpenChapter &chapter);

    GameLabel label;

private:
    void startChapter(const Game &game);

    std::shared_ptr<const Pack> m_pack;
    QList<Chapter> m_sealed;
    int m_openTick = 0;
    OpenChapter m_open;
};
