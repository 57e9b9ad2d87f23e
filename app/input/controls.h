#pragma once

#include "app/preferences.h"
#include "core/sim/game.h"

#include <QHash>

/// Turns keys, the pointer and controllers into the game's input.
class Controls : public QObject
{
    Q_OBJECT

public:
    explicit Controls(const Preferences &preferences) : m_preferences(preferences) {}

    /// A press or a release. False if the key has no command.
    bool takeKey(const QKeyEvent &event);
    void hold(Command command, bool down);
    void movePointer(Vec fieldPoint);
    /// The left one serves, and the right one pulls.
    void holdButton(Qt::MouseButton button, bool down);
    /// `tilt` is from -1 to 1 each way. The second controller moves the right paddle of two people's duel,
    /// and the first paddle in co-op.
    void tiltStick(int controller, Vec tilt);
    /// No release arrives after the focus is lost.
    void releaseAll();

    bool isHeld(Command command) const { return m_pressedAt[int(command)] != 0; }
    /// Whether ticks are needed to act on something.
    bool restless(const Game &game) const;
    /// Where the pointer wants the first paddle, if it is the pointer that steers.
    std::optional<double> pointerTarget(const Game &game) const;
    /// The input of the coming tick.
    Input take(const Game &game);

    bool practice() const { return m_practice; }
    void setPractice(bool practice);
    /// Whether two people share the bottom. The second keys of Left and Right are then the first paddle's own.
    void setShared(bool shared) { m_shared = shared; }

Q_SIGNALS:
    /// Once for each press, however long the key repeats.
    void pressed(Command command);
    /// The key of Rewind went down outside practice.
    void retryPressed();
    void changed();

private:
    double keyDirection(Command back, Command forth) const;
    double steering(const Game &game, int side) const;

    const Preferences &m_preferences;
    std::array<int, commandCount> m_pressedAt{}; ///< The order of the presses; 0 while up.
    int m_presses = 0;
    QHash<qint64, Command> m_heldKeys;
    std::pair<Command, quint64> m_lastRelease{}; ///< With its timestamp.
    bool m_practice = false;
    bool m_shared = false;
    Qt::MouseButtons m_buttons;
    bool m_tapPending = false; ///< A click can be shorter than a frame.
    Vec m_pointer;
    bool m_pointerSteers = false;
    std::optional<Vec> m_pointerParkedAt; ///< Where it was when the keys took over.
    std::array<Vec, 2> m_sticks;
    std::array<int, 2> m_steeringTicks{};
};
