#pragma once

#include "core/record/chapter.h"
#include "core/sim/game.h"

/// What is kept with a game beside its state.
struct GameLabel {
    quint64 id = 0;         ///< The same however often the game is saved and resumed.
    QString packKey;        ///< Names the pack in score tables.
    int speedPercent = 100; ///< The slowest game speed used.
    bool ranked = true;     ///< False after a rewind or a rescue in practice, and for games that a bot played.

    bool operator==(const GameLabel &) const = default;
};

/// A game from its first tick: its setup and rules, the inputs, and a snapshot every few seconds. A replay is one,
/// and so is a save.
class Recording
{
public:
    /// A save is written with each chapter, so this is the most that a crash can cost.
    static constexpr int chapterTicks = ticksIn(2.5);

    /// One chapter, ready to be played.
    struct Passage {
        Game start;
        std::vector<Input> inputs;
        /// False if this Brickbat's play of the inputs parts from the record, and so is not what happened.
        bool faithful = true;
    };

    explicit Recording(const Game &start);
    /// The chapters must be sound, and follow one another from a first one of no ticks.
    Recording(const Setup &setup, QList<Chapter> chapters);

    /// Call just before `game.advance(input)`.
    void record(const Game &game, const Input &input);
    /// Forgets all that came after this state, which must be an earlier one of the same game.
    void cutAt(const Game &game);
    /// With the inputs since the last chapter made a chapter too. `last` is the state that they led to.
    Recording closedAt(const Game &last) const;

    int length() const { return m_chapters.last().endTick() + int(m_openInputs.size()); }
    const Setup &setup() const { return m_fresh.setup; }
    /// Without the inputs since the last one.
    const QList<Chapter> &chapters() const { return m_chapters; }
    Game endOf(const Chapter &chapter) const;

    /// The passage in which the input of this tick lies.
    Passage passageAt(int tick) const;
    /// The state after so many ticks; in a passage that is not faithful, the state at its start.
    Game stateAt(int tick) const;
    /// Plays the inputs again from the start. Gives the last state, or says where the game parts from the record.
    Result<Game> verify() const;

    GameLabel label;

private:
    qsizetype chaptersEndingBy(int tick) const;

    Game m_fresh; ///< As the setup starts it. Snapshots are laid over it.
    QList<Chapter> m_chapters;
    std::vector<Input> m_openInputs;
};

/// "3:07"
QString clockText(int ticks);
