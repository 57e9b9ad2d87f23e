#include "app/window/field_notice.h"

#include "core/art/theme.h"

#include <QAccessible>

FieldNotice::FieldNotice(QWidget *parent) : QLabel(parent)
{
    setObjectName("notice");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMargin(8);
    setAutoFillBackground(true);
    QPalette colours;
    colours.setColor(QPalette::Window, ink::accent);
    colours.setColor(QPalette::WindowText, ink::night);
    setPalette(colours);
    hide();
    m_timeout.setSingleShot(true);
    connect(&m_timeout, &QTimer::timeout, this, &QWidget::hide);
}

void FieldNotice::announce(const QString &notice)
{
    constexpr int mostLines = 3;
    QStringList lines = isHidden() ? QStringList() : text().split('\n');
    lines.removeAll(notice);
    lines << notice;
    setText(lines.last(std::min<qsizetype>(mostLines, lines.size())).join('\n'));
    fitToParent();
    show();
    raise();
    constexpr int msForEachLetter = 90;
    m_timeout.start(std::clamp(int(text().size()) * msForEachLetter, 4000, 15000));
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void FieldNotice::fitToParent()
{
    if (!text().isEmpty())
        resize(parentWidget()->width(), heightForWidth(parentWidget()->width()));
}

void FieldNotice::mousePressEvent(QMouseEvent * /*event*/)
{
    hide();
}
