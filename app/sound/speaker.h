#pragma once

#include "app/sound/synth.h"

#include <QThreadPool>

#include <atomic>
#include <mutex>

/// Plays tones through SDL2. Without SDL2 or a device it is silent. No call waits for the device.
class Speaker
{
public:
    Speaker();
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

    /// An open device costs processor time even in silence. Opening again also finds a newly plugged one.
    void setOpen(bool open);
    bool isOpen() const { return m_device != 0; }
    /// `volume` is from 0 to 1.
    void play(const std::vector<Tone> &tones, double volume);

private:
    void switchDevice(bool open);
    void openDevice();
    void closeDevice();

    bool m_wanted = false;
    std::atomic<std::uint32_t> m_device = 0;
    std::mutex m_mutex;
    Synth m_synth; ///< Under the mutex.
    QThreadPool m_worker;
};
