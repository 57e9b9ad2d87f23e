#include "app/field/field_art.h"

#include "core/art/glyph.h"
#include "core/art/medal_art.h"
#include "core/art/perk_art.h"
#include "core/sim/world.h"

#include <QGuiApplication>
#include <QPainter>

#include <numbers>

namespace {

void paintGlow(QPainter &painter, const QRectF &box, const QColor &colour, int alpha)
{
    QRadialGradient glow(box.center(), box.width() / 2);
    glow.setStops({{0.3, withAlpha(colour, alpha)}, {1, withAlpha(colour, 0)}});
    painter.fillRect(box, glow);
}

void paintPaddle(QPainter &painter, const QRectF &body, const QColor &trim, Theme theme)
{
    if (theme != Theme::Modern) {
        painter.fillRect(body, theme == Theme::Arcade ? trim : Qt::white);
        return;
    }
    const double thickness = body.height();
    const auto shaded = [&](const QColor &colour) {
        QLinearGradient gradient(body.topLeft(), body.bottomLeft());
        gradient.setStops({{0, mix(colour, Qt::white, 0.75F)}, {0.35, colour}, {1, mix(colour, ink::night, 0.55F)}});
        return gradient;
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(shaded(trim));
    painter.drawRoundedRect(body, thickness / 2, thickness / 2);
    const QRectF middle = body.adjusted(thickness, 0, -thickness, 0);
    painter.fillRect(middle.adjusted(-thickness / 12, 0, thickness / 12, 0), mix(trim, ink::night, 0.7F));
    painter.fillRect(middle, shaded(QColor(205, 215, 235)));
    painter.setBrush(mix(trim, ink::night, 0.25F));
    painter.drawRoundedRect(
        QRectF(body.center() - QPointF(thickness / 2, thickness / 10), QSizeF(thickness, thickness / 5)),
        thickness / 10, thickness / 10);
}

} // namespace

void paintBall(QPainter &painter, const QRectF &box, const QColor &colour, Theme theme)
{
    QRadialGradient shine(box.center() - QPointF(box.width(), box.height()) / 6, box.width() * 0.7);
    shine.setStops({{0, Qt::white}, {0.5, colour}, {1, mix(colour, ink::night, 0.4F)}});
    const double rim = box.width() / 14; // Dark, so that it stands out from white bricks too.
    painter.setPen(QPen(QColor(ink::night), rim));
    painter.setBrush(theme == Theme::Modern ? QBrush(shine) : QBrush(colour));
    if (theme == Theme::Arcade)
        painter.drawRect(box.adjusted(rim, rim, -rim, -rim));
    else
        painter.drawEllipse(box);
}

void paintPlate(QPainter &painter, const QRectF &box, double radius, int alpha)
{
    const double rim = std::max(1.0, radius / 12);
    painter.setPen(QPen(withAlpha(ink::dimText, 50), rim));
    painter.setBrush(withAlpha(ink::night, alpha));
    painter.drawRoundedRect(box.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2), radius, radius);
}

QFont fieldFont(double pixelSize, bool bold)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    font.setBold(bold);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QFont fittedFont(QFont font, const QString &text, int width)
{
    while (font.pixelSize() > 6 && QFontMetrics(font).horizontalAdvance(text) > width)
        font.setPixelSize(font.pixelSize() - 1);
    return font;
}

void FieldArt::reset(const Viewport &viewport, Look look)
{
    m_viewport = viewport;
    m_sprites.setLook(look);
    m_card = {};
    m_images.clear();
    m_images.setMaxCost(qsizetype(1e6 * (1 + viewport.scale * viewport.scale))); // Scores and cards are ever new.
}

QImage FieldArt::ball(double radius, QRgb colour, Vec velocity)
{
    const int size = pixels(2 * radius);
    const int halo = size / 2 + 1;
    // In few steps, since each is an image.
    constexpr int angles = 12;
    const int stretch = theme() == Theme::Modern ? std::min(4, int(length(velocity) / 130)) : 0;
    const int angle =
        stretch == 0 ? 0 : (qRound(std::atan2(velocity.y, velocity.x) / std::numbers::pi * angles) + angles) % angles;
    return m_images.of({Shape::Ball, size, stretch * angles + angle, colour, {}}, [&] {
        return paintedImage(QSize(1, 1) * (size + 2 * halo), [&](QPainter &painter, const QRectF &box) {
            if (theme() == Theme::Modern)
                paintGlow(painter, box, colour, 110);
            const double degrees = 180.0 * angle / angles;
            painter.translate(box.center());
            painter.setTransform(
                QTransform().rotate(degrees).scale(1 + 0.07 * stretch, 1 - 0.03 * stretch).rotate(-degrees), true);
            paintBall(painter, {-size / 2.0, -size / 2.0, double(size), double(size)}, colour, theme());
        });
    });
}

QImage FieldArt::paddle(Vec size, QRgb trim, bool armed)
{
    const bool upright = size.y > size.x;
    const QSize body(pixels(std::max(size.x, size.y)), pixels(std::min(size.x, size.y)));
    const int margin = body.height() / 2;
    return m_images.of({Shape::Paddle, body.width(), int(armed) + 2 * int(upright) + 4 * body.height(), trim, {}}, [&] {
        const QImage image = paintedImage(body + QSize(0, 2 * margin), [&](QPainter &painter, const QRectF &box) {
            if (armed)
                painter.fillRect(QRectF(box.center().x() - margin / 2.0, 0, margin, margin + 1), QColor(ink::accent));
            paintPaddle(painter, box.adjusted(0, margin, 0, -margin), trim, theme());
        });
        return upright ? image.transformed(QTransform().rotate(-90)) : image;
    });
}

QImage FieldArt::capsule(Drop drop, double scale)
{
    const Vec size = (Capsule::halfSize * 2 + Vec{3, 2}) * scale;
    return m_sprites.capsule(drop, {pixels(size.x), pixels(size.y)});
}

QImage FieldArt::dot(double radius, QRgb colour)
{
    const int size = pixels(2 * radius);
    return m_images.of({Shape::Dot, size, 0, colour, {}}, [&] {
        return paintedImage({size, size}, [&](QPainter &painter, const QRectF &box) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(colour));
            painter.drawEllipse(box);
        });
    });
}

QImage FieldArt::ring(double radius, QRgb colour, bool glowing)
{
    const int size = pixels(2 * radius);
    return m_images.of({Shape::Ring, size, int(glowing), colour, {}}, [&] {
        return paintedImage({size, size}, [&](QPainter &painter, const QRectF &box) {
            if (glowing)
                paintGlow(painter, box, mix(colour, Qt::white, 0.4F), 220);
            const double width = pixels(1.5);
            painter.setPen(QPen(QColor(colour), width));
            painter.drawEllipse(box.adjusted(width, width, -width, -width));
        });
    });
}

QImage FieldArt::glow(Vec size, QRgb colour)
{
    const QSize inner(pixels(size.x), pixels(size.y));
    const int reach = pixels(std::min(8.0, size.y * 0.6));
    return m_images.of({Shape::Glow, inner.width(), inner.height(), colour, {}}, [&] {
        return paintedImage(inner + QSize(2, 2) * reach, [&](QPainter &painter, const QRectF &box) {
            for (int i = 0; i < reach; ++i) {
                const double nearness = (i + 1.0) / reach;
                painter.setPen(QPen(
                    withAlpha(mix(colour, Qt::white, float(nearness * nearness * 0.7)), int(255 * nearness * nearness)),
                    1.3));
                painter.drawRoundedRect(box.adjusted(i + 0.5, i + 0.5, -i - 0.5, -i - 0.5), reach - i + 1,
                                        reach - i + 1);
            }
        });
    });
}

QImage FieldArt::streak(Vec way, QRgb colour)
{
    const QPoint half = (QPointF(way.x, way.y) * m_viewport.scale / 2).toPoint();
    const int width = pixels(7);
    return m_images.of({Shape::Streak, half.x(), half.y(), colour, {}}, [&] {
        return paintedImage({2 * std::abs(half.x()) + width, 2 * std::abs(half.y()) + width}, [&](QPainter &painter,
                                                                                                  const QRectF &box) {
            for (const auto &[share, tint] :
                 {std::pair(1.0, withAlpha(colour, 70)), {0.5, withAlpha(colour, 200)}, {0.22, QColor(Qt::white)}}) {
                painter.setPen(QPen(tint, width * share, Qt::SolidLine, Qt::RoundCap));
                painter.drawLine(box.center() - half, box.center() + half);
            }
        });
    });
}

QImage FieldArt::bolt(double height)
{
    return m_images.of({Shape::Bolt, pixels(height), 0, 0, {}}, [&] {
        return paintedImage({pixels(height), pixels(height)}, [&](QPainter &painter, const QRectF &box) {
            paintGlyph(painter, box, kindOf(Drop::Lightning).glyph, ink::cool);
        });
    });
}

QImage FieldArt::text(const QString &text, double size, QRgb colour)
{
    return m_images.of({Shape::Text, pixels(size), 0, colour, text}, [&] {
        const QFont font = fieldFont(pixels(size), true);
        const int rim = pixels(0.9);
        return paintedImage(QFontMetrics(font).size(Qt::TextSingleLine, text) + QSize(4, 2) * rim,
                            [&](QPainter &painter, const QRectF &box) {
                                painter.setFont(font);
                                painter.setPen(QColor(ink::night));
                                for (const QPoint &way : {QPoint(-1, -1), QPoint(1, -1), QPoint(-1, 1), QPoint(1, 1)})
                                    painter.drawText(box.translated(way * rim), Qt::AlignCenter, text);
                                painter.setPen(QColor(colour));
                                painter.drawText(box, Qt::AlignCenter, text);
                            });
    });
}

QImage FieldArt::fittedText(const QString &text, double size, QRgb colour, double width)
{
    return m_images.of({Shape::FittedText, pixels(size), pixels(width), colour, text}, [&] {
        QFont font = fittedFont(fieldFont(pixels(size), size > 9.5), text, pixels(width));
        font.setPixelSize(std::max(font.pixelSize(), pixels(std::min(size * 0.85, 10.0))));
        const QFontMetrics metrics(font);
        const QString shown = metrics.elidedText(text, Qt::ElideRight, pixels(width) + 1);
        return paintedImage({metrics.horizontalAdvance(shown) + 2, metrics.height()},
                            [&](QPainter &painter, const QRectF &box) {
                                painter.setFont(font);
                                painter.setPen(QColor(colour));
                                painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine, shown);
                            });
    });
}

QImage FieldArt::plate(Vec size)
{
    return m_images.of({Shape::Plate, pixels(size.x), pixels(size.y), 0, {}}, [&] {
        return paintedImage({pixels(size.x), pixels(size.y)},
                            [&](QPainter &painter, const QRectF &box) { paintPlate(painter, box, pixels(6)); });
    });
}

QImage FieldArt::medal(Medal medal, bool won, double side)
{
    return m_images.of({Shape::Medal, pixels(side), 2 * int(medal) + int(won), 0, {}}, [&] {
        return paintedImage({pixels(side), pixels(side)},
                            [&](QPainter &painter, const QRectF &box) { paintMedal(painter, box, medal, won); });
    });
}

QImage FieldArt::perk(const Perk &perk, bool lit, double side)
{
    return m_images.of({Shape::Perk, pixels(side), int(lit), 0, perk.key}, [&] {
        return paintedImage({pixels(side), pixels(side)},
                            [&](QPainter &painter, const QRectF &box) { paintPerk(painter, box, perk, lit); });
    });
}

QImage FieldArt::piece(Tile tile, Vec brickSize, int index, double degrees)
{
    constexpr int angles = 8;
    const int angle = qRound(degrees * angles / 360) & (angles - 1);
    const QSize size(pixels(brickSize.x), pixels(brickSize.y));
    return m_images.of(
        {Shape::Piece,
         size.width() << 12 | size.height(),
         index * angles + angle,
         QRgb(tile.mark) << 8 | QRgb(tile.brick),
         {}},
        [&] {
            // Four cracks run from one point to the four sides.
            static constexpr std::array<QPointF, 8> rim{
                {{0, 0.6}, {0, 0}, {0.38, 0}, {1, 0}, {1, 0.35}, {1, 1}, {0.62, 1}, {0, 1}}};
            const QPolygonF outline =
                QTransform::fromScale(size.width(), size.height())
                    .map(QPolygonF(
                        {{0.52, 0.48}, rim[2 * index], rim[2 * index + 1], rim[(2 * index + 2) % rim.size()]}));
            const QPointF middle = outline.boundingRect().center();
            const QTransform turn = QTransform().rotate(360.0 * angle / angles).translate(-middle.x(), -middle.y());
            const QRectF bounds = turn.map(outline).boundingRect();
            return paintedImage(bounds.size().toSize() + QSize(1, 1), [&](QPainter &painter, const QRectF &) {
                painter.translate(-bounds.topLeft());
                painter.setTransform(turn, true);
                painter.setPen(Qt::NoPen);
                painter.setBrush(m_sprites.brick(tile, size));
                painter.drawPolygon(outline);
            });
        });
}

QImage FieldArt::card(const Card &card)
{
    if (m_card.first != card)
        m_card = {card, paintCard(card, m_viewport.scale, theme())};
    return m_card.second;
}
