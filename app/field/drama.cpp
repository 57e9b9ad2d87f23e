#include "app/field/drama.h"

#include "core/sim/finale.h"
#include "core/sim/goals.h"

namespace {

constexpr double shakeSeconds = 0.22;

bool endsLevel(const Game &game, const std::vector<Event> &events)
{
    return goalOf(game) != Goal::Survive && !game.player().tally.missed &&
           std::ranges::count(events, Event::Kind::LevelCleared, &Event::kind) > 0;
}

/// Found by playing a copy on.
bool isAboutToEnd(const Game &game)
{
    constexpr int fewLeft = 3;
    if (game.phase != Phase::Playing || game.mode().versus || (!inFinale(game) && leftToDo(game) > fewLeft))
        return false;
    Game ahead = game;
    for (int tick = 0; tick < ticksIn(0.09); ++tick) {
        ahead.advance({});
        if (endsLevel(ahead, ahead.events))
            return true;
    }
    return false;
}

} // namespace

void Drama::advance(const Game &game, const std::vector<Event> &events, double seconds, Motion motion)
{
    if (motion.reduced) {
        *this = {};
        return;
    }
    for (double *left : {&m_shakeLeft, &m_calmLeft, &m_slowLeft})
        *left = std::max(0.0, *left - seconds);
    const auto count = [&](Event::Kind kind) { return std::ranges::count(events, kind, &Event::kind); };
    m_blasts = m_blasts * std::exp(-6 * seconds) + double(count(Event::Kind::Blast));

    const bool ended = endsLevel(game, events);
    const bool bossReels = count(Event::Kind::PhaseBegan) > 0 || (ended && goalOf(game) == Goal::Boss);
    if (bossReels || (m_blasts >= 3 && m_calmLeft == 0)) {
        m_shakeLeft = shakeSeconds;
        m_calmLeft = 2.5; // A long chain shakes once.
    }
    if (ended)
        m_slowLeft = bossReels ? 0.4 : 0.2;
    else if (isAboutToEnd(game))
        m_slowLeft = 0.01;
}

Vec Drama::shake() const
{
    return Vec{std::sin(m_shakeLeft * 110), std::abs(std::cos(m_shakeLeft * 70))} * (4 * m_shakeLeft / shakeSeconds);
}
