#pragma once

#include "core/level/geometry.h"
#include "core/sim/input.h"

#include <cstdint>

enum class Side : std::uint8_t { Bottom, Left, Right };

struct Paddle {
    static constexpr double thickness = 12;
    static constexpr double duelInset = 30; ///< From the court's end to the paddle's face.

    Side side = Side::Bottom;
    double position = field::width / 2; ///< Of its middle, along its track.
    double length = 70;
    double velocity = 0; ///< Units/s, smoothed: a pointer moves once a frame, not once a tick.
    int stillTicks = 0;

    bool operator==(const Paddle &) const = default;

    /// The direction of its track, and the way it faces.
    Vec along() const { return side == Side::Bottom ? Vec{1, 0} : Vec{0, 1}; }
    Vec facing() const { return side == Side::Bottom ? Vec{0, -1} : Vec{side == Side::Left ? 1.0 : -1.0, 0}; }
    double trackLength() const { return side == Side::Bottom ? field::width : field::height; }

    /// The middle of the face that returns the ball.
    Vec face() const
    {
        if (side == Side::Bottom)
            return {position, field::paddleTop};
        return {side == Side::Left ? duelInset : field::width - duelInset, position};
    }

    Box box() const
    {
        const Vec half = side == Side::Bottom ? Vec{length / 2, thickness / 2} : Vec{thickness / 2, length / 2};
        return Box::around(face() - facing() * (thickness / 2), half);
    }

    /// All that it has covered on its way here.
    Box sweptFrom(double oldPosition) const
    {
        return Paddle{side, (position + oldPosition) / 2, length + std::abs(position - oldPosition)}.box();
    }

    /// How far a point is from the middle, along the track.
    double offsetOf(Vec point) const { return dot(point - face(), along()); }
    /// How far a point is in front of the face.
    double heightOf(Vec point) const { return dot(point - face(), facing()); }
    Vec pointAt(double offset, double height) const { return face() + along() * offset + facing() * height; }

    /// The nearest position that the walls allow.
    double confined(double wanted) const { return std::clamp(wanted, length / 2, trackLength() - length / 2); }
    /// Where one tick at no more than `speed` units/s takes it, on its way to `target`.
    double stepToward(double target, double speed) const;
    /// One tick's move.
    void moveTo(double wanted);
};

/// Where each paddle was before this tick.
using PaddlePlaces = std::array<double, 2>;

// Inline, since these run in every tick.

inline double Paddle::stepToward(double target, double speed) const
{
    // Whole input steps, so that rounding never takes it past its limit.
    const double step = int(speed * PaddleInput::stepsPerUnit / ticksPerSecond) / PaddleInput::stepsPerUnit;
    return std::clamp(target, position - step, position + step);
}

inline void Paddle::moveTo(double wanted)
{
    constexpr double smoothing = 1.0 / 12;
    const double step = confined(wanted) - position;
    position = confined(wanted);
    stillTicks = step == 0 ? std::min(stillTicks + 1, ticksPerSecond) : 0;
    velocity = stillTicks == ticksPerSecond ? 0 : velocity + (step * ticksPerSecond - velocity) * smoothing;
}
