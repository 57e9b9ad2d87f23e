#pragma once

#include "app/field/brick_layer.h"
#include "app/field/particles.h"

/// What the window adds to the game's own state in one picture.
struct Presentation {
    double lag = 0; ///< In ticks; see GameLoop::lag().
    /// Where the pointer has just put the first paddle. The game follows with its next tick.
    std::optional<double> paddle;
    Card card;
};

/// The picture of a game: cached bricks, and stamps over them. It knows what changed since the last picture.
class Scene
{
public:
    static Viewport viewportFor(QSize widgetSize, double pixelRatio);

    void setSurface(QSize widgetSize, double pixelRatio, Theme theme);
    const Viewport &viewport() const { return m_art.viewport(); }

    Particles &particles() { return m_particles; }
    const Particles &particles() const { return m_particles; }

    /// Gives the part of the widget that must be painted again.
    QRegion compose(const Game &game, const Presentation &presentation);
    /// `areas` are in device pixels, and the painter must map to them one to one.
    void paint(QPainter &painter, const std::vector<QRect> &areas) const;

private:
    QSize m_widgetSize;
    double m_pixelRatio = 1;
    FieldArt m_art;
    BrickLayer m_bricks;
    Particles m_particles;
    Stamps m_stamps;
    Damage m_damage;
};
