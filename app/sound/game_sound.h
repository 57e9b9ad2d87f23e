#pragma once

#include "app/game_host.h"
#include "app/sound/speaker.h"

/// Sounds the host's game. The start screen is silent, and the device is let go while nothing is played.
class GameSound : public QObject
{
public:
    explicit GameSound(const GameHost &host);

    const Speaker &speaker() const { return m_speaker; }

private:
    void sync();

    const GameHost &m_host;
    Speaker m_speaker;
    QTimer m_openDelay;
    QTimer m_closeDelay;
};
