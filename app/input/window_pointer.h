#pragma once

#include "app/field/playfield.h"

/// Lets the pointer steer and serve from anywhere in the window, and keeps it there while a ball is in play.
/// Where the system cannot keep it there, leaving pauses the game.
class WindowPointer : public QObject
{
public:
    WindowPointer(QWidget &window, Playfield &playfield, GameHost &host, Controls &controls);
    ~WindowPointer() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool ballInPlay() const { return m_host.takesInput() && !m_host.session().atRest(); }
    bool isOverCommand(QPoint point) const;
    void steer(QPointF point);
    void leave();
    void syncConfinement();

    QWidget &m_window;
    Playfield &m_playfield;
    GameHost &m_host;
    Controls &m_controls;
    QPointF m_point;
    QPointF m_lastStep;
    bool m_inside = false;
    bool m_switchingWindows = false;
    bool m_confined = false;
};
