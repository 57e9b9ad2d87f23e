#pragma once

#include "app/game_host.h"
#include "app/sound/speaker.h"

/// Sounds the host's game, and chooses its music. The device is let go while nobody is there.
class GameSound : public QObject
{
public:
    explicit GameSound(const GameHost &host);

    const Speaker &speaker() const { return m_speaker; }
    const MusicCue &cue() const { return m_cue; }
    const QString &tuneName() const { return m_tuneName; }

private:
    bool wanted() const;
    void syncDevice();
    void syncMusic();
    void chooseTune();

    const GameHost &m_host;
    Speaker m_speaker;
    QTimer m_openDelay;
    QTimer m_closeDelay;
    QString m_tuneName;
    std::shared_ptr<const Tune> m_tune;
    int m_tunedLevel = -1;
    MusicCue m_cue;
};
