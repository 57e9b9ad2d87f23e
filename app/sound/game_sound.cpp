#include "app/sound/game_sound.h"

#include "app/sound/sound_effects.h"

GameSound::GameSound(const GameHost &host) : m_host(host)
{
    m_openDelay.setSingleShot(true);
    m_closeDelay.setSingleShot(true);
    connect(&m_openDelay, &QTimer::timeout, this, [this] { m_speaker.setOpen(true); });
    connect(&m_closeDelay, &QTimer::timeout, this, [this] { m_speaker.setOpen(false); });
    connect(&host, &GameHost::changed, this, &GameSound::sync);
    connect(&host.loop, &GameLoop::advanced, this, [this](const std::vector<Event> &events) {
        if (!events.empty() && !m_host.settings->muted && m_host.screen() != GameHost::Screen::Start)
            m_speaker.play(tonesFor(events, m_host.game().multiplier()), m_host.settings->volume / 100.0);
    });
}

void GameSound::sync()
{
    constexpr int afterFirstPictureMs = 80;
    constexpr int afterLastEchoMs = 600;
    constexpr int afterFanfareMs = 2500;
    const GameHost::Screen screen = m_host.screen();
    // An ended replay can be wound back.
    const bool plays = screen == GameHost::Screen::Playing ||
                       (screen == GameHost::Screen::Ended && m_host.session().purpose() == Purpose::Replay);
    if (plays && !m_host.settings->muted) {
        m_closeDelay.stop();
        m_openDelay.start(afterFirstPictureMs);
    } else {
        m_openDelay.stop();
        m_closeDelay.start(screen == GameHost::Screen::Ended ? afterFanfareMs : afterLastEchoMs);
    }
}
