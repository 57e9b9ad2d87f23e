#include "app/sound/game_sound.h"

#include "app/sound/sound_effects.h"
#include "core/level/properties.h"
#include "core/sim/goals.h"

using Screen = GameHost::Screen;

namespace {

QString tuneFor(const GameHost &host)
{
    const Game &game = host.game();
    if (host.screen() == Screen::Start)
        return "title";
    if (goalOf(game) == Goal::Boss)
        return "boss";
    const QList<Option> backdrops = optionsOf(Backdrop()).sliced(1);
    const int world = game.setup.pack->backdropOf(game.player().level);
    return game.mode().versus ? backdrops.back().key : backdrops[world % backdrops.size()].key;
}

} // namespace

GameSound::GameSound(const GameHost &host) : m_host(host)
{
    m_openDelay.setSingleShot(true);
    m_closeDelay.setSingleShot(true);
    connect(&m_openDelay, &QTimer::timeout, this, [this] { m_speaker.setOpen(true); });
    connect(&m_closeDelay, &QTimer::timeout, this, [this] { m_speaker.setOpen(false); });
    connect(&host, &GameHost::changed, this, [this] {
        syncDevice();
        chooseTune();
        syncMusic();
    });
    connect(&host.loop, &GameLoop::advanced, this, [this](const std::vector<Event> &events) {
        if (m_tunedLevel != m_host.game().player().level)
            chooseTune();
        syncMusic();
        if (!events.empty() && !m_host.settings->muted && m_host.screen() != Screen::Start)
            m_speaker.play(tonesFor(events, m_host.game().multiplier(), m_tune->transposition),
                           m_host.settings->volume / 100.0);
    });
}

bool GameSound::wanted() const
{
    // An ended replay can be wound back.
    const bool plays = m_host.screen() == Screen::Playing ||
                       (m_host.screen() == Screen::Ended && m_host.session().purpose() == Purpose::Replay);
    return !m_host.settings->muted && (plays || (m_host.attended() && m_host.settings->musicVolume > 0));
}

void GameSound::syncDevice()
{
    constexpr int afterFirstPictureMs = 80;
    constexpr int afterLastEchoMs = 600;
    constexpr int afterFanfareMs = 2500;
    if (wanted()) {
        m_closeDelay.stop();
        m_openDelay.start(afterFirstPictureMs);
    } else {
        m_openDelay.stop();
        m_closeDelay.start(m_host.screen() == Screen::Ended ? afterFanfareMs : afterLastEchoMs);
    }
}

void GameSound::chooseTune()
{
    m_tunedLevel = m_host.game().player().level;
    if (const QString name = tuneFor(m_host); std::exchange(m_tuneName, name) != name)
        m_tune = Tune::named(name);
}

void GameSound::syncMusic()
{
    constexpr double ducked = 0.55;
    constexpr int usualLayer = 4; // Where there is no multiplier to follow.
    const Screen screen = m_host.screen();
    const Game &game = m_host.game();
    const double share = !wanted() ? 0 : screen == Screen::Start || screen == Screen::Playing ? 1 : ducked;
    const MusicCue cue{m_tune,
                       screen == Screen::Start || game.rules().topMultiplier == 1 ? usualLayer : game.multiplier(),
                       share * m_host.settings->volume * m_host.settings->musicVolume / 1e4};
    if (std::exchange(m_cue, cue) != cue)
        m_speaker.follow(cue);
}
