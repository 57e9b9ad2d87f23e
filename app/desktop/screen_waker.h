#pragma once

#include <QTimer>

/// Holds off the screen saver while something goes on that the desktop cannot see: a controller's play, or a replay.
class ScreenWaker : public QObject
{
public:
    ScreenWaker();

    /// Cheap enough for every frame. The screen may sleep again soon after the last call.
    void noteActivity();

private:
    void check();
    void inhibit(bool wanted);

    QTimer m_timer;
    bool m_active = false;
    bool m_inhibiting = false;
    std::optional<uint> m_cookie; ///< The desktop's name for the inhibition.
};
