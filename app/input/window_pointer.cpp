#include "app/input/window_pointer.h"

#include "app/desktop/x11.h"

#include <QAbstractButton>
#include <QMenuBar>
#include <QMouseEvent>
#include <QWindow>

WindowPointer::WindowPointer(QWidget &window, Playfield &playfield, GameHost &host, Controls &controls)
    : m_window(window), m_playfield(playfield), m_host(host), m_controls(controls)
{
    connect(&host, &GameHost::changed, this, &WindowPointer::syncConfinement);
    connect(&host.loop, &GameLoop::advanced, this, &WindowPointer::syncConfinement);
}

WindowPointer::~WindowPointer()
{
    if (m_confined)
        x11::releasePointer();
}

bool WindowPointer::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const auto *mouse = dynamic_cast<QMouseEvent *>(event);
    switch (event->type()) {
    case QEvent::MouseMove:
        if (mouse->position() != m_point)
            m_lastStep = mouse->position() - std::exchange(m_point, mouse->position());
        m_inside = m_window.rect().contains(m_point.toPoint());
        syncConfinement();
        steer(m_point);
        break;
    case QEvent::MouseButtonPress:
        m_inside = true;
        if (m_host.takesInput() && !isOverCommand(mouse->position().toPoint()))
            m_controls.holdButton(mouse->button(), true);
        break;
    case QEvent::MouseButtonRelease:
        m_controls.holdButton(mouse->button(), false);
        break;
    case QEvent::Enter:
        m_inside = true;
        syncConfinement();
        break;
    case QEvent::Leave:
        leave();
        break;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
    case QEvent::FocusIn:
        // Some window managers do not switch windows while another program holds the pointer.
        m_switchingWindows =
            event->type() == QEvent::KeyPress &&
            QList<int>{Qt::Key_Alt, Qt::Key_Meta, Qt::Key_Super_L}.contains(static_cast<QKeyEvent *>(event)->key());
        syncConfinement();
        break;
    default:
        break;
    }
    return false;
}

bool WindowPointer::isOverCommand(QPoint point) const
{
    QWidget *under = m_window.childAt(point);
    const auto *menus = qobject_cast<QMenuBar *>(under);
    return qobject_cast<QAbstractButton *>(under) || (menus && menus->actionAt(menus->mapFrom(&m_window, point)));
}

void WindowPointer::steer(QPointF point)
{
    m_playfield.pointAt(m_playfield.mapFrom(&m_window, point));
}

void WindowPointer::leave()
{
    if (m_confined)
        return;
    m_inside = false;
    if (!m_controls.pointerTarget(m_host.game()))
        return;
    // No position comes with this, so follow the last step to the edge by which the pointer must have left.
    const auto stepsToEdge = [](double from, double step, int size) {
        return step == 0 ? 1e9 : ((step < 0 ? 0 : size) - from) / step;
    };
    const double sideways = stepsToEdge(m_point.x(), m_lastStep.x(), m_window.width());
    const double upright = stepsToEdge(m_point.y(), m_lastStep.y(), m_window.height());
    if ((sideways < upright) == (m_host.game().paddles[0].side == Side::Bottom) && !m_lastStep.isNull())
        steer(m_point + m_lastStep * std::min(sideways, upright));
    if (ballInPlay())
        m_host.pause();
}

void WindowPointer::syncConfinement()
{
    const bool wanted = m_inside && !m_switchingWindows && ballInPlay() && m_window.isActiveWindow();
    if (wanted && !m_confined)
        m_confined = x11::confinePointer(*m_window.windowHandle());
    else if (!wanted && std::exchange(m_confined, false))
        x11::releasePointer();
}
