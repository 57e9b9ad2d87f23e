#include "app/pages/choosers.h"

#include "app/field/field_art.h"
#include "core/art/glyph.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QPainter>

namespace {

QSize controlSize(const QWidget &control)
{
    const int em = QFontInfo(control.font()).pixelSize();
    return {8 * em, em * 23 / 12};
}

bool presses(int key)
{
    return key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

Chooser::Chooser(const QString &name)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    view()->setStyleSheet(QString("background: %1; border-radius: 0").arg(QColor(ink::panel).name()));
}

QSize Chooser::sizeHint() const
{
    return controlSize(*this);
}

void Chooser::step(int by)
{
    if (count() > 0)
        setCurrentIndex((currentIndex() + by + count()) % count());
}

void Chooser::press()
{
    constexpr int fewChoices = 4;
    count() > fewChoices ? showPopup() : step(1);
}

void Chooser::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int side = height();
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasFocus() ? QColor(ink::accent) : withAlpha(ink::dimText, 40));
    painter.drawRoundedRect(rect(), side / 5.0, side / 5.0);
    const QColor arrows = hasFocus() ? ink::night : ink::accent;
    const QRectF arrow = QRectF(0, 0, side, side).adjusted(side / 4.0, side / 4.0, -side / 4.0, -side / 4.0);
    if (count() > 1) {
        paintGlyph(painter, arrow, "f602468", arrows);
        paintGlyph(painter, arrow.translated(width() - side, 0), "f206428", arrows);
    }
    painter.setPen(QColor(hasFocus() ? ink::night : ink::text));
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(currentText(), Qt::ElideMiddle, width() - 2 * side));
}

void Chooser::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        step(event->key() == Qt::Key_Left ? -1 : 1);
    else if (presses(event->key()))
        press();
    else
        event->ignore();
}

void Chooser::mousePressEvent(QMouseEvent *event)
{
    const double x = event->position().x();
    x<1.5 * height() ? step(-1) : x> width() - 1.5 * height() ? step(1) : press();
}

Toggle::Toggle(const QString &name)
{
    setAccessibleName(name);
}

QSize Toggle::sizeHint() const
{
    return controlSize(*this);
}

void Toggle::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double side = height() * 0.8;
    const QRectF track(width() - 2 * side, (height() - side) / 2, 2 * side, side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isChecked() ? QColor(ink::accent) : withAlpha(ink::dimText, 70));
    painter.drawRoundedRect(track, side / 2, side / 2);
    painter.setBrush(QColor(isChecked() ? ink::night : ink::dimText));
    painter.drawEllipse(track.center() + QPointF(isChecked() ? side / 2 : -side / 2, 0), side * 0.36, side * 0.36);
}

void Toggle::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        setChecked(event->key() == Qt::Key_Right);
    else if (presses(event->key()) && !event->isAutoRepeat())
        toggle();
    else
        event->ignore();
}
