#include "core/play/session.h"

#include "core/bot/duel_opponent.h"

#include <QRandomGenerator>

Session::Session(const Setup &setup, Purpose purpose, const QString &packKey, Skill skill)
    : m_purpose(purpose), m_game(setup), m_recording(m_game), m_skill(skill)
{
    m_recording.label = {.id = freshId(), .packKey = packKey, .ranked = purpose == Purpose::Play};
    if (purpose == Purpose::Demo)
        m_bot.emplace(skill, setup.seed);
}

Session::Session(Recording recording, Purpose purpose)
    : m_purpose(purpose), m_game(recording.stateAt(purpose == Purpose::Replay ? 0 : recording.length())),
      m_recording(std::move(recording))
{
    if (purpose == Purpose::Replay)
        seek(0);
}

quint64 Session::freshId()
{
    return QRandomGenerator::system()->generate64();
}

Session Session::again() const
{
    return m_purpose == Purpose::Replay ? Session(m_recording, m_purpose)
                                        : Session(m_game.setup, m_purpose, {}, m_skill);
}

bool Session::ended() const
{
    return m_purpose == Purpose::Replay ? m_replayTick >= m_recording.length() : m_game.phase == Phase::Over;
}

void Session::step(Input hands)
{
    if (m_purpose == Purpose::Replay) {
        stepReplay();
        return;
    }

    if (!m_game.mode().versus) {
        hands = m_bot ? m_bot->play(m_game) : hands;
        if (m_game.setup.partner == Partner::Bot && !m_partner)
            m_partner.emplace(Skill::Average, m_game.setup.seed, 1);
        if (m_partner) {
            hands.paddles[1] = m_partner->play(m_game).paddles[1];
            hands.paddles[1].pull = false; // The meter is the person's, and so is the serve.
            hands.paddles[1].fire = hands.paddles[1].fire && m_game.phase == Phase::Playing;
        }
    } else if (m_bot) {
        hands = {{duelMove(m_game, 0, Opponent::Medium), duelMove(m_game, 1, Opponent::Medium)}};
        hands.paddles[0].fire = m_game.atRest() && m_game.phaseTicks > m_game.rules().servePause;
    } else if (m_game.setup.opponent != Opponent::Person) {
        hands.paddles[1] = duelMove(m_game, 1, m_game.setup.opponent);
    }
    m_recording.record(m_game, hands);
    m_game.advance(hands);
    m_practiceTicks = m_game.practice ? m_practiceTicks + 1 : 0;
    if (std::ranges::count(m_game.events, Event::Kind::Rescued, &Event::kind) > 0)
        m_recording.label.ranked = false;
}

void Session::stepReplay()
{
    if (ended())
        return;
    const int index = m_replayTick++ - m_passage->start.tick;
    if (m_passage->faithful)
        m_game.advance(m_passage->inputs[index]);
    else
        m_game.events.clear();
    if (index + 1 < int(m_passage->inputs.size()))
        return;
    const bool arrived = m_passage->faithful;
    m_passage = m_recording.passageAt(m_replayTick);
    if (!arrived)
        m_game = m_passage->start;
}

void Session::seek(int tick)
{
    m_replayTick = std::clamp(tick, 0, m_recording.length());
    m_passage = m_recording.passageAt(m_replayTick);
    m_game = m_recording.stateAt(m_replayTick);
}

void Session::rewind(int ticks)
{
    constexpr int longestRewind = ticksIn(10);
    m_furthestTick = std::max(m_furthestTick, m_game.tick);
    const Game earlier = m_recording.stateAt(std::max({0, m_furthestTick - longestRewind, m_game.tick - ticks}));
    if (earlier.tick < m_game.tick && m_game.hasBegun())
        m_recording.label.ranked = false;
    m_game = earlier;
    m_recording.cutAt(m_game);
}

void Session::noteSpeed(int percent)
{
    GameLabel &label = m_recording.label;
    if (!isWatched())
        label.speedPercent = m_game.tick == 0 ? percent : std::min(label.speedPercent, percent);
}
