#include "core/sim/paddle.h"

#include "core/sim/input.h"

double Paddle::stepToward(double target, double speed) const
{
    // Whole input steps, so that rounding never takes it past its limit.
    const double step = int(speed * PaddleInput::stepsPerUnit / ticksPerSecond) / PaddleInput::stepsPerUnit;
    return std::clamp(target, position - step, position + step);
}

void Paddle::moveTo(double wanted)
{
    constexpr double smoothing = 1.0 / 12;
    const double step = confined(wanted) - position;
    position = confined(wanted);
    stillTicks = step == 0 ? std::min(stillTicks + 1, ticksPerSecond) : 0;
    velocity = stillTicks == ticksPerSecond ? 0 : velocity + (step * ticksPerSecond - velocity) * smoothing;
}
