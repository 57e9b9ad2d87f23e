#pragma once

#include "core/level/geometry.h"

#include <QTimer>

/// Game controllers through SDL2; they may come and go at any time. Without SDL2 it does nothing.
class Gamepads : public QObject
{
    Q_OBJECT

public:
    enum class Button : std::uint8_t {
        Accept,
        Back,
        Start,
        Practice,
        FastForward,
        Rewind,
        Trigger,
        Retry,
        Up,
        Down,
        Left,
        Right
    };

    Gamepads();
    ~Gamepads() override;

    /// Controllers belong to the window in use.
    void setListening(bool listening);

Q_SIGNALS:
    /// The stick counts as the direction pad too.
    void buttonChanged(Gamepads::Button button, bool down);
    /// Stick or direction pad, from -1 to 1 each way.
    void tilted(int controller, Vec tilt);
    void unplugged();

private:
    struct Pad;

    void poll();
    void read(Pad &pad, int controller);

    QTimer m_timer;
    bool m_started = false;
    std::vector<Pad> m_pads;
};
