#pragma once

#include "app/field/card.h"
#include "core/art/sprites.h"
#include "core/art/viewport.h"

#include <QFont>

/// A ball of this colour that fills `box`.
void paintBall(QPainter &painter, const QRectF &box, const QColor &colour, Theme theme);

/// The game's font, in pixels.
QFont fieldFont(double pixelSize, bool bold);
/// `font`, made smaller until `text` fits in `width`.
QFont fittedFont(QFont font, const QString &text, int width);

/// The images of all that moves on the field, each painted once for one scale and theme. Sizes are in field units.
class FieldArt
{
public:
    void reset(const Viewport &viewport, Theme theme);

    const Viewport &viewport() const { return m_viewport; }
    Theme theme() const { return m_sprites.theme(); }
    Sprites &sprites() { return m_sprites; }

    QImage ball(double radius, QRgb colour);
    QImage paddle(Vec size, QRgb trim, bool armed);
    QImage capsule(Drop drop, double scale = 1);
    QImage dot(double radius, QRgb colour);
    QImage ring(double radius, QRgb colour, bool glowing);
    /// Light around a box of this size.
    QImage glow(Vec size, QRgb colour);
    /// A bright line through the image's middle.
    QImage streak(Vec way, QRgb colour);
    QImage bolt(double height);
    QImage text(const QString &text, double size, QRgb colour);
    /// Monospaced, of 3 x 5 blocks each.
    QImage digits(const QString &number, double blockSize);
    QImage card(const Card &card);

private:
    enum class Shape : std::uint8_t { Ball, Paddle, Dot, Ring, Bolt, Text, Digits, Glow, Streak };
    struct Key {
        Shape shape;
        int size;
        int variant;
        QRgb colour;
        QString text;

        bool operator==(const Key &) const = default;
        friend std::size_t qHash(const Key &key, std::size_t seed)
        {
            return qHashMulti(seed, int(key.shape), key.size, key.variant, key.colour, key.text);
        }
    };

    int pixels(double units) const { return std::max(1, qRound(units * m_viewport.scale)); }

    Viewport m_viewport;
    Sprites m_sprites;
    ImageCache<Key> m_images;
    std::pair<Card, QImage> m_card;
};
