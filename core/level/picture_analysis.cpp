#include "core/level/picture_analysis.h"

#include <QPainter>

#include <numeric>
#include <span>
#include <vector>

namespace {

/// Within what lossy compression does to a flat colour.
bool looksAlike(QRgb a, QRgb b)
{
    constexpr int noise = 9 * 24 * 24;
    const auto square = [](int value) { return value * value; };
    if (isClear(a) || isClear(b))
        return isClear(a) == isClear(b);
    return 3 * square(qRed(a) - qRed(b)) + 4 * square(qGreen(a) - qGreen(b)) + 2 * square(qBlue(a) - qBlue(b)) < noise;
}

/// For each place along one axis, how often the colour changes just before it.
std::vector<int> edgesAlong(const QImage &picture, Qt::Orientation axis)
{
    constexpr int mostLines = 256;
    const bool across = axis == Qt::Horizontal;
    const QSize size = across ? picture.size() : picture.size().transposed();
    const auto pixel = [&](int place, int line) {
        return across ? picture.pixel(place, line) : picture.pixel(line, place);
    };
    std::vector<int> edges(size.width());
    const int lines = std::min(mostLines, size.height());
    for (int i = 0; i < lines; ++i) {
        const int line = (2 * i + 1) * size.height() / (2 * lines);
        for (int place = 1; place < size.width(); ++place)
            edges[place] += int(!looksAlike(pixel(place - 1, line), pixel(place, line)));
    }
    return edges;
}

/// How many of the edges lie away from the lines between so many cells.
int strayEdges(const std::vector<int> &edges, int cells)
{
    const double cell = double(edges.size()) / cells;
    const double slack = cell < 2.5 ? 0.01 : std::clamp(cell / 8, 0.67, 2.0); // For rounding, and for blur.
    int stray = 0;
    for (int place = 1; place < int(edges.size()); ++place)
        stray += std::abs(place - std::round(place / cell) * cell) > slack ? edges[place] : 0;
    return stray;
}

std::optional<QSize> originalSize(const QImage &picture, int most)
{
    const std::vector<int> upright = edgesAlong(picture, Qt::Horizontal);
    const std::vector<int> level = edgesAlong(picture, Qt::Vertical);
    const int edges = std::reduce(upright.begin(), upright.end()) + std::reduce(level.begin(), level.end());
    const bool small = picture.width() <= most && picture.height() <= most;

    struct Candidate {
        QSize size;
        int stray;
    };
    std::vector<Candidate> candidates; // With square pixels, the coarsest first.
    for (int columns = 1; columns <= std::min(most, picture.width()); ++columns) {
        const double cell = double(picture.width()) / columns;
        const int rows = qRound(picture.height() / cell);
        const bool whole = picture.width() % columns == 0 && picture.height() == rows * cell;
        // A small picture is taken as it is, unless it is made of exact blocks.
        const bool plausible = small ? whole : std::abs(rows * cell - picture.height()) <= 1.5;
        if (rows >= 1 && rows <= most && plausible)
            candidates.push_back({{columns, rows}, strayEdges(upright, columns) + strayEdges(level, rows)});
    }
    if (candidates.empty() || edges == 0)
        return small ? std::optional(picture.size()) : std::nullopt;
    const int fewest = std::ranges::min(candidates, {}, &Candidate::stray).stray;
    if (fewest > edges / 8)
        return std::nullopt;
    // A grid of twice the cells fits whatever this one does, and some of the noise besides.
    return std::ranges::find_if(candidates, [&](const Candidate &c) { return c.stray <= 3 * fewest; })->size;
}

QRect withinMargins(const QImage &picture)
{
    const QRgb margin = picture.pixel(0, 0);
    QRect figure;
    for (int y = 0; y < picture.height(); ++y) {
        const std::span line(reinterpret_cast<const QRgb *>(picture.constScanLine(y)), picture.width());
        const auto isMargin = [margin](QRgb colour) { return looksAlike(colour, margin); };
        const auto first = std::ranges::find_if_not(line, isMargin);
        if (first != line.end())
            figure |= QRect(int(first - line.begin()), y,
                            int(std::find_if_not(line.rbegin(), line.rend(), isMargin).base() - first), 1);
    }
    const bool allRound = picture.rect().adjusted(1, 1, -1, -1).contains(figure);
    return allRound ? figure : picture.rect();
}

/// Clears what `start` reaches through its own colour.
void clearFrom(QImage &picture, QPoint start, QRgb colour)
{
    std::vector<QPoint> frontier{start};
    while (!frontier.empty()) {
        const QPoint at = frontier.back();
        frontier.pop_back();
        if (!picture.valid(at) || !looksAlike(picture.pixel(at), colour))
            continue;
        picture.setPixel(at, 0);
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            frontier.push_back(at + step);
    }
}

} // namespace

std::optional<QImage> originalOf(const QImage &picture, int most)
{
    const QImage inner = picture.copy(withinMargins(picture));
    const std::optional<QSize> whole = originalSize(picture, most);
    const std::optional<QSize> part = inner.size() == picture.size() ? whole : originalSize(inner, most);
    constexpr int fewestCells = 20; // Fewer are the fields of a flag or a logo.
    constexpr int largestPixel = 40;
    const auto isArt = [](QSize size) { return size.width() * size.height() >= fewestCells; };
    const double wholePixel = whole ? double(picture.width()) / whole->width() : 0;
    // Scaling down takes the middle of each block. The margin comes back as one pixel, to mark the background.
    if (part && isArt(*part) && std::max(part->width(), part->height()) + 2 <= most &&
        inner.width() > 1.5 * std::max(1.0, wholePixel) * part->width() && inner.size() != picture.size()) {
        QImage framed(*part + QSize(2, 2), QImage::Format_ARGB32);
        framed.fill(picture.pixel(0, 0));
        QPainter(&framed).drawImage(1, 1, inner.scaled(*part));
        return framed;
    }
    if (whole && (isArt(*whole) || wholePixel < largestPixel))
        return picture.scaled(*whole);
    return std::nullopt;
}

Figure figureOf(const QImage &picture)
{
    const QRect all = picture.rect();
    const QList<QPoint> corners{all.topLeft(), all.topRight(), all.bottomLeft(), all.bottomRight()};
    const auto cornersLike = [&](const QImage &image, QRgb colour) {
        return std::ranges::count_if(corners, [&](QPoint corner) { return looksAlike(image.pixel(corner), colour); });
    };
    const QPoint seed =
        std::ranges::max(corners, {}, [&](QPoint at) { return cornersLike(picture, picture.pixel(at)); });
    const QRgb colour = picture.pixel(seed);
    if (isClear(colour))
        return {picture, false};

    QImage figure = picture;
    clearFrom(figure, seed, colour);
    const bool surrounds = cornersLike(figure, 0) >= 3;
    const bool paper = looksAlike(colour, qRgb(255, 255, 255)) && cornersLike(picture, colour) >= 3;
    for (int x = 0; x < picture.width(); ++x) {
        clearFrom(figure, {x, all.top()}, colour);
        clearFrom(figure, {x, all.bottom()}, colour);
    }
    for (int y = 0; y < picture.height(); ++y) {
        clearFrom(figure, {all.left(), y}, colour);
        clearFrom(figure, {all.right(), y}, colour);
    }
    const std::span pixels(reinterpret_cast<const QRgb *>(figure.constBits()), figure.sizeInBytes() / sizeof(QRgb));
    return {figure, (surrounds || paper) && !std::ranges::all_of(pixels, isClear)};
}
