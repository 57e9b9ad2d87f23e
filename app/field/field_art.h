#pragma once

#include "app/field/card.h"
#include "core/art/sprites.h"
#include "core/art/viewport.h"
#include "core/sim/perk.h"

#include <QFont>

/// A ball of this colour that fills `box`.
void paintBall(QPainter &painter, const QRectF &box, const QColor &colour, Theme theme);

/// The dark ground of gauges, cards and menus.
void paintPlate(QPainter &painter, const QRectF &box, double radius, int alpha = 170);

/// The game's font, in pixels.
QFont fieldFont(double pixelSize, bool bold);
/// `font`, made smaller until `text` fits in `width`.
QFont fittedFont(QFont font, const QString &text, int width);

/// The images of all that moves on the field, each painted once for one scale and theme. Sizes are in field units.
class FieldArt
{
public:
    static constexpr int piecesPerBrick = 4;

    void reset(const Viewport &viewport, Look look);

    const Viewport &viewport() const { return m_viewport; }
    Theme theme() const { return m_sprites.look().theme; }
    Sprites &sprites() { return m_sprites; }

    /// A fast ball is drawn out along its way.
    QImage ball(double radius, QRgb colour, Vec velocity = {});
    QImage paddle(Vec size, QRgb trim, bool armed);
    QImage capsule(Drop drop, double scale = 1);
    QImage dot(double radius, QRgb colour);
    QImage ring(double radius, QRgb colour, bool glowing);
    /// Light around a box of this size.
    QImage glow(Vec size, QRgb colour);
    /// A bright line through the image's middle.
    QImage streak(Vec way, QRgb colour);
    QImage bolt(double height);
    /// Outlined, to be read over anything.
    QImage text(const QString &text, double size, QRgb colour);
    /// Smaller, and then shorter, if it is wider than `width`.
    QImage fittedText(const QString &text, double size, QRgb colour, double width);
    QImage plate(Vec size);
    QImage perk(const Perk &perk, bool lit, double side);
    QImage medal(Medal medal, bool won, double side);
    /// One of piecesPerBrick.
    QImage piece(Tile tile, Vec brickSize, int index, double degrees);
    QImage card(const Card &card);

private:
    enum class Shape : std::uint8_t {
        Ball,
        Paddle,
        Dot,
        Ring,
        Bolt,
        Text,
        FittedText,
        Glow,
        Streak,
        Plate,
        Medal,
        Piece,
        Perk
    };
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
