#pragma once

#include "app/field/motion.h"
#include "core/sim/game.h"

/// The big moments: the field shakes, and time slows for a level's last blow.
class Drama
{
public:
    void advance(const Game &game, const std::vector<Event> &events, double seconds, Motion motion);

    bool active() const { return m_shakeLeft > 0 || m_slowLeft > 0; }
    /// In field units; never upward, and less than the frame is wide.
    Vec shake() const;
    /// See GameLoop::tempo.
    double tempo() const { return m_slowLeft > 0 ? 0.28 : 1; }

private:
    // In seconds of the game
    double m_shakeLeft = 0;
    double m_calmLeft = 0;
    double m_slowLeft = 0;
    double m_blasts = 0; ///< How many there were just now.
};
