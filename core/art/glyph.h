#pragma once

#include <QColor>
#include <QRectF>

#include <string_view>

class QPainter;

/// Draws a small icon, as large as fits in `box`. No font is needed, so it looks the same everywhere.
///
/// A glyph is strokes parted by spaces, on a grid from 0 to 8. Each point is two digits, x then y:
///     "44"        a dot
///     "114471"    a line through the points
///     "f114471"   a filled polygon
///     "o443"      a circle: centre, then radius
void paintGlyph(QPainter &painter, const QRectF &box, std::string_view glyph, const QColor &colour,
                double weight = 1.2);
