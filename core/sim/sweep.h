#pragma once

#include "core/level/geometry.h"

#include <optional>

/// A circle that moves in a straight line.
struct Sweep {
    Vec from;
    Vec direction; ///< Of length 1.
    double reach = 0;
    double radius = 0;

    Vec at(double distance) const { return from + direction * distance; }

    Box bounds() const
    {
        const Vec to = at(reach);
        const double margin = radius + 1e-6;
        return {std::min(from.x, to.x) - margin, std::min(from.y, to.y) - margin, std::max(from.x, to.x) + margin,
                std::max(from.y, to.y) + margin};
    }
};

struct Contact {
    double distance = 0;
    Vec normal; ///< Out of the surface.
};

/// Where the circle first touches a face or a corner of the box. A circle that touches it and moves away does not.
std::optional<Contact> firstContact(const Sweep &sweep, const Box &box);

/// The same for a disc around `centre`.
std::optional<Contact> firstContact(const Sweep &sweep, Vec centre, double radius);

constexpr Vec reflected(Vec direction, Vec normal)
{
    return direction - normal * (2 * dot(direction, normal));
}

/// Turns a direction that leaves a surface until at least `least` of it lies along `axis`. It still leaves.
Vec steepened(Vec direction, Vec normal, Vec axis, double least);
