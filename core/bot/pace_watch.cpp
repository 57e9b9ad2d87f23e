#include "core/bot/pace_watch.h"

#include "core/sim/goals.h"

namespace {

bool isProgress(const Event &event)
{
    using enum Event::Kind;
    if (event.kind == BrickHit || event.kind == BrickBroken)
        return kindOf(event.brick).required();
    return event.kind == CoreHit || event.kind == Switched;
}

} // namespace

PaceWatch::PaceWatch(const Game &game)
    : m_bricks(countsBricks(goalOf(game)) ? leftToDo(game) : 0), m_timeIsProgress(goalOf(game) == Goal::Survive)
{
}

int PaceWatch::droughtSinceProgress() const
{
    constexpr int longestWait = ticksIn(5);
    return !m_timeIsProgress && m_ticks - m_lastProgress > longestWait ? m_ticks - m_lastProgress : 0;
}

void PaceWatch::noteEvents(const Game &game)
{
    if (std::ranges::none_of(game.events, isProgress))
        return;
    m_droughtTicks += droughtSinceProgress();
    m_lastProgress = m_ticks;
    if (!m_tailStart && m_bricks > 0 && 10 * leftToDo(game) <= m_bricks)
        m_tailStart = m_ticks;
}

PaceFigures PaceWatch::figures() const
{
    return {m_ticks * secondsPerTick, (m_ticks - m_tailStart.value_or(m_ticks)) * secondsPerTick,
            (m_droughtTicks + droughtSinceProgress()) * secondsPerTick};
}
