#include "editor/panels/status_line.h"

#include <QPainter>

namespace editor {

StatusLine::StatusLine(Easel &easel) : m_easel(easel)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&easel.document(), &Document::changed, this, &StatusLine::showCounts);
    connect(&easel, &Easel::kitChanged, this, qOverload<>(&QWidget::update));
    showCounts();
}

void StatusLine::showCursor(const QString &description)
{
    m_cursor = description;
    update();
}

void StatusLine::showCounts()
{
    const TileCounts counts = countAllTiles(m_easel.document().level());
    QStringList parts{tr("%n brick(s)", nullptr, counts.bricks), tr("%n to break", nullptr, counts.required)};
    if (counts.drops > 0)
        parts << tr("%n drop(s)", nullptr, counts.drops);
    m_counts = parts.join(" · ");
    setAccessibleName(m_counts);
    update();
}

QSize StatusLine::sizeHint() const
{
    return {0, fontMetrics().height() + 2};
}

void StatusLine::paintEvent(QPaintEvent *)
{
    const QFontMetrics metrics = fontMetrics();
    const int gap = 2 * metrics.height();
    const int room = width() - metrics.horizontalAdvance(m_counts) - gap;
    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignVCenter, m_counts);
    painter.drawText(rect(), Qt::AlignVCenter, metrics.elidedText(m_cursor, Qt::ElideRight, room));

    // The tool's tooltip has the hint too, so it gives way where it would not fit whole.
    const QString hint = toolKind(m_easel.kit().tool).hint();
    const int left = std::max(width() / 4, metrics.horizontalAdvance(m_cursor) + gap);
    if (left + metrics.horizontalAdvance(hint) <= room) {
        painter.setOpacity(0.7);
        painter.drawText(rect().adjusted(left, 0, 0, 0), Qt::AlignVCenter, hint);
    }
}

} // namespace editor
