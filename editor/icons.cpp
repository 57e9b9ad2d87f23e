#include "editor/icons.h"

#include "core/art/brick_art.h"
#include "core/art/capsule_art.h"
#include "core/art/glyph.h"
#include "core/art/part_art.h"
#include "core/art/sprites.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace editor {
namespace {

/// Paints afresh at each size, so an icon is sharp at any scale factor.
class PaintedIcon : public QIconEngine
{
public:
    using Paint = std::function<void(QPainter &, const QRectF &, QIcon::Mode)>;

    explicit PaintedIcon(Paint paint) : m_paint(std::move(paint)) {}

    QIconEngine *clone() const override { return new PaintedIcon(m_paint); }

    void paint(QPainter *painter, const QRect &box, QIcon::Mode mode, QIcon::State) override
    {
        m_paint(*painter, box, mode);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        return QPixmap::fromImage(
            paintedImage(size, [&](QPainter &painter, const QRectF &box) { m_paint(painter, box, mode); }));
    }

private:
    Paint m_paint;
};

} // namespace

QIcon glyphIcon(const char *glyph)
{
    return QIcon(new PaintedIcon([glyph](QPainter &painter, const QRectF &box, QIcon::Mode mode) {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QPalette::ColorRole role = mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText;
        paintGlyph(painter, box.adjusted(1, 1, -1, -1), glyph, QGuiApplication::palette().color(group, role), 0.75);
    }));
}

QIcon objectIcon(const Object &object)
{
    return QIcon(new PaintedIcon([object](QPainter &painter, const QRectF &box, QIcon::Mode) {
        painter.fillRect(box, mix(ink::panel, ink::dimText, 0.15F));
        const QRectF inner = box.adjusted(2, 2, -2, -2);
        const QRectF bar = inner.adjusted(0, inner.height() / 4, 0, -inner.height() / 4);
        if (object.tiles.at({0, 0}).brick == Brick::Wall)
            paintGlyph(painter, inner, "1018 4048 7078 0282 0686", ink::text, 0.8);
        else if (object.part == Part::Wind)
            paintGlyph(painter, inner, "0151 0484 0767 628466", colourOf(Part::Wind), 0.9);
        else if (object.part == Part::Well)
            paintGlyph(painter, inner, "o444 o442 44", colourOf(Part::Well), 0.8);
        else if (object.part == Part::Spawner)
            paintEnemy(painter, inner, Enemy::Drifter);
        else
            paintPart(painter, object.part == Part::Plate ? bar : inner, object.part);
    }));
}

QIcon inkIcon(Ink ink)
{
    return QIcon(new PaintedIcon([ink](QPainter &painter, const QRectF &box, QIcon::Mode) {
        if (ink.isBlank())
            return;
        if (ink.layer == Layer::Drops) {
            paintCapsule(painter, box, ink.tile.drop);
            return;
        }
        painter.fillRect(box, QColor(ink::panel)); // The art is made for a dark field.
        const Brick brick = ink.layer == Layer::Marks ? Brick::Hard2 : ink.tile.brick;
        paintBrick(painter, box, brick, kindOf(brick).hits, {.colourMarks = true}, ink.tile.mark);
    }));
}

} // namespace editor
