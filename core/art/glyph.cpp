#include "core/art/glyph.h"

#include <QPainter>

void paintGlyph(QPainter &painter, const QRectF &box, std::string_view glyph, const QColor &colour, double weight)
{
    constexpr double span = 8;
    const double unit = std::min(box.width(), box.height()) / (span + weight);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(unit, unit);
    painter.translate(-span / 2, -span / 2);
    const QPen pen(colour, weight, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);

    while (!glyph.empty()) {
        std::string_view stroke = glyph.substr(0, glyph.find(' '));
        glyph.remove_prefix(std::min(glyph.size(), stroke.size() + 1));
        const char shape = stroke.front();
        if (shape == 'f' || shape == 'o')
            stroke.remove_prefix(1);
        QPolygonF points;
        for (std::size_t i = 0; i + 1 < stroke.size(); i += 2)
            points << QPointF(stroke[i] - '0', stroke[i + 1] - '0');

        const bool dot = shape != 'o' && points.size() == 1;
        const bool filled = dot || shape == 'f';
        painter.setPen(filled ? QPen(Qt::NoPen) : pen);
        painter.setBrush(filled ? QBrush(colour) : QBrush());
        if (dot || shape == 'o') {
            const double radius = dot ? weight : stroke.back() - '0';
            painter.drawEllipse(points[0], radius, radius);
        } else if (filled) {
            painter.drawPolygon(points);
        } else {
            painter.drawPolyline(points);
        }
    }
    painter.restore();
}
