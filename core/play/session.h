#pragma once

#include "core/bot/autopilot.h"
#include "core/record/recording.h"

/// Only Play touches saves and scores.
enum class Purpose { Play, TestPlay, Demo, Replay };

/// A game, its recording, and whoever moves the paddles.
class Session
{
public:
    /// In a demo, a bot of this skill plays; the others ignore it.
    Session(const Setup &setup, Purpose purpose, const QString &packKey = {}, Skill skill = Skill::Expert);
    /// To go on from its end (Play), or to watch it from its start (Replay).
    Session(Recording recording, Purpose purpose);

    static quint64 freshId();
    /// A demo or a replay, from its start again.
    Session again() const;

    const Game &game() const { return m_game; }
    const Recording &recording() const { return m_recording; }
    /// All of it so far, ready to be written.
    Recording closedRecording() const { return m_recording.closedAt(m_game); }
    Purpose purpose() const { return m_purpose; }
    bool isWatched() const { return m_purpose == Purpose::Demo || m_purpose == Purpose::Replay; }
    /// Whether it may enter a score table.
    bool ranked() const { return m_purpose == Purpose::Play && m_recording.label.ranked; }
    /// For how many ticks practice has been on.
    int practiceTicks() const { return m_practiceTicks; }
    /// In ticks from the start.
    int position() const { return m_purpose == Purpose::Replay ? m_replayTick : m_game.tick; }
    bool ended() const;
    /// Whether a replay stands still on a snapshot, since its inputs no longer lead to what was recorded.
    bool showsOnlySnapshots() const { return m_passage && !m_passage->faithful; }
    /// Whether nothing will change until a person acts.
    bool atRest() const { return ended() || (!isWatched() && m_game.atRest()); }

    /// One tick. `hands` counts only for the paddles that people move.
    void step(Input hands);
    /// Takes back some ticks of the last ten seconds.
    void rewind(int ticks);
    /// For a replay.
    void seek(int tick);
    void noteSpeed(int percent);

private:
    void stepReplay();

    Purpose m_purpose;
    Game m_game;
    Recording m_recording;
    Skill m_skill = Skill::Expert;
    std::optional<Autopilot> m_bot;
    std::optional<Autopilot> m_partner;
    int m_practiceTicks = 0;
    int m_furthestTick = 0;
    int m_replayTick = 0;
    std::optional<Recording::Passage> m_passage; ///< That a replay is in.
};
