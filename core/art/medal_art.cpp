#include "core/art/medal_art.h"

#include "core/art/glyph.h"
#include "core/art/theme.h"

#include <QPainter>

void paintMedal(QPainter &painter, const QRectF &box, Medal medal, bool won)
{
    const double rim = box.width() / 14;
    QLinearGradient gold(box.topLeft(), box.bottomRight());
    gold.setStops({{0, mix(ink::accent, Qt::white, 0.65F)}, {0.5, ink::accent}, {1, QColor(214, 128, 20)}});
    const QColor socket = mix(ink::panel, ink::dimText, 0.45F);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(won ? mix(ink::accent, Qt::white, 0.6F) : socket, rim));
    painter.setBrush(won ? QBrush(gold) : QBrush(withAlpha(ink::night, 200)));
    painter.drawEllipse(box.adjusted(rim, rim, -rim, -rim));
    const double inset = box.width() * 0.23;
    paintGlyph(painter, box.adjusted(inset, inset, -inset, -inset), medalKinds[int(medal)].glyph,
               won ? QColor(92, 48, 4) : socket, 1.7);
    painter.restore();
}

void paintMedals(QPainter &painter, const QRectF &box, Medals won)
{
    const double side = box.height();
    for (int i = 0; i < medalCount; ++i)
        paintMedal(painter, {box.left() + i * side * 1.08, box.top(), side, side}, Medal(i), won[i]);
}
