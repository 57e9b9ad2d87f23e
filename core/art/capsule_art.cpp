#include "core/art/capsule_art.h"

#include "core/art/glyph.h"

#include <QPainter>
#include <QPainterPath>

namespace {

constexpr QRectF body(-15, -8, 30, 16);

QPainterPath outlineOf(Worth worth)
{
    QPainterPath path;
    if (worth == Worth::Bad) {
        path.addPolygon(QPolygonF(
            {{-15, -8}, {15, -8}, {11, -4}, {15.5, 0}, {11, 4}, {15, 8}, {-15, 8}, {-11, 4}, {-15.5, 0}, {-11, -4}}));
        path.closeSubpath();
    } else if (worth == Worth::Good) {
        path.addRoundedRect(body, 8, 8);
    } else {
        path.addRect(body.adjusted(3, 0, -3, 0));
    }
    return path;
}

} // namespace

void paintCapsule(QPainter &painter, const QRectF &box, Drop drop, Theme theme)
{
    const DropKind &kind = kindOf(drop);
    const bool bad = kind.worth == Worth::Bad;
    const QColor colour = bad ? mix(kind.colour, ink::night, 0.6F) : QColor(kind.colour);
    const double scale = std::min(box.width() / (body.width() + 3), box.height() / (body.height() + 2));

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(scale, scale);
    QLinearGradient sheen(body.topLeft(), body.bottomLeft());
    sheen.setStops({{0, mix(colour, Qt::white, 0.2F)}, {1, mix(colour, ink::night, 0.35F)}});
    const bool plain = theme == Theme::HighContrast;
    painter.setBrush(plain                    ? QBrush(bad ? Qt::black : Qt::white)
                     : theme == Theme::Modern ? QBrush(sheen)
                                              : QBrush(colour));
    painter.setPen(
        QPen(QColor(bad && !plain ? ink::danger : ink::text), 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPath(outlineOf(kind.worth));
    paintGlyph(painter, body.adjusted(0, 2, 0, -2), kind.glyph, plain && !bad ? Qt::black : Qt::white);
    painter.restore();
}
