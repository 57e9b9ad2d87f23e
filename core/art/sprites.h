#pragma once

#include "core/art/theme.h"
#include "core/level/level.h"

#include <QHash>
#include <QImage>

/// A transparent image that `paint(painter, box)` has filled.
QImage paintedImage(QSize size, const std::function<void(QPainter &, const QRectF &)> &paint);

/// Bricks and capsules, each painted once for a size in device pixels. For one thread.
class Sprites
{
public:
    explicit Sprites(Theme theme = Theme::Modern) : m_theme(theme) {}

    Theme theme() const { return m_theme; }
    QImage brick(Brick brick, int hitsLeft, QSize size);
    QImage brick(Brick brick, QSize size) { return this->brick(brick, kindOf(brick).hits, size); }
    QImage capsule(Drop drop, QSize size);

private:
    template <typename Paint>
    QImage cached(int look, QSize size, Paint paint);

    Theme m_theme;
    QHash<quint64, QImage> m_images;
    qsizetype m_bytes = 0;
};
