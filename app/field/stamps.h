#pragma once

#include <QImage>
#include <QRegion>

/// One thing drawn over the bricks: an image or a flat colour, on whole device pixels.
struct Stamp {
    QRect box;
    QImage image;
    QRgb fill = 0; ///< If there is no image.
    int opacity = 255;
};

using Stamps = std::vector<Stamp>;

Stamp stampAt(QPointF centre, const QImage &image, int opacity = 255);

/// Collects what must be painted again, as coarse tiles: hundreds of shards still make a simple region.
class Damage
{
public:
    /// Damages all.
    void reset(QSize widgetSize, double pixelRatio);
    /// In device pixels.
    void add(const QRect &box);
    /// What is in one list and not in the other.
    void addDifference(const Stamps &before, const Stamps &after);
    /// In widget coordinates.
    QRegion take();

private:
    static constexpr int tile = 16; ///< In widget units; whole device pixels at the usual scale factors.

    QSize m_tiles{0, 0};
    double m_tilesPerPixel = 1;
    std::vector<std::uint8_t> m_damaged;
    QRect m_extent; ///< In tiles.
};
