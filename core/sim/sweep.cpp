#include "core/sim/sweep.h"

#include <limits>

namespace {

/// How far the sweep goes before it is between two parallel lines; negative if it is past the nearer one.
double entryDistance(double from, double direction, double low, double high)
{
    if (direction == 0)
        return -std::numeric_limits<double>::infinity();
    return ((direction > 0 ? low : high) - from) / direction;
}

std::optional<Contact> cornerContact(const Sweep &sweep, Vec corner)
{
    const Vec away = sweep.from - corner;
    const double closing = -dot(away, sweep.direction);
    const double discriminant = closing * closing - dot(away, away) + sweep.radius * sweep.radius;
    if (closing <= 0 || discriminant <= 0)
        return std::nullopt;
    const double distance = std::max(0.0, closing - std::sqrt(discriminant));
    if (distance > sweep.reach)
        return std::nullopt;
    return Contact{distance, normalized(sweep.at(distance) - corner)};
}

} // namespace

std::optional<Contact> firstContact(const Sweep &sweep, const Box &box)
{
    constexpr double rounding = 1e-9;
    const double radius = sweep.radius;
    if (box.overlaps(sweep.from, radius + rounding)) {
        const Vec gap = sweep.from - box.nearestTo(sweep.from);
        if (dot(gap, sweep.direction) < 0)
            return Contact{0, normalized(gap)};
        return std::nullopt;
    }

    // The centre meets the box grown by the radius, whose corners are round.
    const double acrossX = entryDistance(sweep.from.x, sweep.direction.x, box.left - radius, box.right + radius);
    const double acrossY = entryDistance(sweep.from.y, sweep.direction.y, box.top - radius, box.bottom + radius);
    const double distance = std::max({acrossX, acrossY, 0.0});
    if (distance > sweep.reach)
        return std::nullopt;
    const Vec entry = sweep.at(distance);
    const Vec nearest = box.nearestTo(entry);
    if (nearest.x != entry.x && nearest.y != entry.y)
        return cornerContact(sweep, nearest);
    if (distance == acrossY && nearest.x == entry.x)
        return Contact{distance, {0, sweep.direction.y > 0 ? -1.0 : 1.0}};
    if (distance == acrossX && nearest.y == entry.y)
        return Contact{distance, {sweep.direction.x > 0 ? -1.0 : 1.0, 0}};
    return std::nullopt;
}

std::optional<Contact> firstContact(const Sweep &sweep, Vec centre, double radius)
{
    return cornerContact({sweep.from, sweep.direction, sweep.reach, sweep.radius + radius}, centre);
}

Vec steepened(Vec direction, Vec normal, Vec axis, double least)
{
    if (std::abs(dot(direction, axis)) >= least)
        return normalized(direction);
    const Vec across{axis.y, axis.x};
    const Vec sideways = across * std::copysign(std::sqrt(1 - least * least), dot(direction, across));
    const Vec onward = axis * std::copysign(least, dot(direction, axis));
    return dot(sideways + onward, normal) > 0 ? sideways + onward : sideways - onward;
}
