#include "app/field/playfield.h"

#include "app/field/cards.h"
#include "app/field/result_card.h"

#include <QKeyEvent>
#include <QPainter>

Playfield::Playfield(GameHost &host, Controls &controls) : m_host(host), m_controls(controls)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoSystemBackground);
    setFocusPolicy(Qt::StrongFocus);

    host.loop.tempo = [this] { return m_scene.effects.drama.tempo(); };
    connect(&host.loop, &GameLoop::advanced, this, [this](const std::vector<Event> &events, double seconds) {
        advanceEffects(events, seconds);
        // Between events only clocks and bars move, and they need not do so in every frame.
        if (const Game &game = m_host.game();
            !events.empty() || game.phase != Phase::Playing || std::abs(game.tick - m_gaugesTick) >= ticksIn(0.08))
            readGauges();
        refresh();
    });
    connect(&host.loop, &GameLoop::jumped, this, [this] {
        m_scene.effects = {};
        advanceEffects({}, 0);
    });
    connect(&host, &GameHost::changed, this, [this] {
        setCursor(m_host.takesInput() ? Qt::BlankCursor : Qt::ArrowCursor);
        advanceEffects({}, 0);
        if (m_host.loop.state() == GameLoop::State::Paused) // Or the bricks would hang in the air.
            m_scene.effects.bricks.settle();
        m_gaugeReader.forget();
        readGauges();
        refresh();
    });
}

void Playfield::advanceEffects(const std::vector<Event> &events, double seconds)
{
    m_scene.effects.advance(m_host.game(), events, seconds,
                            {m_host.settings->reducedMotion, m_host.settings->noFlashing});
    m_sinceLevelEnd = hasResultCard(m_host.game()) ? m_sinceLevelEnd + seconds : 0;
}

void Playfield::readGauges()
{
    m_gauges = m_gaugeReader.read();
    for (Gauge &gauge : m_gauges) {
        for (Gauge::Badge &badge : gauge.perks)
            badge.lit = badge.lit && !m_host.settings->noFlashing;
    }
    m_gaugesTick = m_host.game().tick;
}

Frontage Playfield::frontage() const
{
    return Frontage::of((size().toSizeF() * devicePixelRatio() + QSizeF(0.49, 0.49)).toSize(),
                        m_host.screen() == GameHost::Screen::Start);
}

QPointF Playfield::toWidget(Vec point) const
{
    return frontage().viewport.toPixels(point) / devicePixelRatio();
}

QRegion Playfield::compose()
{
    const GameLoop &loop = m_host.loop;
    m_composedRatio = devicePixelRatio();
    m_scene.setSurface(frontage(), m_composedRatio, m_host.settings->look());
    const bool followsPointer = m_host.takesInput() && loop.shuttle() != GameLoop::Shuttle::Rewind;
    const Card card = m_covered                      ? Card()
                      : hasResultCard(m_host.game()) ? resultCard(m_host, m_sinceLevelEnd)
                                                     : cardFor(m_host);
    return m_scene.compose(m_host.game(), {m_host.game().phase == Phase::Playing ? loop.lag() : 0,
                                           followsPointer ? m_controls.pointerTarget(m_host.game()) : std::nullopt,
                                           card, captionFor(m_host), m_gauges});
}

bool Playfield::animating() const
{
    return m_scene.effects.active() || (hasResultCard(m_host.game()) && m_sinceLevelEnd < resultCountUp);
}

void Playfield::setCovered(bool covered)
{
    if (std::exchange(m_covered, covered) != covered)
        refresh();
}

void Playfield::refresh()
{
    if (m_composedRatio != 0) // Otherwise a full repaint is on its way.
        update(compose());
}

void Playfield::resizeEvent(QResizeEvent * /*event*/)
{
    m_composedRatio = 0;
    Q_EMIT resized();
}

void Playfield::paintEvent(QPaintEvent *event)
{
    const double ratio = devicePixelRatio();
    if (m_composedRatio != ratio)
        compose();

    // Whole device pixels, even where a fractional scale puts the widget's corner between two.
    QPainter painter(this);
    const QTransform toDevice = painter.deviceTransform();
    painter.setWorldTransform(QTransform::fromTranslate(std::round(toDevice.dx()), std::round(toDevice.dy())) *
                              toDevice.inverted());
    std::vector<QRect> areas;
    for (const QRect &rect : event->region())
        areas.push_back(
            QRectF(rect.topLeft() * ratio, rect.size().toSizeF() * ratio).toAlignedRect().adjusted(-1, -1, 1, 1));
    m_scene.paint(painter, areas);
}

void Playfield::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(m_controls.takeKey(*event));
}

void Playfield::keyReleaseEvent(QKeyEvent *event)
{
    event->setAccepted(m_controls.takeKey(*event));
}

void Playfield::pointAt(QPointF widgetPoint)
{
    if (!m_host.takesInput())
        return;
    m_controls.movePointer(frontage().viewport.toField(widgetPoint * devicePixelRatio()));
    refresh(); // The paddle does not wait for the timer.
}

void Playfield::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && m_host.screen() == GameHost::Screen::Paused)
        m_host.resume();
}
