#pragma once

#include "app/sound/sequencer.h"

#include <QTimer>

#include <memory>

/// Plays tones and music through SDL2. Without SDL2 or a device it is silent, until one appears or comes back.
/// No call waits for the device, however long that takes to answer.
class Speaker
{
public:
    Speaker();
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

    /// An open device costs processor time even in silence.
    void setOpen(bool open);
    bool isOpen() const;
    /// `volume` is from 0 to 1.
    void play(const std::vector<Tone> &tones, double volume);
    void follow(const MusicCue &cue);

private:
    struct Device;

    void tendDevice();

    std::shared_ptr<Device> m_device; ///< Shared with the thread that opens it.
    QTimer m_watch;
};
