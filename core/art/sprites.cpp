#include "core/art/sprites.h"

#include "core/art/brick_art.h"
#include "core/art/capsule_art.h"
#include "core/art/part_art.h"

#include <QPainter>

namespace {

// In the place of a brick's number.
constexpr int capsules = 255 << 8;
constexpr int parts = 254 << 8;
constexpr int enemies = 253 << 8;

} // namespace

QImage paintedImage(QSize size, const std::function<void(QPainter &, const QRectF &)> &paint)
{
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, image.rect());
    return image;
}

void Sprites::setLook(Look look)
{
    if (std::exchange(m_look, look) == look)
        return;
    m_images.clear();
    m_turned.clear();
}

template <typename Paint>
QImage Sprites::cached(int sprite, QSize size, Paint paint)
{
    const quint64 key =
        quint64(sprite) << 40 | quint64(size.width() & 0xfffff) << 20 | quint64(size.height() & 0xfffff);
    return m_images.of(key, [&] { return paintedImage(size, paint); });
}

QImage Sprites::brick(Brick brick, int hitsLeft, QSize size, TileMark mark)
{
    return cached(int(mark) << 16 | int(brick) << 8 | hitsLeft, size, [&](QPainter &painter, const QRectF &box) {
        paintBrick(painter, box, brick, hitsLeft, m_look, mark);
    });
}

QImage Sprites::capsule(Drop drop, QSize size)
{
    return cached(capsules | int(drop), size,
                  [&](QPainter &painter, const QRectF &box) { paintCapsule(painter, box, drop, m_look.theme); });
}

QImage Sprites::part(const Object &object, bool lit, QSize size)
{
    lit = lit || (object.part == Part::Well && object.strength < 0);
    return cached(int(m_backdrop) << 16 | parts | int(object.part) << 1 | int(lit), size,
                  [&](QPainter &painter, const QRectF &box) { paintPart(painter, box, object.part, lit, m_backdrop); });
}

QImage Sprites::enemy(Enemy enemy, bool lit, QSize size)
{
    return cached(enemies | int(enemy) << 1 | int(lit), size,
                  [&](QPainter &painter, const QRectF &box) { paintEnemy(painter, box, enemy, lit); });
}

QImage Sprites::turned(const QImage &sprite, double degrees)
{
    const int angle = (2 * qRound(std::fmod(degrees, 360) / 2) + 360) % 360;
    if (angle == 0)
        return sprite;
    return m_turned.of({sprite.cacheKey(), angle},
                       [&] { return sprite.transformed(QTransform().rotate(angle), Qt::SmoothTransformation); });
}
