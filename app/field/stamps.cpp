#include "app/field/stamps.h"

namespace {

using Identity = std::tuple<int, int, int, int, qint64, QRgb, int>;

std::vector<Identity> sortedIdentities(const Stamps &stamps)
{
    std::vector<Identity> identities;
    identities.reserve(stamps.size());
    for (const Stamp &s : stamps)
        identities.emplace_back(s.box.x(), s.box.y(), s.box.width(), s.box.height(), s.image.cacheKey(), s.fill,
                                s.opacity);
    std::ranges::sort(identities);
    return identities;
}

} // namespace

Stamp stampAt(QPointF centre, const QImage &image, int opacity)
{
    return {{(centre - QPointF(image.width(), image.height()) / 2).toPoint(), image.size()}, image, 0, opacity};
}

void Damage::reset(QSize widgetSize, double pixelRatio)
{
    m_tiles = {widgetSize.width() / tile + 1, widgetSize.height() / tile + 1};
    m_tilesPerPixel = 1 / (pixelRatio * tile);
    m_damaged.assign(std::size_t(m_tiles.width()) * m_tiles.height(), 1);
    m_extent = {{}, m_tiles};
}

void Damage::add(const QRect &box)
{
    // A pixel more each way: at a fractional scale the widget's origin lies between two.
    const auto tileOf = [&](QPoint pixel) {
        return QPoint(int(pixel.x() * m_tilesPerPixel), int(pixel.y() * m_tilesPerPixel));
    };
    const QRect tiles =
        QRect(tileOf(box.topLeft() - QPoint(1, 1)), tileOf(box.bottomRight() + QPoint(2, 2))) & QRect({}, m_tiles);
    if (tiles.isEmpty())
        return;
    m_extent |= tiles;
    for (int y = tiles.top(); y <= tiles.bottom(); ++y)
        std::fill_n(m_damaged.begin() + y * m_tiles.width() + tiles.left(), tiles.width(), 1);
}

void Damage::addDifference(const Stamps &before, const Stamps &after)
{
    std::vector<Identity> changed;
    std::ranges::set_symmetric_difference(sortedIdentities(before), sortedIdentities(after),
                                          std::back_inserter(changed));
    for (const auto &[x, y, width, height, image, fill, opacity] : changed)
        add({x, y, width, height});
}

QRegion Damage::take()
{
    QRegion region;
    for (int y = m_extent.top(); y <= m_extent.bottom(); ++y) {
        const auto row = m_damaged.begin() + y * m_tiles.width();
        const auto end = row + m_extent.right() + 1;
        for (auto run = std::find(row + m_extent.left(), end, 1); run != end; run = std::find(run, end, 1)) {
            const auto runEnd = std::find(run, end, 0);
            region +=
                QRect(int(run - row) * tile, y * tile, int(runEnd - run) * tile, tile); // In order, so it only appends.
            std::fill(run, runEnd, 0);
        }
    }
    m_extent = {};
    return region;
}
