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

void FieldArt::reset(const Viewport &viewport, Theme theme)
{
    m_viewport = viewport;
    m_sprites.setTheme(theme);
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
    return m_images.of({Shape::Card, 0, 0, 0, card.overline + '\n' + card.title + '\n' + card.text},
                       [&] { return paintCard(card); });
}

QImage FieldArt::paintCard(const Card &card) const
{
    struct Part {
        QString text;
        QFont font;
        QRgb colour;
        int height = 0;
    };
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    constexpr int longestTitle = 80; // Level names can be of any length.
    std::array parts{Part{card.overline.left(longestTitle), fieldFont(pixels(11), true), ink::accent},
                     Part{card.title.left(longestTitle), fieldFont(pixels(23), true), ink::text},
                     Part{card.text.left(5 * longestTitle), fieldFont(pixels(12.5), false), ink::text}};
    const int widest = pixels(440);
    const int gap = pixels(3);
    const QSize padding(pixels(22), pixels(10));
    QSize size(0, -gap);
    for (Part &part : parts) {
        if (part.text.isEmpty())
            continue;
        const QSize needed = QFontMetrics(part.font).boundingRect(QRect(0, 0, widest, 0), flags, part.text).size();
        part.height = needed.height() + gap;
        size = {std::clamp(needed.width() + 2, size.width(), widest + 2), size.height() + part.height};
    }
    return paintedImage(size + 2 * padding, [&](QPainter &painter, const QRectF &box) {
        painter.setPen(QPen(withAlpha(ink::dimText, 90), pixels(0.6)));
        painter.setBrush(withAlpha(ink::night, theme() == Theme::HighContrast ? 255 : 205));
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), pixels(9), pixels(9));
        int y = padding.height();
        for (const Part &part : parts) {
            painter.setFont(part.font);
            painter.setPen(QColor(part.colour));
            painter.drawText(QRect(padding.width(), y, size.width(), part.height), flags, part.text);
            y += part.height;
        }
    });
}
