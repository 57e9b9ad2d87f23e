#pragma once

#include "core/art/sprites.h"
#include "core/art/viewport.h"

#include <QFont>

#include <map>

/// Words shown over the field: a level's title, its summary, a countdown.
struct Card {
    QString overline;
    QString title;
    QString text;
    double y = field::height / 2; ///< Of its middle.

    bool isEmpty() const { return title.isEmpty() && text.isEmpty(); }
};

/// A ball of this colour that fills `box`.
void paintBall(QPainter &painter, const QRectF &box, const QColor &colour, Theme theme);

/// The game's font, in pixels.
QFont fieldFont(double pixelSize, bool bold);

/// The images of all that moves on the field, each painted once for one scale and theme. Sizes are in field units.
class FieldArt
{
public:
    FieldArt() = default;
    FieldArt(const Viewport &viewport, Theme theme) : m_viewport(viewport), m_sprites(theme) {}

    const Viewport &viewport() const { return m_viewport; }
    Theme theme() const { return m_sprites.theme(); }
    Sprites &sprites() { return m_sprites; }

    QImage ball(double radius, QRgb colour);
    QImage paddle(Vec size, QRgb trim, bool armed);
    QImage capsule(Drop drop, double scale = 1);
    QImage dot(double radius, QRgb colour);
    QImage ring(double radius, QRgb colour, bool glowing);
    QImage bolt(double height);
    QImage text(const QString &text, double size, QRgb colour);
    /// Monospaced, of 3 x 5 blocks each.
    QImage digits(const QString &number, double blockSize);
    QImage card(const Card &card);

private:
    enum class Shape : std::uint8_t { Ball, Paddle, Dot, Ring, Bolt, Text, Digits, Card };
    using Key = std::tuple<Shape, int, int, QRgb, QString>;

    int pixels(double units) const { return std::max(1, qRound(units * m_viewport.scale)); }
    template <typename Make>
    QImage cached(const Key &key, Make make);
    QImage paintCard(const Card &card) const;

    Viewport m_viewport;
    Sprites m_sprites;
    std::map<Key, QImage> m_images;
    qsizetype m_bytes = 0;
};
