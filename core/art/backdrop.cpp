#include "core/art/backdrop.h"

#include "core/level/geometry.h"
#include "core/sim/random.h"

#include <QPainter>
#include <QPainterPath>

// Scenery stays dark and soft: nothing in it may be taken for a ball or a brick.
namespace {

constexpr QRectF wholeField(0, 0, field::width, field::height);

struct Scenery {
    QPainter &painter;
    QColor light;
    QColor ground;
    Random random;

    double between(double low, double high) { return random.between(low, high); }

    void glow(QPointF centre, double radius, int alpha)
    {
        QRadialGradient gradient(centre, radius);
        gradient.setStops(
            {{0, withAlpha(light, alpha)}, {0.45, withAlpha(light, alpha / 3)}, {1, withAlpha(light, 0)}});
        painter.setBrush(gradient);
        painter.drawEllipse(centre, radius, radius);
    }

    void disc(QPointF centre, double radius, int alpha)
    {
        painter.setBrush(withAlpha(light, alpha));
        painter.drawEllipse(centre, radius, radius);
    }

    void stars(int count, double lowest)
    {
        for (int i = 0; i < count; ++i) {
            const QPointF at{between(0, field::width), between(0, lowest)};
            const double radius = between(0.3, 0.85);
            painter.setBrush(withAlpha(Qt::white, int(between(30, 130))));
            painter.drawEllipse(at, radius, radius);
        }
    }

    /// Three silhouettes, each nearer and darker. `outline(path, y)` draws one from left to right.
    template <typename Outline>
    void ranges(double farthest, Outline outline)
    {
        for (int layer = 0; layer < 3; ++layer) {
            const double y = farthest + layer * (430 - farthest) / 2.4;
            QPainterPath path({0, field::height});
            path.lineTo(0, y);
            outline(path, y);
            path.lineTo(field::width + 100, field::height);
            painter.fillPath(path, mix(ground, ink::night, 0.3F + 0.24F * float(layer)));
        }
    }

    void hills(double farthest, double width, double height)
    {
        ranges(farthest, [&](QPainterPath &path, double y) {
            for (double side = random.sign(); path.currentPosition().x() < field::width; side = -side) {
                const QPointF from = path.currentPosition();
                const QPointF to{from.x() + width * between(0.7, 1.3), y + side * height * between(0.4, 1)};
                const double middle = (from.x() + to.x()) / 2;
                path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
            }
        });
    }

    void peaks(double farthest, double width, double height)
    {
        ranges(farthest, [&](QPainterPath &path, double y) {
            for (double side = -1; path.currentPosition().x() < field::width; side = -side)
                path.lineTo(QPointF{path.currentPosition().x() + width * between(0.5, 1.4),
                                    y + side * height * between(0.2, 1)});
        });
    }

    void skyline(double farthest)
    {
        ranges(farthest, [&](QPainterPath &path, double y) {
            while (path.currentPosition().x() < field::width) {
                const double x = path.currentPosition().x();
                const double roof = y - between(-10, 55);
                path.lineTo(x, roof);
                path.lineTo(x + between(16, 42), roof);
            }
        });
    }

    void gridFloor(double horizon)
    {
        painter.fillRect(wholeField.adjusted(0, horizon, 0, 0), mix(ground, ink::night, 0.7F));
        painter.setPen(QPen(withAlpha(light, 46), 0.7));
        for (int i = -14; i <= 14; ++i)
            painter.drawLine(QLineF(field::width / 2 + i * 22, horizon, field::width / 2 + i * 90, field::height));
        for (int i = 0; i < 9; ++i)
            painter.drawLine(QLineF(0, horizon + 1.9 * i * i, field::width, horizon + 1.9 * i * i));
    }
};

struct World {
    QRgb top;
    QRgb bottom;
    QRgb light;
    void (*paint)(Scenery &);
};

// clang-format off
constexpr World worlds[] = {
    {0xff0d1233, 0xff5a2f6e, 0xffff9d6e, [](Scenery &s) { s.stars(70, 280); s.glow({400, 350}, 190, 120); s.disc({400, 348}, 38, 90); s.hills(362, 150, 20); }},
    {0xff0a1428, 0xff24507a, 0xff8fc7ff, [](Scenery &s) { s.stars(90, 300); s.glow({120, 290}, 150, 70); s.peaks(335, 46, 42); }},
    {0xff170a14, 0xff7a2a1c, 0xffff7a2e, [](Scenery &s) { s.glow({280, 370}, 220, 130); s.peaks(365, 90, 44); }},
    {0xff0a1220, 0xff1d5560, 0xff5fe0d0, [](Scenery &s) { s.stars(40, 240); s.glow({440, 340}, 190, 70); s.skyline(365); }},
    {0xff161128, 0xff70482e, 0xffffc873, [](Scenery &s) { s.stars(50, 250); s.glow({150, 352}, 190, 100); s.disc({150, 352}, 50, 60); s.hills(372, 240, 16); }},
    {0xff07081a, 0xff2c2160, 0xffa68cff, [](Scenery &s) { s.stars(150, 460); s.glow({470, 420}, 230, 90); s.disc({470, 440}, 120, 34); s.disc({110, 330}, 22, 34); }},
    {0xff07161a, 0xff1c5a3c, 0xff7dffa8, [](Scenery &s) { s.stars(60, 280); s.glow({250, 350}, 220, 70); s.peaks(368, 9, 22); }},
    {0xff120826, 0xff6a1a62, 0xffff5fc8, [](Scenery &s) { s.stars(80, 300); s.glow({280, 340}, 200, 100); s.disc({280, 340}, 70, 56); s.gridFloor(345); }},
};
// clang-format on

const World &worldAt(int world)
{
    return worlds[std::size_t(world) % std::size(worlds)];
}

} // namespace

void paintBackdrop(QPainter &painter, int world, Theme theme)
{
    if (theme != Theme::Modern) {
        painter.fillRect(wholeField, Qt::black);
        return;
    }
    const World &look = worldAt(world);
    QLinearGradient sky(0, 0, 0, field::height);
    sky.setStops({{0, look.top}, {0.45, mix(look.top, look.bottom, 0.25F)}, {0.85, look.bottom}});
    painter.save();
    painter.fillRect(wholeField, sky);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    Scenery scenery{painter, look.light, look.bottom, Random::stream(0, std::uint64_t(world))};
    look.paint(scenery);
    painter.restore();
}

QColor worldColour(int world, Theme theme)
{
    return theme == Theme::Modern ? QColor(worldAt(world).light) : QColor(Qt::white);
}

void paintAmbience(QPainter &painter, const QRect &box, int world)
{
    const World &look = worldAt(world);
    QLinearGradient sky(box.topLeft(), box.bottomLeft());
    sky.setStops({{0, mix(look.top, ink::night, 0.6F)},
                  {0.55, mix(mix(look.top, look.bottom, 0.3F), ink::night, 0.5F)},
                  {1, mix(look.bottom, ink::night, 0.55F)}});
    painter.fillRect(box, sky);

    // A bond of bricks, of which a few catch the light.
    Random random = Random::stream(1, std::uint64_t(world));
    const int height = std::max(4, box.height() / 20);
    const int joint = std::max(1, height / 14);
    for (int row = 0; row * height < box.height(); ++row) {
        for (int x = -(row % 2) * height; x < box.width(); x += 2 * height) {
            const int light = 3 + row / 5 + (random.below(7) == 0 ? 6 : random.below(3));
            painter.fillRect(box.left() + x, box.top() + row * height, 2 * height - joint, height - joint,
                             withAlpha(look.light, light));
        }
    }
}

void paintCourt(QPainter &painter, Theme theme)
{
    const bool modern = theme == Theme::Modern;
    const QPointF centre = wholeField.center();
    paintBackdrop(painter, courtWorld, theme);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(wholeField, withAlpha(ink::night, modern ? 110 : 0));
    for (const auto &[goal, side] : {std::pair(0.0, ink::cool), {field::width, ink::accent}}) {
        const QColor colour = modern ? QColor(side) : QColor(ink::dimText);
        const QRectF half = QRectF(QPointF(goal, 0), QPointF(centre.x(), field::height)).normalized();
        QLinearGradient light(goal, 0, centre.x(), 0);
        light.setStops({{0, withAlpha(colour, 70)}, {0.3, withAlpha(colour, 14)}, {1, withAlpha(colour, 0)}});
        painter.setClipRect(half);
        if (modern)
            painter.fillRect(half, light);
        for (const auto &[width, alpha] : {std::pair(7.0, modern ? 16 : 0), {1.2, 90}}) {
            painter.setPen(QPen(withAlpha(colour, alpha), width));
            painter.drawEllipse(centre, 62, 62);
            painter.drawEllipse(QPointF(goal, centre.y()), 110, 150);
        }
        painter.setPen(QPen(colour, 3));
        painter.drawRect(wholeField);
    }
    painter.setClipping(false);
    constexpr int dashes = 23;
    for (int i = 0; i < dashes; ++i)
        painter.fillRect(QRectF(centre.x() - 1, (i + 0.25) * field::height / dashes, 2, field::height / dashes / 2),
                         withAlpha(ink::dimText, 120));
    painter.restore();
}
