#include "core/play/game_loop.h"

namespace {

constexpr double stallSeconds = 0.25;
constexpr int fastForwardFactor = 3;
constexpr int countdownStepMs = 450;

} // namespace

GameLoop::GameLoop(QObject *parent) : QObject(parent)
{
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_clock.start();
    connect(&m_frameTimer, &QTimer::timeout, this, [this] {
        const double seconds = m_pace.advanceTo(now());
        m_frameTimer.start(m_pace.millisecondsToNext(now()));
        runFor(seconds);
    });
    m_countdownTimer.setInterval(countdownStepMs);
    connect(&m_countdownTimer, &QTimer::timeout, this,
            [this] { enter(--m_countdown > 0 ? State::CountingDown : State::Running); });
}

void GameLoop::enter(State state)
{
    m_state = state;
    m_frameTimer.stop();
    if (state == State::CountingDown)
        m_countdownTimer.start();
    else
        m_countdownTimer.stop();
    Q_EMIT stateChanged();
    wake();
}

void GameLoop::start(Session session)
{
    m_session = std::move(session);
    m_owedTicks = 0;
    m_shuttle = Shuttle::Play;
    Q_EMIT jumped();
    enter(State::Running);
}

void GameLoop::stop()
{
    m_session.reset();
    enter(State::Stopped);
}

void GameLoop::pause()
{
    if (m_state == State::Running || m_state == State::CountingDown)
        enter(State::Paused);
}

void GameLoop::resume()
{
    if (m_state != State::Paused)
        return;
    m_countdown = 3;
    enter(m_session->game().phase == Phase::Playing && !m_session->isWatched() ? State::CountingDown : State::Running);
}

bool GameLoop::maySleep() const
{
    return m_session->atRest() && m_shuttle != Shuttle::Rewind && !restless();
}

void GameLoop::wake()
{
    if (m_state != State::Running || awake() || maySleep())
        return;
    m_pace.restartAt(now());
    m_frameTimer.start(m_pace.millisecondsToNext(now()));
}

void GameLoop::seek(int tick)
{
    const bool endedBefore = m_session->ended();
    m_session->seek(tick);
    Q_EMIT jumped();
    Q_EMIT advanced({}, 0);
    if (endedBefore != m_session->ended())
        Q_EMIT stateChanged();
    wake();
}

void GameLoop::choose(int choice)
{
    m_session->step({.practice = m_session->game().practice, .choice = std::uint8_t(choice)});
    Q_EMIT advanced(std::vector(m_session->game().events), 0);
    enter(State::Running);
}

void GameLoop::setFrameRate(double hertz)
{
    constexpr double slowestScreen = 20;
    m_pace.setRate(hertz >= slowestScreen ? hertz : 60, ticksPerSecond);
}

void GameLoop::setSpeed(int percent)
{
    m_speedPercent = percent;
}

void GameLoop::setShuttle(Shuttle shuttle)
{
    m_shuttle = shuttle;
    wake();
}

void GameLoop::runFor(double seconds)
{
    if (m_state != State::Running)
        return;
    if (seconds > stallSeconds)
        seconds = m_pace.period();
    seconds *= m_speedPercent / 100.0 * (m_shuttle == Shuttle::FastForward ? fastForwardFactor : tempo());
    m_owedTicks += seconds * ticksPerSecond;
    const int ticks = int(m_owedTicks);
    m_owedTicks -= ticks;

    const bool endedBefore = m_session->ended();
    m_events.clear();
    m_session->noteSpeed(m_speedPercent);
    if (m_shuttle == Shuttle::Rewind && !endedBefore && !m_session->isWatched()) {
        m_session->rewind(ticks);
    } else {
        for (int i = 0; i < ticks && !m_session->ended(); ++i) {
            m_session->step(hands(m_session->game()));
            const std::vector<Event> &events = m_session->game().events;
            m_events.insert(m_events.end(), events.begin(), events.end());
        }
    }
    Q_EMIT advanced(m_events, seconds);
    if (maySleep())
        m_frameTimer.stop();
    if (!endedBefore && m_session->ended())
        Q_EMIT ended();
}
