#pragma once

#include "core/art/theme.h"
#include "core/level/level.h"

#include <QCache>
#include <QImage>

/// A transparent image that `paint(painter, box)` has filled.
QImage paintedImage(QSize size, const std::function<void(QPainter &, const QRectF &)> &paint);

/// Keeps the images used most lately, up to so many bytes.
template <typename Key>
class ImageCache : public QCache<Key, QImage>
{
public:
    using QCache<Key, QImage>::QCache;

    template <typename Make>
    QImage of(const Key &key, Make make)
    {
        if (const QImage *kept = this->object(key))
            return *kept;
        QImage image = make();
        this->insert(key, new QImage(image), image.sizeInBytes());
        return image;
    }
};

/// Bricks, capsules, parts and enemies, each painted once for a size in device pixels. For one thread.
class Sprites
{
public:
    explicit Sprites(Look look = {}) : m_look(look) {}

    void setLook(Look look);
    /// Of the level whose parts are drawn next.
    void setBackdrop(Backdrop backdrop) { m_backdrop = backdrop; }
    Look look() const { return m_look; }
    QImage brick(Brick brick, int hitsLeft, QSize size, TileMark mark = TileMark::None);
    QImage brick(Tile tile, QSize size) { return brick(tile.brick, kindOf(tile.brick).hits, size, tile.mark); }
    QImage capsule(Drop drop, QSize size);
    QImage part(const Object &object, bool lit, QSize size);
    QImage enemy(Enemy enemy, bool lit, QSize size);
    /// One of the above, to the nearest two degrees.
    QImage turned(const QImage &sprite, double degrees);

private:
    template <typename Paint>
    QImage cached(int sprite, QSize size, Paint paint);

    Look m_look;
    Backdrop m_backdrop = Backdrop::OfWorld;
    ImageCache<quint64> m_images{qsizetype(16) << 20};
    ImageCache<std::pair<qint64, int>> m_turned{qsizetype(32) << 20};
};
