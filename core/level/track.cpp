#include "core/level/track.h"

namespace {

constexpr int smoothSteps = 12;

/// Catmull and Rom's curve from `b` to `c`.
Vec curve(Vec a, Vec b, Vec c, Vec d, double t)
{
    return b + ((c - a) + ((a * 2 - b * 5 + c * 4 - d) + ((b - c) * 3 + d - a) * t) * t) * (t / 2);
}

} // namespace

Track::Track(const Object &object)
    : m_points{object.at}, m_lengths{0}, m_pointsPerLeg(object.smooth ? smoothSteps : 1), m_repeat(object.repeat),
      m_eased(object.eased)
{
    const QList<Vec> corners = QList{object.at} + object.path;
    const int count = int(corners.size());
    const bool closed = m_repeat == Repeat::Loop && count > 1;
    const auto corner = [&](int i) { return corners[closed ? (i + count) % count : std::clamp(i, 0, count - 1)]; };
    for (int leg = 0; leg < count - 1 + int(closed); ++leg) {
        for (int step = 1; step <= m_pointsPerLeg; ++step) {
            const Vec point = step == m_pointsPerLeg ? corner(leg + 1)
                                                     : curve(corner(leg - 1), corner(leg), corner(leg + 1),
                                                             corner(leg + 2), double(step) / m_pointsPerLeg);
            m_lengths.push_back(m_lengths.back() + length(point - m_points.back()));
            m_points.push_back(point);
        }
    }
}

Vec Track::at(double rounds) const
{
    if (m_lengths.back() == 0)
        return m_points[0];
    double share = m_repeat == Repeat::Once ? std::clamp(rounds, 0.0, 1.0) : rounds - std::floor(rounds);
    if (m_repeat == Repeat::Back)
        share = 1 - std::abs(1 - 2 * share);
    double way = share * m_lengths.back();
    const auto stepAt = [&] {
        return std::upper_bound(m_lengths.begin() + 1, m_lengths.end() - 1, way) - m_lengths.begin() - 1;
    };
    const auto shareBetween = [&](std::size_t from, std::size_t to) {
        return m_lengths[to] > m_lengths[from] ? (way - m_lengths[from]) / (m_lengths[to] - m_lengths[from]) : 0;
    };
    if (m_eased) {
        const std::size_t from = stepAt() / m_pointsPerLeg * m_pointsPerLeg;
        const double t = shareBetween(from, from + m_pointsPerLeg);
        way = m_lengths[from] + t * t * (3 - 2 * t) * (m_lengths[from + m_pointsPerLeg] - m_lengths[from]);
    }
    const std::size_t step = stepAt();
    return m_points[step] + (m_points[step + 1] - m_points[step]) * shareBetween(step, step + 1);
}
