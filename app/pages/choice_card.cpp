#include "app/pages/choice_card.h"

#include "app/field/field_art.h"

#include <QPainter>

ChoiceCard::ChoiceCard(const Face &face) : MenuButton(face.title, nullptr), m_face(face)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAccessibleDescription(QStringList{face.overline, face.text, face.promise}.join('\n'));
}

void ChoiceCard::paintEvent(QPaintEvent * /*event*/)
{
    const double em = QFontInfo(font()).pixelSize();
    const bool lit = window()->focusWidget() == this;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient shade(0, 0, 0, height());
    shade.setStops({{0, mix(m_face.colour, ink::night, lit ? 0.68F : 0.86F)}, {0.7, ink::night}});
    painter.setBrush(shade);
    painter.setPen(QPen(lit ? QColor(ink::accent) : withAlpha(m_face.colour, 110), em * (lit ? 0.25 : 0.1)));
    painter.drawRoundedRect(QRectF(rect()).adjusted(em / 6, em / 6, -em / 6, -em / 6), em * 0.8, em * 0.8);

    QRectF room = QRectF(rect()).adjusted(em, 0.8 * em, -em, -0.8 * em);
    const auto write = [&](const QString &words, const QFont &font, QRgb colour, int flags = Qt::AlignTop) {
        QRectF used;
        painter.setFont(font);
        painter.setPen(QColor(colour));
        painter.drawText(room, flags | Qt::AlignHCenter | Qt::TextWordWrap, words, &used);
        room.setTop(used.bottom() + em / 2);
    };
    write(m_face.overline, fieldFont(0.9 * em, true), m_face.colour);
    const double side = std::min(width() * m_face.pictureWidth, height() * m_face.pictureWidth * 0.9);
    if (const int pixels = qRound(side * devicePixelRatio()); m_picture.width() != pixels)
        m_picture = m_face.picture(pixels);
    const QRectF picture(QPointF((width() - side) / 2, room.top()), QSizeF(m_picture.size()) / devicePixelRatio());
    painter.drawImage(picture, m_picture);
    room.setTop(picture.bottom() + em / 2);
    write(m_face.title, fittedFont(fieldFont(1.35 * em, true), m_face.title, int(room.width())), ink::text);
    write(m_face.text, fieldFont(std::clamp(height() / 27.0, em, 1.2 * em), false), ink::text);
    write(m_face.promise, fieldFont(0.9 * em, true), ink::accent, Qt::AlignBottom);
}
