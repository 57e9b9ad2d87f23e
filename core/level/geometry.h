#pragma once

#include <algorithm>
#include <cmath>

/// A point or a direction, in field units. y grows downward.
struct Vec {
    double x = 0;
    double y = 0;

    bool operator==(const Vec &) const = default;
};

constexpr Vec operator+(Vec a, Vec b)
{
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec operator-(Vec a, Vec b)
{
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec operator*(Vec a, double factor)
{
    return {a.x * factor, a.y * factor};
}
constexpr double dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}
inline double length(Vec a)
{
    return std::sqrt(dot(a, a));
}
inline Vec normalized(Vec a)
{
    return a * (1 / length(a));
}

struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    static constexpr Box around(Vec centre, Vec half)
    {
        return {centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
    }
    constexpr Vec centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    constexpr Vec nearestTo(Vec p) const { return {std::clamp(p.x, left, right), std::clamp(p.y, top, bottom)}; }
    constexpr bool overlaps(const Box &other) const
    {
        return top < other.bottom && other.top < bottom && left < other.right && other.left < right;
    }
    constexpr bool overlaps(Vec circleCentre, double radius) const
    {
        const Vec gap = circleCentre - nearestTo(circleCentre);
        return dot(gap, gap) < radius * radius;
    }
};

/// The playfield, whatever the size of the window.
namespace field {
constexpr double width = 560;
constexpr double height = 460;
constexpr double brickAreaHeight = 360;
constexpr double rowHeight = 20;
constexpr double paddleTop = 420;
constexpr double ballRadius = 6;
} // namespace field
