#include "app/pages/menu_button.h"

#include "app/field/field_art.h"
#include "core/art/glyph.h"

#include <QKeyEvent>
#include <QPainter>

MenuButton::MenuButton(const QString &text, QWidget *parent, Weight weight)
    : QPushButton(text, parent), m_weight(weight)
{
    setAutoDefault(true); // Lets Enter press it.
    setMouseTracking(true);
    setAccessibleName(text);
}

void MenuButton::setNote(const QString &note)
{
    m_note = note;
    setAccessibleDescription(note);
}

QSize MenuButton::sizeHint() const
{
    const int em = QFontInfo(font()).pixelSize();
    return {std::max(6 * em, fontMetrics().horizontalAdvance(text()) + 5 * em / 2), em * 7 / 3};
}

/// A brick, with a lit edge above and a dark one below.
void MenuButton::paintFace(QPainter &painter, bool lit) const
{
    const double unit = QFontInfo(font()).pixelSize() / (m_weight == Weight::Leading ? 18.0 : 12.0);
    painter.setPen(Qt::NoPen);
    if (m_weight == Weight::Quiet && !lit) {
        painter.setBrush(withAlpha(ink::dimText, 44));
        painter.drawRoundedRect(rect(), 5 * unit, 5 * unit);
        return;
    }
    const QColor colour = lit                           ? mix(ink::accent, ink::night, isDown() ? 0.2F : 0)
                          : m_weight == Weight::Leading ? QColor(44, 92, 190)
                                                        : QColor(44, 54, 92);
    painter.setBrush(mix(colour, lit ? QColor(150, 70, 0) : QColor(ink::night), 0.55F));
    painter.drawRoundedRect(rect(), 5 * unit, 5 * unit);
    QLinearGradient shade(0, 0, 0, height());
    shade.setStops(
        {{0, mix(colour, Qt::white, 0.4F)}, {1.5 * unit / height(), mix(colour, Qt::white, 0.12F)}, {1, colour}});
    painter.setBrush(shade);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0, 0, 0, -2.2 * unit), 5 * unit, 5 * unit);
}

void MenuButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    const bool lit = window()->focusWidget() == this; // Also while the window is not active.
    paintFace(painter, lit);

    const QColor colour = lit ? ink::night : ink::text;
    const double em = QFontInfo(font()).pixelSize();
    QRectF box = QRectF(rect()).adjusted(em / 2, 0, -em / 2, -em / 8);
    if (m_glyph) {
        const double side = 1.35 * em;
        paintGlyph(painter, {box.left() + em / 4, box.center().y() - side / 2, side, side}, m_glyph,
                   lit ? ink::night : ink::accent, 1);
        box.setLeft(box.left() + side + 0.8 * em);
    }
    const int alignment = (m_glyph ? Qt::AlignLeft : Qt::AlignHCenter) | Qt::AlignVCenter | Qt::TextSingleLine;
    const auto write = [&](const QString &words, const QFont &wanted, double down) {
        QFont fitted = fittedFont(wanted, words, int(box.width()));
        fitted.setPixelSize(std::max(fitted.pixelSize(), QFontInfo(wanted).pixelSize() * 2 / 3));
        painter.setFont(fitted);
        painter.drawText(box.translated(0, down), alignment,
                         painter.fontMetrics().elidedText(words, Qt::ElideMiddle, int(box.width()) + 1));
    };
    const double noteSize = std::min(0.8 * em, 0.2 * height());
    painter.setPen(colour);
    write(text(), font(), m_note.isEmpty() ? 0 : -0.65 * noteSize);
    painter.setPen(withAlpha(colour, 205));
    write(m_note, fieldFont(noteSize, false), 0.68 * em);
}

void MenuButton::keyPressEvent(QKeyEvent *event)
{
    // The panel moves the focus by place; a button would move it in tab order.
    if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)
        event->ignore();
    else if (!event->isAutoRepeat() || event->key() == Qt::Key_Tab)
        QPushButton::keyPressEvent(event);
}

void MenuButton::mouseMoveEvent(QMouseEvent *event)
{
    if (focusPolicy() != Qt::NoFocus &&
        qobject_cast<MenuButton *>(window()->focusWidget())) // Not away from a list, or a name that is being typed.
        setFocus(Qt::MouseFocusReason);
    QPushButton::mouseMoveEvent(event);
}
