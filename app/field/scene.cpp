#include "app/field/scene.h"

#include "app/field/game_stamps.h"
#include "app/field/hud.h"
#include "app/field/motes.h"
#include "app/field/skill_stamps.h"
#include "app/field/stage_stamps.h"

#include <QPainter>

void Effects::advance(const Game &game, const std::vector<Event> &events, double seconds, Motion motion)
{
    particles.advance(game, events, seconds, motion);
    bricks.advance(game, events, seconds, motion);
    drama.advance(game, events, seconds, motion);
}

void Scene::setSurface(const Frontage &frontage, double pixelRatio, Look look)
{
    if (frontage == m_frontage && pixelRatio == m_pixelRatio && look == m_art.sprites().look())
        return;
    m_frontage = frontage;
    m_pixelRatio = pixelRatio;
    m_art.reset(frontage.viewport, look);
    m_gauges.reset();
    m_bricks.reset(frontage.pixels);
    m_damage.reset(frontage.pixels / pixelRatio, pixelRatio);
}

/// The level shakes; the paddle, the balls and the words do not.
void Scene::stampLevel(const Game &game, double lag, Stamps &stamps)
{
    const Motion motion = effects.particles.motion();
    m_bricks.update(game, effects.bricks, m_art, m_damage, stamps);
    if (m_art.theme() == Theme::Modern && !motion.reduced)
        stampMotes(game, m_bricks.world(), m_art, stamps);
    stampStage(game, lag, effects.bricks, m_art, stamps);
    stampLastBricks(game, motion.reduced || motion.noFlashing, m_art, stamps);

    const Vec shake = effects.drama.shake() * m_frontage.viewport.scale;
    const QPoint offset = QPointF(shake.x, shake.y).toPoint();
    if (std::exchange(m_shake, offset) != offset || !offset.isNull())
        m_damage.add(m_frontage.fieldBox());
    for (Stamp &stamp : stamps)
        stamp.box.translate(offset);
}

QRegion Scene::compose(const Game &game, const Presentation &presentation)
{
    const Viewport &viewport = m_frontage.viewport;
    Stamps stamps;
    stamps.reserve(m_stamps.size() + 8);
    stampLevel(game, presentation.lag, stamps);
    stampBossHealth(game, m_art, stamps);
    effects.particles.stamp(m_art, stamps);
    stampAim(game, presentation, m_art, stamps);
    if (!presentation.card.isEmpty())
        stamps.push_back(
            stampAt(viewport.toPixels(Vec{field::width / 2, presentation.card.y}), m_art.card(presentation.card)));
    if (!presentation.caption.isEmpty())
        stamps.push_back(stampAt(viewport.toPixels(Vec{field::width / 2, 450}),
                                 m_art.fittedText(presentation.caption, 11, ink::text, field::width - 16)));
    stampPieces(game, presentation, effects.particles, m_art, stamps);
    m_damage.addDifference(m_stamps, stamps);
    m_stamps = std::move(stamps);

    if (m_gauges != presentation.gauges) {
        m_gauges = presentation.gauges;
        Stamps hud;
        stampHud(*m_gauges, m_frontage, m_art, hud);
        m_damage.addDifference(m_hud, hud);
        m_hud = std::move(hud);
    }
    return m_damage.take();
}

void Scene::paint(QPainter &painter, const std::vector<QRect> &areas) const
{
    if (areas.empty())
        return;
    // Qt shares a tall fill among threads, which costs more than the fill unless it is of the whole window.
    const int stripHeight =
        areas.size() > 1 || areas[0].height() < m_frontage.pixels.height() ? 32 : m_frontage.pixels.height();
    const auto draw = [&](const Stamp &stamp, const QRect &within) {
        const QRect shown = stamp.box & within;
        painter.setOpacity(stamp.opacity / 255.0);
        for (int top = shown.top(); top <= shown.bottom(); top += stripHeight) {
            const QRect strip = QRect(shown.left(), top, shown.width(), stripHeight) & shown;
            if (stamp.image.isNull())
                painter.fillRect(strip, QColor(stamp.fill));
            else
                painter.drawImage(strip.topLeft(), stamp.image, strip.translated(-stamp.box.topLeft()));
        }
    };

    const Stamp still{m_bricks.image().rect(), m_bricks.image()};
    const QRect inside = m_frontage.fieldBox();
    for (const QRect &area : areas)
        draw(still, area);
    // Once over all the areas, since they overlap and a stamp may be translucent.
    const auto drawOver = [&](const Stamp &stamp, const QRect &limit) {
        QRect needed;
        for (const QRect &area : areas) {
            if (area.top() <= stamp.box.bottom() && area.bottom() >= stamp.box.top())
                needed |= area & stamp.box;
        }
        if (!needed.isEmpty())
            draw(stamp, needed & limit);
    };
    if (!m_shake.isNull())
        drawOver({still.box.translated(m_shake), still.image}, inside);
    for (const Stamp &stamp : m_stamps)
        drawOver(stamp, inside);
    for (const Stamp &stamp : m_hud)
        drawOver(stamp, still.box);
}
