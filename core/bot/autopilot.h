#pragma once

#include "core/bot/foresight.h"

/// Idle serves, and never moves.
enum class Skill : std::uint8_t { Novice, Average, Expert, Idle };

/// A model of a player in the brick modes. It sees what a player sees, and acts through the same input.
class Autopilot
{
public:
    /// `side` is its paddle.
    Autopilot(Skill skill, std::uint64_t seed, int side = 0);

    /// Call once before each tick. In a run it chooses at random.
    Input play(const Game &game);

private:
    struct Traits {
        int reactionTicks;  ///< It looks at the field this often.
        double error;       ///< The spread of its guess where an ordinary ball will land, in units.
        double paddleSpeed; ///< Units/s.
        double widestAim;   ///< How near the tip it dares to take the ball: 1 is the tip.
        double leastMargin; ///< Units that it keeps from the tip of even a narrow paddle.
        int shotsWeighed;
        int reboundsForeseen;
        double pullWit; ///< The share of its chances to use the pull that it sees.
    };

    void look(const Game &game);
    void lookWhileHolding(const Game &game, const Ball &ball);
    void considerPull(const Game &game, const Ball &ball, bool outOfReach);
    double standForReturn(const Game &game, const Ball &ball, Arrival arrival);
    double chooseOffset(const Game &game, const Ball &ball, Arrival arrival);
    double spendSpareTime(const Game &game, double stand, double seconds);

    const Paddle &paddleOf(const Game &game) const { return game.paddles[m_side]; }

    int m_side;
    Traits m_traits;
    Random m_random;
    Path m_path;
    int m_nextLook = 0;
    double m_goal = field::width / 2;
    bool m_serve = false;
    int m_heldLooks = 0;
    int m_pullTicks = 0;
    int m_pulledTrip = -1; ///< The start of the last one for which it weighed a curve.
    // The plan for the next return
    int m_plannedReturn = -1;
    double m_plannedLanding = 0;
    double m_offset = 0;
    double m_misjudgement = 0;
    std::optional<double> m_gunSight;
};
