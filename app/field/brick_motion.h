#pragma once

#include "app/field/motion.h"
#include "core/sim/game.h"

/// Bricks fall into place as a level begins, and flinch when they are hit. Only their pictures move.
class BrickMotion
{
public:
    struct Shift {
        Vec offset;
        int opacity = 255;
    };

    void advance(const Game &game, const std::vector<Event> &events, double seconds, Motion motion);
    void settle();

    bool active() const { return m_arrivalLeft > 0 || !m_flinches.empty(); }
    /// For a brick's number and middle. None while it is at rest.
    std::optional<Shift> shiftOf(int brick, Vec at) const;

private:
    struct Flinch {
        int brick;
        Vec way;
        double left; ///< Seconds.
    };

    std::tuple<const Pack *, int, int> m_board{}; ///< The pack, the level and whose turn.
    double m_arrivalLeft = 0;
    std::vector<Flinch> m_flinches;
};
