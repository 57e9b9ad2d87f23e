#include "app/field/field_art.h"

#include "core/art/glyph.h"
#include "core/sim/world.h"

#include <QGuiApplication>
#include <QPainter>

namespace {

constexpr int digitAdvance = 4;
// clang-format off
constexpr std::array<std::string_view, 5> digitRows{
    "### .#. ### ### #.# ### ### ### ### ### ",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ",
    "#.# .#. ### ### ### ### ### ..# ### ### ",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ",
    "### ### ### ### ..# ### ### ..# ### ### ",
};
// clang-format on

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

void FieldArt::reset(const Viewport &viewport, Theme theme)
{
    m_viewport = viewport;
    m_sprites.setTheme(theme);
    m_card = {};
    m_images.clear();
    m_images.setMaxCost(qsizetype(1e6 * (1 + viewport.scale * viewport.scale))); // Scores and cards are ever new.
}

QImage FieldArt::ball(double radius, QRgb colour)
{
    const int size = pixels(2 * radius);
    const int halo = size / 2 + 1;
    return m_images.of({Shape::Ball, size, 0, colour, {}}, [&] {
        return paintedImage(QSize(1, 1) * (size + 2 * halo), [&](QPainter &painter, const QRectF &box) {
            if (theme() == Theme::Modern)
                paintGlow(painter, box, colour, 110);
            paintBall(painter, box.adjusted(halo, halo, -halo, -halo), colour, theme());
        });
    });
}

QImage FieldArt::paddle(Vec size, QRgb trim, bool armed)
{
    const bool upright = size.y > size.x;
    const QSize body(pixels(std::max(size.x, size.y)), pixels(std::min(size.x, size.y)));
    const int margin = body.height() / 2;
    return m_images.of({Shape::Paddle, body.width(), int(armed) + 2 * int(upright), trim, {}}, [&] {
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
        const int shadow = pixels(0.8);
        return paintedImage(QFontMetrics(font).size(Qt::TextSingleLine, text) + QSize(4, 2) * shadow,
                            [&](QPainter &painter, const QRectF &box) {
                                painter.setFont(font);
                                painter.setPen(QColor(ink::night));
                                painter.drawText(box.translated(shadow, shadow), Qt::AlignCenter, text);
                                painter.setPen(QColor(colour));
                                painter.drawText(box, Qt::AlignCenter, text);
                            });
    });
}

QImage FieldArt::digits(const QString &number, double blockSize)
{
    const int block = pixels(blockSize);
    return m_images.of({Shape::Digits, block, 0, 0, number}, [&] {
        return paintedImage(
            QSize(int(number.size()) * digitAdvance - 1, digitRows.size()) * block,
            [&](QPainter &painter, const QRectF &box) {
                for (int y = 0; y < int(digitRows.size()); ++y) {
                    for (int x = 0; x * block < box.width(); ++x) {
                        if (digitRows[y][number[x / digitAdvance].digitValue() * digitAdvance + x % digitAdvance] ==
                            '#')
                            painter.fillRect(x * block, y * block, block, block, QColor(ink::dimText));
                    }
                }
            });
    });
}

QImage FieldArt::card(const Card &card)
{
    if (m_card.first != card)
        m_card = {card, paintCard(card, m_viewport.scale, theme())};
    return m_card.second;
}
