#include "core/art/part_art.h"

#include "core/art/glyph.h"
#include "core/art/theme.h"

#include <QPainter>

namespace {

enum class Body : std::uint8_t { None, Orb, Ring, Block, Arrows, Ripples };

struct PartLook {
    Body body;
    QRgb colour;
    const char *glyph;
};

// In the order of Part. No two share a shape, so none depends on its colour.
constexpr PartLook looks[] = {
    {Body::None, 0xfff0883e, "f00303303 f50808353 f25656828"},
    {Body::Ring, 0xff4fd6ff, "445453322335566562"},
    {Body::Orb, 0xffff7ac8, "f4053845548350433"},
    {Body::Block, 0xffffc940, "4044 2214163858767462"},
    {Body::Arrows, 0xff8ff0a4, "064186"},
    {Body::Arrows, 0xffa8d8ff, "215427"},
    {Body::Ripples, 0xffb79cff, ""},
    {Body::Ring, 0xff8a94b8, "4084480440"},
    {Body::Orb, 0xffff5563, "042241628466472604 f43544534"},
    {Body::None, 0xff6ef2e0, "f2161834803"},
};

// In the order of Backdrop, from Dusk.
constexpr PartLook cores[] = {
    {Body::Orb, 0xffffc23d, "23 63 15375775"},
    {Body::Orb, 0xff9fd4ff, "f5015353873436050"},
    {Body::Orb, 0xffff7a2e, "f4063627567482715133440"},
    {Body::Orb, 0xff5fe0d0, "f12323414 f52727454 1676 3537 5557"},
    {Body::Orb, 0xffe8a04a, "f103414 f705474 2647 6647"},
    {Body::Orb, 0xff7dffa8, "f023415 f825475 3757"},
    {Body::Orb, 0xffc58bff, "12 31 51 72 34 54 2638 6658"},
    {Body::Orb, 0xffff4f9a, "f48040211314351718284"},
};

// In the order of Enemy.
constexpr const char *enemyGlyphs[] = {"f04122140617284 1418 3437 5458 7477", "f0042806448",
                                       "f14224162748505 f26666828", "f11717414 f34545838"};

QRectF shrunk(const QRectF &box, double share)
{
    const double inset = std::min(box.width(), box.height()) * share;
    return box.adjusted(inset, inset, -inset, -inset);
}

/// A plate's point up, and a wind's to the right.
void paintArrows(QPainter &painter, const QRectF &box, const PartLook &look, bool plate)
{
    painter.fillRect(box, withAlpha(look.colour, plate ? 70 : 22));
    if (plate)
        painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), box.height() / 4)), QColor(look.colour));
    const double wanted = plate ? 2 * box.height() : std::sqrt(box.width() * box.height() / 12);
    const int across = std::max(1, qRound(box.width() / wanted));
    const int down = plate ? 1 : std::max(1, qRound(box.height() / wanted));
    const QSizeF step(box.width() / across, box.height() / down);
    for (int i = 0; i < across * down; ++i) {
        const int row = i / across;
        const QRectF cell(box.topLeft() + QPointF(i % across * step.width(), row * step.height()), step);
        paintGlyph(painter, shrunk(cell, plate ? 0 : 0.28), look.glyph, withAlpha(look.colour, plate ? 255 : 120));
    }
}

void paintRipples(QPainter &painter, const QRectF &box, const QColor &colour, bool repels)
{
    QRadialGradient depth(box.center(), box.width() / 2);
    depth.setStops({{0, repels ? Qt::white : Qt::black}, {0.12, withAlpha(colour, 110)}, {1, withAlpha(colour, 14)}});
    painter.setBrush(depth);
    painter.drawEllipse(box);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(colour, 90), std::max(1.0, box.width() / 160)));
    for (const double share : {0.01, 0.2, 0.33, 0.41})
        painter.drawEllipse(shrunk(box, share));
}

} // namespace

QRgb colourOf(Part part)
{
    return looks[std::size_t(part)].colour;
}

void paintPart(QPainter &painter, const QRectF &box, Part part, bool lit, Backdrop home)
{
    const PartLook &look =
        part == Part::Core && home != Backdrop::OfWorld ? cores[int(home) - 1] : looks[std::size_t(part)];
    const QColor colour = mix(look.colour, Qt::white, lit ? 0.7F : 0);
    QRadialGradient shine(box.center() - QPointF(box.width(), box.height()) / 6, box.width() * 0.75);
    shine.setStops({{0, mix(colour, Qt::white, 0.6F)}, {0.45, colour}, {1, mix(colour, ink::night, 0.65F)}});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    switch (look.body) {
    case Body::None:
        paintGlyph(painter, box, look.glyph, colour);
        if (part == Part::Gem)
            paintGlyph(painter, box, "0383 2133485361", ink::text, 0.4);
        break;
    case Body::Orb:
        painter.setBrush(shine);
        painter.setPen(QPen(mix(colour, Qt::white, 0.5F), box.width() / 20));
        painter.drawEllipse(shrunk(box, 0.03));
        paintGlyph(painter, shrunk(box, 0.2), look.glyph, ink::night, 0.8);
        break;
    case Body::Ring:
        painter.setBrush(withAlpha(ink::night, 215));
        painter.setPen(QPen(colour, box.width() / 9));
        painter.drawEllipse(shrunk(box, 0.06));
        paintGlyph(painter, shrunk(box, 0.2), look.glyph, withAlpha(colour, 190), 0.7);
        break;
    case Body::Block:
        painter.setBrush(lit ? QColor(look.colour) : QColor(ink::panel));
        painter.setPen(QPen(QColor(look.colour), box.width() / 12));
        painter.drawRoundedRect(shrunk(box, 0.05), box.width() / 4, box.width() / 4);
        paintGlyph(painter, shrunk(box, 0.22), look.glyph, lit ? ink::night : look.colour);
        break;
    case Body::Arrows:
        paintArrows(painter, box, look, part == Part::Plate);
        break;
    case Body::Ripples:
        paintRipples(painter, box, colour, lit);
        break;
    }
    painter.restore();
}

void paintEnemy(QPainter &painter, const QRectF &box, Enemy enemy, bool lit)
{
    const char *glyph = enemyGlyphs[std::size_t(enemy)];
    paintGlyph(painter, box, glyph, ink::night, 1.8);
    paintGlyph(painter, shrunk(box, 0.05), glyph, mix(kindOf(enemy).colour, Qt::white, lit ? 0.8F : 0), 0.9);
    paintGlyph(painter, box.translated(0, enemy == Enemy::Turret ? -box.height() / 16 : 0), "33 53", ink::night, 0.9);
}
