#pragma once

#include "core/play/frame_pace.h"
#include "core/play/session.h"

#include <QElapsedTimer>
#include <QTimer>

/// Runs a session on a QTimer, in fixed ticks whatever the frame rate. The timer stops whenever nothing moves.
class GameLoop : public QObject
{
    Q_OBJECT

public:
    enum class State { Stopped, Running, Paused, CountingDown };
    enum class Shuttle { Play, FastForward, Rewind };

    explicit GameLoop(QObject *parent = nullptr);

    /// Null while stopped.
    const Session *session() const { return m_session ? &*m_session : nullptr; }
    State state() const { return m_state; }
    /// 3, 2 or 1 while counting down.
    int countdown() const { return m_countdown; }
    bool awake() const { return m_frameTimer.isActive(); }
    /// How far the picture should lag behind the last tick, from 0 to 1 tick.
    double lag() const { return 1 - m_owedTicks; }
    Shuttle shuttle() const { return m_shuttle; }

    void start(Session session);
    void stop();
    void pause();
    /// With a countdown, if a person has a ball in flight.
    void resume();
    /// Call on input: the timer may have stopped.
    void wake();
    void seek(int tick);
    /// One tick with this Input::choice.
    void choose(int choice);

    double frameRate() const { return 1 / m_pace.period(); }
    void setFrameRate(double hertz);
    void setSpeed(int percent);
    void setShuttle(Shuttle shuttle);

    /// What the timer does with the time since its last call. A long stall counts as one frame.
    void runFor(double seconds);

    /// Asked once for each tick.
    std::function<Input(const Game &)> hands = [](const Game &) { return Input{}; };
    /// Asked once for each frame: below 1 for slow motion. The ticks are the same, and only come later.
    std::function<double()> tempo = [] { return 1.0; };
    /// Whether something outside the game still moves: a held key, a shard.
    std::function<bool()> restless = [] { return false; };

Q_SIGNALS:
    void stateChanged();
    /// After each frame's ticks, with all of their events.
    void advanced(const std::vector<Event> &events, double seconds);
    void ended();
    /// The game shown next does not follow from the last: it is a new one, or another time in a replay.
    void jumped();

private:
    void enter(State state);
    bool maySleep() const;
    double now() const { return double(m_clock.nsecsElapsed()) / 1e9; }

    std::optional<Session> m_session;
    State m_state = State::Stopped;
    Shuttle m_shuttle = Shuttle::Play;
    QTimer m_frameTimer;
    QTimer m_countdownTimer;
    QElapsedTimer m_clock;
    FramePace m_pace;
    std::vector<Event> m_events;
    double m_owedTicks = 0;
    int m_speedPercent = 100;
    int m_countdown = 0;
};
