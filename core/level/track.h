#pragma once

#include "core/level/objects.h"

#include <vector>

/// An object's path, as a line that is followed at an even speed.
class Track
{
public:
    explicit Track(const Object &object);

    /// From the object's own place on; a smooth path has many.
    const std::vector<Vec> &points() const { return m_points; }
    /// The way that is gone in one round.
    double roundLength() const { return m_lengths.back() * (m_repeat == Repeat::Back ? 2 : 1); }
    Vec at(double rounds) const;

private:
    std::vector<Vec> m_points;
    std::vector<double> m_lengths; ///< Up to each point.
    int m_pointsPerLeg;
    Repeat m_repeat;
    bool m_eased;
};
