#pragma once

#include "app/field/scene.h"
#include "app/game_host.h"
#include "app/input/controls.h"

#include <QWidget>

/// Paints the running game, in any mode, and takes the player's keys and pointer.
class Playfield : public QWidget
{
    Q_OBJECT

public:
    Playfield(GameHost &host, Controls &controls);

    /// Where a point of the field lies in the widget.
    QPointF toWidget(Vec point) const;
    /// Whether a shard or the like still moves.
    bool animating() const { return m_scene.particles().active(); }
    /// Asks for a repaint of whatever has changed.
    void refresh();

    QSize sizeHint() const override { return {864, 702}; }

Q_SIGNALS:
    void resized();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    QRegion compose();
    void pointAt(QPointF widgetPoint);

    GameHost &m_host;
    Controls &m_controls;
    Scene m_scene;
    double m_composedRatio = 0; ///< 0 until the first picture, and after a resize.
    QPointF m_pointer;
    QPointF m_pointerStep;
};
