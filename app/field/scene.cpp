#include "app/field/scene.h"

#include "app/field/game_stamps.h"
#include "app/field/skill_stamps.h"
#include "app/field/stage_stamps.h"

#include <QPainter>

Viewport Scene::viewportFor(QSize widgetSize, double pixelRatio)
{
    constexpr double frame = BrickLayer::frameWidth;
    Viewport viewport = Viewport::fitting((widgetSize * pixelRatio).expandedTo({16, 16}),
                                          {field::width + 2 * frame, field::height + frame});
    viewport.origin += QPoint(1, 1) * qRound(frame * viewport.scale);
    return viewport;
}

void Scene::setSurface(QSize widgetSize, double pixelRatio, Theme theme)
{
    if (widgetSize == m_widgetSize && pixelRatio == m_pixelRatio && theme == m_art.theme())
        return;
    m_widgetSize = widgetSize;
    m_pixelRatio = pixelRatio;
    m_art.reset(viewportFor(widgetSize, pixelRatio), theme);
    m_bricks.invalidate();
}

QRegion Scene::compose(const Game &game, const Presentation &presentation)
{
    if (m_bricks.update(game, m_art, m_damage))
        m_damage.reset(m_widgetSize, m_pixelRatio);

    Stamps stamps;
    stamps.reserve(m_stamps.size() + 8);
    stampStage(game, presentation.lag, m_art, stamps);
    stampLastBricks(game, m_particles.motion().reduced || m_particles.motion().noFlashing, m_art, stamps);
    for (Stamp &stamp : stamps)
        stamp.staysInField = true;
    stampGoal(game, m_art, stamps);
    stampGauges(game, m_art, stamps);
    m_particles.stamp(m_art, stamps);
    if (!presentation.card.isEmpty())
        stamps.push_back(
            stampAt(viewport().toPixels(Vec{field::width / 2, presentation.card.y}), m_art.card(presentation.card)));
    stampPieces(game, presentation, m_particles, m_art, stamps);

    m_damage.addDifference(m_stamps, stamps);
    m_stamps = std::move(stamps);
    return m_damage.take();
}

void Scene::paint(QPainter &painter, const std::vector<QRect> &areas) const
{
    // Under a clip of several rectangles Qt shares a tall fill among threads, which costs more than the fill.
    const int stripHeight = areas.size() > 1 ? 32 : m_bricks.box().height();
    const auto draw = [&](const Stamp &stamp, const QRect &within) {
        const QRect shown = stamp.box & within;
        for (int top = shown.top(); top <= shown.bottom(); top += stripHeight) {
            const QRect strip = QRect(shown.left(), top, shown.width(), stripHeight) & shown;
            if (stamp.image.isNull())
                painter.fillRect(strip, QColor(stamp.fill));
            else
                painter.drawImage(strip.topLeft(), stamp.image, strip.translated(-stamp.box.topLeft()));
        }
    };

    const Stamp bricks{m_bricks.box(), m_bricks.image()};
    QRect extent;
    for (const QRect &area : areas) {
        extent |= area;
        draw(bricks, area);
        if (!bricks.box.contains(area)) {
            for (const QRect &outside : QRegion(area) - bricks.box)
                painter.fillRect(outside, m_bricks.surround());
        }
    }
    const QRect inside = viewport().toPixels(Box{0, 0, field::width, field::height}) & bricks.box;
    for (const Stamp &stamp : m_stamps) {
        painter.setOpacity(stamp.opacity / 255.0);
        draw(stamp, extent & (stamp.staysInField ? inside : bricks.box));
    }
}
