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

/// Bricks and capsules, each painted once for a size in device pixels. For one thread.
class Sprites
{
public:
    explicit Sprites(Theme theme = Theme::Modern) : m_theme(theme) {}

    void setTheme(Theme theme);
    Theme theme() const { return m_theme; }
    QImage brick(Brick brick, int hitsLeft, QSize size);
    QImage brick(Brick brick, QSize size) { return this->brick(brick, kindOf(brick).hits, size); }
    QImage capsule(Drop drop, QSize size);

private:
    template <typename Paint>
    QImage cached(int look, QSize size, Paint paint);

    Theme m_theme;
    ImageCache<quint64> m_images{qsizetype(16) << 20};
};
