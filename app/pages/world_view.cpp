#include "app/pages/world_view.h"

#include "core/art/backdrop.h"

#include <QPainter>

MapNode *WorldView::add(const MapNode::Facts &facts)
{
    m_reached << !facts.locked;
    return m_nodes.emplace_back(new MapNode(facts, this));
}

/// Two rows: there, and back again.
void WorldView::resizeEvent(QResizeEvent * /*event*/)
{
    const int columns = int(m_nodes.size() + 1) / 2;
    const double side = std::min(width() / (columns * 1.22), height() / 2.55);
    for (int i = 0; i < m_nodes.size(); ++i) {
        const int row = i / columns;
        const int column = row == 0 ? i : 2 * columns - 1 - i;
        const QPointF centre(width() * (column + 0.55) / (columns + 0.1),
                             height() * (row == 0 ? 0.262 : 0.738) + (column % 2 == 0 ? 1 : -1) * side * 0.045);
        const QSizeF size(side, side * 1.02);
        m_nodes[i]->setGeometry(QRectF(centre - QPointF(size.width(), size.height()) / 2, size).toRect());
    }
    m_scenery = {};
}

void WorldView::paintScenery()
{
    m_scenery = QImage(size() * devicePixelRatio(), QImage::Format_RGB32);
    QPainter painter(&m_scenery);
    const double scale = std::max(m_scenery.width() / field::width, m_scenery.height() / field::height);
    painter.translate(0, m_scenery.height() - field::height * scale);
    painter.scale(scale, scale);
    paintBackdrop(painter, m_backdrop, Theme::Modern);
}

void WorldView::paintEvent(QPaintEvent * /*event*/)
{
    if (m_scenery.isNull())
        paintScenery();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double unit = height() / 280.0;
    QBrush scenery(m_scenery);
    scenery.setTransform(QTransform::fromScale(1 / devicePixelRatio(), 1 / devicePixelRatio()));
    painter.setBrush(scenery);
    painter.setPen(QPen(withAlpha(worldColour(m_backdrop, Theme::Modern), 120), unit));
    painter.drawRoundedRect(QRectF(rect()).adjusted(unit, unit, -unit, -unit), 8 * unit, 8 * unit);
    for (int i = 1; i < m_nodes.size(); ++i) {
        QPen pen(m_reached[i] ? QColor(ink::accent) : withAlpha(ink::dimText, 90), 4 * unit, Qt::CustomDashLine,
                 Qt::RoundCap);
        pen.setDashPattern({0.01, 1.8});
        painter.setPen(pen);
        painter.drawLine(m_nodes[i - 1]->geometry().center(), m_nodes[i]->geometry().center());
    }
}
