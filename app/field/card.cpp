#include "app/field/card.h"

#include "app/field/field_art.h"
#include "core/art/medal_art.h"

#include <QPainter>

namespace {

// In field units
constexpr double medalSide = 42;
constexpr double medalsHeight = 70;
constexpr double rowHeight = 18;
constexpr double tableWidth = 250;

void paintMedalRow(QPainter &painter, const QRectF &box, Medals won, double scale)
{
    const double width = box.width() / medalCount;
    for (int i = 0; i < medalCount; ++i) {
        const QRectF place(box.left() + i * width, box.top() + 3 * scale, width, medalSide * scale);
        paintMedal(painter, {place.center().x() - place.height() / 2, place.top(), place.height(), place.height()},
                   Medal(i), won[i]);
        painter.setFont(fittedFont(fieldFont(9.5 * scale, won[i]), medalKinds[i].name(), int(width * 0.96)));
        painter.setPen(QColor(won[i] ? ink::accent : ink::dimText));
        painter.drawText(place.translated(0, place.height() + 2 * scale), Qt::AlignHCenter, medalKinds[i].name());
    }
}

void paintRows(QPainter &painter, QRectF box, const QList<Card::Row> &rows, double scale)
{
    box.setHeight(rowHeight * scale);
    for (const Card::Row &row : rows) {
        painter.setFont(fieldFont(12.5 * scale, true));
        painter.setPen(QColor(row.colour));
        painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, row.value);
        painter.setFont(fittedFont(fieldFont(12 * scale, false), row.label, int(box.width() * 0.7)));
        painter.setPen(QColor(row.colour == ink::text ? ink::dimText : row.colour));
        painter.drawText(box, Qt::AlignVCenter, row.label);
        box.translate(0, box.height());
    }
}

} // namespace

QImage paintCard(const Card &card, double scale, Theme theme)
{
    struct Part {
        int height;
        std::function<void(QPainter &, const QRectF &)> paint;
    };
    const auto pixels = [scale](double units) { return std::max(1, qRound(units * scale)); };
    const int widest = pixels(440);
    const int gap = pixels(3);
    int width = card.rows.isEmpty() ? 0 : pixels(tableWidth);
    QList<Part> parts;
    const auto addText = [&](const QString &text, const QFont &font, QRgb colour) {
        constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
        if (text.isEmpty())
            return;
        const QSize needed = QFontMetrics(font).boundingRect(QRect(0, 0, widest, 0), flags, text).size();
        width = std::clamp(needed.width() + 2, width, widest + 2);
        parts << Part{needed.height(), [=](QPainter &painter, const QRectF &box) {
                          painter.setFont(font);
                          painter.setPen(QColor(colour));
                          painter.drawText(box, flags, text);
                      }};
    };
    constexpr int longestTitle = 80; // Level names can be of any length.
    addText(card.overline.left(longestTitle), fieldFont(pixels(11), true), ink::accent);
    addText(card.title.left(longestTitle), fieldFont(pixels(23), true), ink::text);
    if (card.medals)
        parts << Part{pixels(medalsHeight),
                      [&](QPainter &painter, const QRectF &box) { paintMedalRow(painter, box, *card.medals, scale); }};
    if (!card.rows.isEmpty())
        parts << Part{pixels(rowHeight * double(card.rows.size()) + 6),
                      [&](QPainter &painter, const QRectF &box) { paintRows(painter, box, card.rows, scale); }};
    addText(card.text.left(5 * longestTitle), fieldFont(pixels(card.rows.isEmpty() ? 12.5 : 10.5), false),
            card.rows.isEmpty() ? ink::text : ink::dimText);

    const QSize padding(pixels(22), pixels(10));
    int height = -gap;
    for (const Part &part : std::as_const(parts))
        height += part.height + gap;
    return paintedImage(QSize(width, height) + 2 * padding, [&](QPainter &painter, const QRectF &box) {
        paintPlate(painter, box, pixels(9), theme == Theme::HighContrast ? 255 : 225);
        int y = padding.height();
        for (const Part &part : std::as_const(parts)) {
            part.paint(painter, QRect(padding.width(), y, width, part.height));
            y += part.height + gap;
        }
    });
}
