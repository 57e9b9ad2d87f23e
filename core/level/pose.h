#pragma once

#include "core/level/geometry.h"

/// The direction so many degrees clockwise from the right. A polynomial of our own: the library's sine and cosine
/// differ between processors.
inline Vec directionAt(double degrees)
{
    constexpr double quarterTurn = 1.5707963267948966;
    const double quarters = std::floor(degrees / 90 + 0.5);
    const double x = (degrees / 90 - quarters) * quarterTurn;
    double sine = 1;
    double cosine = 1;
    for (int n = 16; n > 0; n -= 2) {
        sine = 1 - sine * x * x / (n * (n + 1));
        cosine = 1 - cosine * x * x / (n * (n - 1));
    }
    sine *= x;
    const Vec quadrants[] = {{cosine, sine}, {-sine, cosine}, {-cosine, -sine}, {sine, -cosine}};
    return quadrants[int(quarters - 4 * std::floor(quarters / 4))];
}

/// Where an object is, and how it is turned. Its own frame has its middle at the origin.
struct Pose {
    Pose(Vec place = {}, double angle = 0)
        : at(place), degrees(angle), axis(angle == 0 ? Vec{1, 0} : directionAt(angle))
    {
    }

    bool operator==(const Pose &) const = default;

    Vec turned(Vec own) const { return {own.x * axis.x - own.y * axis.y, own.x * axis.y + own.y * axis.x}; }
    Vec unturned(Vec onField) const { return {dot(onField, axis), onField.y * axis.x - onField.x * axis.y}; }
    Vec toField(Vec own) const { return at + turned(own); }
    Vec toOwn(Vec onField) const { return unturned(onField - at); }
    /// The upright box that holds one of its own.
    Box bounds(const Box &own) const
    {
        const Vec half = own.size() * 0.5;
        const Vec scale{std::abs(axis.x), std::abs(axis.y)};
        return Box::around(toField(own.centre()), {dot(half, scale), half.x * scale.y + half.y * scale.x});
    }

    Vec at;
    double degrees;
    Vec axis;
};
