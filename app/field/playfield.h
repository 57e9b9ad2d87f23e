#pragma once

#include "app/field/scene.h"
#include "app/game_host.h"
#include "app/input/controls.h"

#include <QWidget>

/// Paints the running game, in any mode, and takes the player's keys.
class Playfield : public QWidget
{
    Q_OBJECT

public:
    Playfield(GameHost &host, Controls &controls);

    Frontage frontage() const;
    /// Where a point of the field lies in the widget.
    QPointF toWidget(Vec point) const;
    /// Whether a shard or the like still moves.
    bool animating() const;
    /// Whether a menu lies over it, which takes the place of any card.
    void setCovered(bool covered);
    /// Asks for a repaint of whatever has changed.
    void refresh();
    /// Steers toward a point, which may lie outside the widget.
    void pointAt(QPointF widgetPoint);

    QSize sizeHint() const override { return {1240, 680}; }

Q_SIGNALS:
    void resized();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void advanceEffects(const std::vector<Event> &events, double seconds);
    void readGauges();
    QRegion compose();

    GameHost &m_host;
    Controls &m_controls;
    Scene m_scene;
    GaugeReader m_gaugeReader{m_host};
    std::vector<Gauge> m_gauges;
    int m_gaugesTick = 0;
    bool m_covered = false;
    double m_sinceLevelEnd = 0; ///< Seconds.
    double m_composedRatio = 0; ///< 0 until the first picture, and after a resize.
};
