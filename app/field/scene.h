#pragma once

#include "app/field/brick_layer.h"
#include "app/field/drama.h"
#include "app/field/frontage.h"
#include "app/field/gauges.h"
#include "app/field/particles.h"

/// What the window adds to the game's own state in one picture.
struct Presentation {
    double lag = 0; ///< In ticks; see GameLoop::lag().
    /// Where the pointer has just put the first paddle. The game follows with its next tick.
    std::optional<double> paddle;
    Card card;
    QString caption; ///< Under the paddle, out of the ball's way.
    std::vector<Gauge> gauges;
};

/// All that moves only for the eye.
struct Effects {
    Particles particles;
    BrickMotion bricks;
    Drama drama;

    void advance(const Game &game, const std::vector<Event> &events, double seconds, Motion motion);
    bool active() const { return particles.active() || bricks.active() || drama.active(); }
};

/// The picture of a game: cached bricks, and stamps over them. It knows what changed since the last picture.
class Scene
{
public:
    void setSurface(const Frontage &frontage, double pixelRatio, Look look);

    /// Gives the part of the widget that must be painted again.
    QRegion compose(const Game &game, const Presentation &presentation);
    /// `areas` are in device pixels, and the painter must map to them one to one.
    void paint(QPainter &painter, const std::vector<QRect> &areas) const;

    Effects effects;

private:
    void stampLevel(const Game &game, double lag, Stamps &stamps);

    Frontage m_frontage;
    double m_pixelRatio = 1;
    FieldArt m_art;
    BrickLayer m_bricks;
    Stamps m_stamps;
    std::optional<std::vector<Gauge>> m_gauges;
    Stamps m_hud; ///< These may lie outside the field.
    QPoint m_shake;
    Damage m_damage;
};
