#pragma once

#include "core/level/geometry.h"

#include <QRect>

/// Maps field units to device pixels.
struct Viewport {
    QPoint origin;
    double scale = 1;

    bool operator==(const Viewport &) const = default;

    /// The largest view of `units` that fits `pixels`, centred.
    static Viewport fitting(QSize pixels, Vec units = {field::width, field::height})
    {
        const double scale = std::min(pixels.width() / units.x, pixels.height() / units.y);
        return {{int((pixels.width() - units.x * scale) / 2), int((pixels.height() - units.y * scale) / 2)}, scale};
    }

    QPointF toPixels(Vec point) const { return QPointF(point.x, point.y) * scale + origin; }
    Vec toField(QPointF pixel) const { return Vec{pixel.x() - origin.x(), pixel.y() - origin.y()} * (1 / scale); }

    /// Each edge is rounded by itself, so boxes that meet leave no seam.
    QRect toPixels(const Box &box) const
    {
        return {toPixels(Vec{box.left, box.top}).toPoint(),
                toPixels(Vec{box.right, box.bottom}).toPoint() - QPoint(1, 1)};
    }
};
