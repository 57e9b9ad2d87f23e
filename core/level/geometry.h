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
    bool operator==(const Box &) const = default;

    constexpr bool contains(Vec p) const { return p.x >= left && p.x <= right && p.y >= top && p.y <= bottom; }
    constexpr bool holds(const Box &inner) const
    {
        return inner.left >= left && inner.right <= right && inner.top >= top && inner.bottom <= bottom;
    }
    constexpr Box united(const Box &other) const
    {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    constexpr Vec size() const { return {right - left, bottom - top}; }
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
constexpr double laneTop = 392; ///< Nothing solid comes below this, so the paddle and a held ball are always free.
constexpr double paddleTop = 420;
constexpr double ballRadius = 6;
} // namespace field
