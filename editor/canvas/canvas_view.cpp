#include "editor/canvas/canvas_view.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace editor {

CanvasView::CanvasView(Easel &easel) : m_easel(easel), m_canvas(new Canvas(easel))
{
    setWidget(m_canvas);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(220, 150);
    connect(m_canvas, &Canvas::revealRequested, this, [this](QPoint point) { ensureVisible(point.x(), point.y()); });
}

void CanvasView::zoomBy(double steps)
{
    constexpr double factorPerStep = 1.25;
    constexpr double closest = 8;
    const QPoint inView = m_canvas->mapToParent(m_canvas->centreOf(m_easel.cursor()));
    m_zoom = std::clamp(m_zoom * std::pow(factorPerStep, steps), 1.0, closest);
    sizeCanvas();
    const QPoint scroll = m_canvas->centreOf(m_easel.cursor()) - inView;
    horizontalScrollBar()->setValue(scroll.x());
    verticalScrollBar()->setValue(scroll.y());
}

void CanvasView::zoomToFit()
{
    m_zoom = 1;
    sizeCanvas();
}

void CanvasView::sizeCanvas()
{
    const QSizeF fitted = QSizeF(field::width, field::laneTop).scaled(maximumViewportSize(), Qt::KeepAspectRatio);
    m_canvas->setMinimumSize(m_zoom > 1.01 ? (fitted * m_zoom).toSize() : QSize(0, 0));
    setWidgetResizable(true); // Lays the canvas and the scroll bars out at once.
}

void CanvasView::resizeEvent(QResizeEvent *event)
{
    sizeCanvas();
    QScrollArea::resizeEvent(event);
}

void CanvasView::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(double(event->angleDelta().y()) / int(QWheelEvent::DefaultDeltasPerStep));
    else
        QScrollArea::wheelEvent(event);
}

} // namespace editor
