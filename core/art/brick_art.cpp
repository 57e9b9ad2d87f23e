#include "core/art/brick_art.h"

#include "core/art/glyph.h"

#include <QPainter>
#include <QPainterPath>

namespace {

/// `unit` below is a twentieth of the brick's shorter side.
struct Face {
    QRectF box;
    double unit;
    QColor colour;

    QPointF at(double x, double y) const { return box.topLeft() + QPointF(x * box.width(), y * box.height()); }
    QRectF inset(double units) const { return box.adjusted(units * unit, units * unit, -units * unit, -units * unit); }
};

int damageOf(const BrickKind &kind, int hitsLeft)
{
    const bool showsAsThree = kind.trait == BrickTrait::Heals || kind.trait == BrickTrait::Invisible;
    return std::max(0, (showsAsThree ? healedHits : kind.hits) - hitsLeft);
}

void paintBevel(QPainter &painter, const Face &face, double rounding)
{
    const auto fill = [&](const QRectF &box, double radius, const QColor &top, const QColor &bottom) {
        QLinearGradient gradient(box.topLeft(), box.bottomLeft());
        gradient.setStops({{0, top}, {1, bottom}});
        painter.setBrush(gradient);
        painter.drawRoundedRect(box, radius * face.unit, radius * face.unit);
    };
    painter.setPen(Qt::NoPen);
    fill(face.box, rounding, mix(face.colour, Qt::white, 0.55F), mix(face.colour, ink::night, 0.55F));
    fill(face.inset(1.5).adjusted(0, 0, 0, -0.7 * face.unit), rounding * 0.6, mix(face.colour, Qt::white, 0.14F),
         mix(face.colour, ink::night, 0.14F));
}

/// A brick that does something is a dark socket with a lit sign, so it shows among bricks of any colour.
bool hasSocket(const BrickKind &kind)
{
    return kind.trait == BrickTrait::Explodes || kind.trait == BrickTrait::Heals || kind.trait == BrickTrait::Grows;
}

void paintSocket(QPainter &painter, const Face &face)
{
    const QRectF socket = face.inset(2);
    QRadialGradient light(socket.center(), std::max(socket.width(), socket.height()) / 2);
    light.setStops({{0, mix(face.colour, ink::night, 0.35F)}, {0.9, mix(face.colour, ink::night, 0.85F)}});
    painter.setBrush(light);
    painter.drawRoundedRect(socket, 2 * face.unit, 2 * face.unit);
}

/// Dark and braced, so that it is not taken for silver.
void paintArmour(QPainter &painter, const Face &face, bool braced)
{
    const QRectF plate = face.inset(2);
    painter.fillRect(plate, mix(face.colour, ink::night, 0.6F));
    painter.setPen(QPen(mix(face.colour, Qt::white, 0.1F), 1.8 * face.unit));
    if (const QRectF corners = face.inset(4.2); braced)
        painter.drawLines(
            {QLineF(corners.topLeft(), corners.bottomRight()), QLineF(corners.bottomLeft(), corners.topRight())});
}

void paintGloss(QPainter &painter, const Face &face)
{
    QRectF gloss = face.inset(2.2);
    gloss.setHeight(gloss.height() * 0.42);
    QLinearGradient fade(gloss.topLeft(), gloss.bottomLeft());
    fade.setStops({{0, withAlpha(Qt::white, 70)}, {1, withAlpha(Qt::white, 12)}});
    painter.setBrush(fade);
    painter.drawRoundedRect(gloss, 1.5 * face.unit, 1.5 * face.unit);
}

void paintBody(QPainter &painter, const Face &face, const BrickKind &kind, Theme theme)
{
    if (theme == Theme::Modern) {
        paintBevel(painter, face, kind.required() ? 3 : 0.8);
        if (hasSocket(kind))
            paintSocket(painter, face);
        else if (kind.isSteel())
            paintArmour(painter, face, kind.trait == BrickTrait::Steel);
        else if (kind.trait == BrickTrait::Plain)
            paintGloss(painter, face);
    } else if (theme == Theme::Arcade) {
        painter.fillRect(face.inset(0.5).toRect(), face.colour);
    } else {
        painter.fillRect(face.box.toRect(), Qt::white);
        painter.fillRect(face.inset(1.3).toRect(),
                         kind.required() ? mix(face.colour, Qt::white, 0.25F) : QColor(Qt::black));
    }
}

void paintRivets(QPainter &painter, const Face &face, const QColor &mark)
{
    const QRectF corners = face.inset(4.2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mark);
    for (const QPointF &point : {corners.topLeft(), corners.topRight(), corners.bottomLeft(), corners.bottomRight()})
        painter.drawEllipse(point, 1.3 * face.unit, 1.3 * face.unit);
}

void paintHatching(QPainter &painter, const Face &face, const QColor &mark)
{
    const QRectF box = face.inset(1.5);
    painter.setClipRect(box, Qt::IntersectClip);
    painter.setPen(QPen(mark, 2 * face.unit));
    const double step = 8 * face.unit;
    for (int i = 0; i * step < box.width() + box.height(); ++i)
        painter.drawLine(box.topLeft() + QPointF(i * step, 0), box.bottomLeft() + QPointF(i * step - box.height(), 0));
}

void paintCracks(QPainter &painter, const Face &face, int damage)
{
    painter.setPen(QPen(QColor(12, 14, 28, 220), std::max(0.8, 0.9 * face.unit), Qt::SolidLine, Qt::FlatCap));
    painter.drawPolyline(QPolygonF({face.at(.2, .03), face.at(.27, .35), face.at(.16, .55), face.at(.25, .97)}));
    painter.drawLine(face.at(.16, .55), face.at(.04, .62));
    if (damage < 2)
        return;
    painter.drawPolyline(QPolygonF({face.at(.84, .03), face.at(.74, .4), face.at(.85, .62), face.at(.77, .97)}));
    painter.drawLine(face.at(.85, .62), face.at(.97, .5));
}

void paintTargetSign(QPainter &painter, const Face &face)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(ink::text), 1.6 * face.unit));
    painter.drawRoundedRect(face.inset(0.8), 2 * face.unit, 2 * face.unit);
    painter.setBrush(QColor(ink::night));
    painter.drawEllipse(face.box.center(), 6.5 * face.unit, 6.5 * face.unit);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(ink::accent));
    painter.drawEllipse(face.box.center(), 3 * face.unit, 3 * face.unit);
}

} // namespace

void paintBrick(QPainter &painter, const QRectF &box, Brick brick, int hitsLeft, Look look, TileMark tileMark)
{
    const Theme theme = look.theme;
    const BrickKind &kind = kindOf(brick);
    const QRgb colour = colourOf(brick, tileMark);
    const bool dyed = tileMark != TileMark::None && tileMark != TileMark::Target;
    const int damage = damageOf(kind, hitsLeft);
    const bool lastHit = hitsLeft == 1 && (damage > 0 || kind.trait == BrickTrait::Hard);
    Face face{box, std::min(box.width(), box.height()) / 20,
              lastHit && !dyed ? mix(colour, Qt::white, 0.85F) : QColor(colour)};
    face.box = face.inset(0.6);

    const bool strong = kind.trait != BrickTrait::Plain || theme == Theme::HighContrast;
    const bool darkMark = theme == Theme::HighContrast ? kind.required() : !strong || qGray(face.colour.rgb()) > 150;
    QColor mark = withAlpha(darkMark ? ink::night : ink::text, strong ? 235 : 80);
    const char *glyph = dyed && kind.trait == BrickTrait::Plain ? kindOf(Brick(tileMark)).glyph : kind.glyph;

    if (!strong && !look.colourMarks)
        glyph = "";
    if (theme == Theme::Modern && hasSocket(kind))
        mark = mix(kind.colour, Qt::white, 0.65F);
    if (kind.trait == BrickTrait::Explodes && (theme == Theme::Modern || !darkMark))
        mark = ink::accent;

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (kind.trait == BrickTrait::Invisible && hitsLeft == kind.hits) {
        mark = ink::dimText;
        painter.setPen(QPen(mark, std::max(1.0, face.unit), Qt::DotLine));
        painter.setBrush(withAlpha(colour, 70));
        painter.drawRoundedRect(face.inset(0.6), 3 * face.unit, 3 * face.unit);
    } else {
        paintBody(painter, face, kind, theme);
        if (kind.trait == BrickTrait::Hard || kind.trait == BrickTrait::Invisible)
            glyph = kindOf(Brick(int(Brick::Hard1) + std::clamp(hitsLeft, 1, 3) - 1)).glyph; // A bar for each hit left.
    }
    if (kind.isSteel())
        paintRivets(painter, face, mark);
    if (kind.trait == BrickTrait::Wall)
        paintHatching(painter, face, theme == Theme::HighContrast ? mark : withAlpha(ink::dimText, 120));
    if (damage > 0)
        paintCracks(painter, face, damage);
    paintGlyph(painter, face.inset(2.6), glyph, mark, 1.1);
    if (tileMark == TileMark::Target)
        paintTargetSign(painter, face);
    painter.restore();
}
