#include "core/level/picture_level.h"

#include <vector>

namespace {

/// Squared, with the channels weighted roughly as the eye weighs them.
int distance(QRgb a, QRgb b)
{
    const auto square = [](int value) { return value * value; };
    return 3 * square(qRed(a) - qRed(b)) + 4 * square(qGreen(a) - qGreen(b)) + 2 * square(qBlue(a) - qBlue(b));
}

bool isClear(QRgb colour)
{
    return qAlpha(colour) < 128;
}

bool looksAlike(QRgb a, QRgb b)
{
    constexpr int noise = 9 * 24 * 24;
    return distance(a, b) < noise;
}

std::optional<QRgb> backgroundOf(const QImage &picture)
{
    const QRect all = picture.rect();
    const QList<QRgb> corners{picture.pixel(all.topLeft()), picture.pixel(all.topRight()),
                              picture.pixel(all.bottomLeft()), picture.pixel(all.bottomRight())};
    for (const QRgb corner : corners) {
        if (std::ranges::count_if(corners, [&](QRgb other) { return !isClear(other) && looksAlike(corner, other); }) >=
            3)
            return corner;
    }
    return std::nullopt;
}

Brick nearestBrick(QRgb colour)
{
    const BrickKind *nearest = &kindOf(Brick::None);
    for (const BrickKind &kind : brickKinds()) {
        if (kind.trait == BrickTrait::Plain && distance(colour, kind.colour) < distance(colour, nearest->colour))
            nearest = &kind;
    }
    return nearest->id;
}

} // namespace

Level levelFromPicture(const QImage &picture, Grid grid, PictureFit fit)
{
    Level level(grid);
    if (picture.isNull())
        return level;
    const Layout layout = Layout::onField(grid);
    const QSizeF area(field::width, layout.cellSize.y * grid.rows);
    const QSizeF size =
        QSizeF(picture.size()).scaled(area, fit.keepsShape ? Qt::KeepAspectRatio : Qt::IgnoreAspectRatio);
    const double left = (area.width() - size.width()) / 2;
    const std::optional<QRgb> background = fit.skipsBackground ? backgroundOf(picture) : std::nullopt;

    const auto brickAt = [&](double x, double y) {
        const QPoint pixel(int(std::floor((x - left) / size.width() * picture.width())),
                           int(y / size.height() * picture.height()));
        const QRgb colour = picture.valid(pixel) ? picture.pixel(pixel) : 0;
        return isClear(colour) || (background && looksAlike(colour, *background)) ? Brick::None : nearestBrick(colour);
    };
    // A vote keeps edges crisp, where an average would invent colours between the two sides.
    constexpr int samples = 5;
    grid.forEachCell([&](Cell cell) {
        const Box box = layout.box(cell);
        std::vector<int> votes(brickKinds().size() + 1);
        for (int down = 0; down < samples; ++down) {
            for (int across = 0; across < samples; ++across)
                ++votes[std::size_t(brickAt(box.left + (across + 0.5) * layout.cellSize.x / samples,
                                            box.top + (down + 0.5) * layout.cellSize.y / samples))];
        }
        level.set(cell, {Brick(std::ranges::max_element(votes) - votes.begin())});
    });
    return level;
}
