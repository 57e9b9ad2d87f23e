#pragma once

#include <algorithm>
#include <cmath>

/// Holds frames to a screen's own rate with a timer that knows only whole milliseconds: each wait aims at the
/// next frame's exact time, so no error adds up. Times are seconds on any one clock.
class FramePace
{
public:
    double period() const { return m_period; }
    /// A screen faster than `most` gets every second frame, or every third.
    void setRate(double hertz, double most) { m_period = std::ceil(hertz / (most + 1)) / hertz; }

    void restartAt(double now) { m_frameTime = now; }
    /// Moves on to the frame nearest to `now`. Gives the time since the last, which is whole frames.
    double advanceTo(double now)
    {
        const double seconds = std::max(1.0, std::round((now - m_frameTime) / m_period)) * m_period;
        m_frameTime += seconds;
        return seconds;
    }
    int millisecondsToNext(double now) const
    {
        return std::max(0, int(std::lround((m_frameTime + m_period - now) * 1000)));
    }

private:
    double m_period = 1.0 / 60;
    double m_frameTime = 0;
};
