#include "editor/playtest/bar_plot.h"

#include "editor/widgets/messages.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace editor {

BarPlot::BarPlot(const QString &name, int top) : m_top(top)
{
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BarPlot::setBars(const QList<Bar> &bars, const QString &leftCaption, const QString &rightCaption, int marked)
{
    m_bars = bars;
    m_leftCaption = leftCaption;
    m_rightCaption = rightCaption;
    m_marked = marked;
    update();
}

int BarPlot::barAt(int x) const
{
    return std::clamp(int(x / barStep()), 0, int(m_bars.size()) - 1);
}

double BarPlot::barStep() const
{
    constexpr double widest = 36;
    return std::min(widest, double(width()) / double(std::max<qsizetype>(1, m_bars.size())));
}

bool BarPlot::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || m_bars.isEmpty())
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(m_bars[barAt(help->x())].tip), this);
    return true;
}

void BarPlot::mousePressEvent(QMouseEvent *event)
{
    if (!m_bars.isEmpty())
        Q_EMIT barClicked(barAt(event->position().toPoint().x()));
}

void BarPlot::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QRect plot = rect().adjusted(0, 0, 0, -fontMetrics().height() - 2);
    painter.fillRect(plot, palette().base());
    const double step = barStep();
    painter.setPen(palette().color(QPalette::Mid));
    for (int mark = 1; mark <= 2 && m_top > 0; ++mark) {
        const int y = plot.bottom() - mark * (plot.height() - 2) / 2;
        painter.drawLine(0, y, width(), y);
        painter.drawText(QRect(0, y, width() - 2, fontMetrics().height()), Qt::AlignRight,
                         QString::number(m_top * mark / 2));
    }
    painter.setPen(palette().color(QPalette::WindowText));
    const int gap = step > 4 ? 1 : 0;
    for (int i = 0; i < m_bars.size(); ++i) {
        const int left = int(i * step);
        const int breadth = std::max(1, int((i + 1) * step) - left - gap);
        const int height = int(std::ceil(m_bars[i].height * (plot.height() - 2)));
        const QRect bar(left, plot.bottom() + 1 - height, breadth, height);
        painter.fillRect(bar, i == m_marked ? QBrush(QColor(240, 150, 20)) : palette().highlight());
        if (i == m_marked)
            painter.drawRect(bar.adjusted(0, 0, -1, -1));
        if (m_bars[i].failed > 0) {
            const QRect failed(bar.topLeft(), QSize(breadth, int(std::ceil(height * m_bars[i].failed))));
            painter.fillRect(failed, palette().base());
            painter.fillRect(failed, QBrush(QColor(225, 50, 60), Qt::Dense4Pattern));
        }
    }
    const QRect captions(0, plot.bottom() + 3, width(), fontMetrics().height());
    const int room = width() - fontMetrics().horizontalAdvance(m_rightCaption + ' ');
    painter.drawText(captions, Qt::AlignLeft, fontMetrics().elidedText(m_leftCaption, Qt::ElideRight, room));
    painter.drawText(captions, Qt::AlignRight, m_rightCaption);
}

} // namespace editor
