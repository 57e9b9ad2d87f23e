#include "core/art/sprites.h"

#include "core/art/brick_art.h"
#include "core/art/capsule_art.h"

#include <QPainter>

QImage paintedImage(QSize size, const std::function<void(QPainter &, const QRectF &)> &paint)
{
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, image.rect());
    return image;
}

void Sprites::setTheme(Theme theme)
{
    m_theme = theme;
    m_images.clear();
}

template <typename Paint>
QImage Sprites::cached(int look, QSize size, Paint paint)
{
    const quint64 key = quint64(look) << 40 | quint64(size.width() & 0xfffff) << 20 | quint64(size.height() & 0xfffff);
    return m_images.of(key, [&] { return paintedImage(size, paint); });
}

QImage Sprites::brick(Brick brick, int hitsLeft, QSize size)
{
    return cached(int(brick) << 8 | hitsLeft, size,
                  [&](QPainter &painter, const QRectF &box) { paintBrick(painter, box, brick, hitsLeft, m_theme); });
}

QImage Sprites::capsule(Drop drop, QSize size)
{
    return cached(1 << 16 | int(drop), size,
                  [&](QPainter &painter, const QRectF &box) { paintCapsule(painter, box, drop, m_theme); });
}
