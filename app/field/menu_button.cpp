#include "app/field/menu_button.h"

#include "app/field/field_art.h"

#include <QKeyEvent>
#include <QPainter>

MenuButton::MenuButton(const QString &text, QWidget *parent) : QPushButton(text, parent)
{
    setAutoDefault(true); // Lets Enter press it.
    setMouseTracking(true);
    setAccessibleName(text);
}

void MenuButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool lit = window()->focusWidget() == this; // Also while the window is not active.
    painter.setPen(Qt::NoPen);
    painter.setBrush(lit ? mix(ink::accent, ink::night, isDown() ? 0.2F : 0) : mix(ink::panel, ink::dimText, 0.16F));
    painter.drawRoundedRect(rect(), height() / 5.0, height() / 5.0);
    painter.setPen(QColor(lit ? ink::night : ink::text));
    painter.setFont(fittedFont(font(), text(), width() - height() / 3));
    painter.drawText(rect(), Qt::AlignCenter, text());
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
    if (qobject_cast<MenuButton *>(window()->focusWidget())) // Not away from a name that may be being typed.
        setFocus(Qt::MouseFocusReason);
    QPushButton::mouseMoveEvent(event);
}
