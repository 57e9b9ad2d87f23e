#pragma once

#include "editor/canvas/canvas.h"

#include <QScrollArea>

namespace editor {

/// Zooms and scrolls the canvas. At its smallest the whole level is in view.
class CanvasView : public QScrollArea
{
    Q_OBJECT

public:
    explicit CanvasView(Easel &easel);

    Canvas *canvas() const { return m_canvas; }
    /// About the cursor.
    void zoomBy(double steps);
    void zoomToFit();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void sizeCanvas();

    Easel &m_easel;
    Canvas *m_canvas;
    double m_zoom = 1;
};

} // namespace editor
