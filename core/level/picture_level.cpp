#include "core/level/picture_level.h"

#include "core/file/safe_file.h"
#include "core/level/picture_analysis.h"
#include "core/text.h"

#include <QColor>
#include <QFileInfo>
#include <QImageReader>

#include <vector>

namespace {

constexpr int mostMegapixels = 120;
constexpr QSize workingSize(1024, 1024);

/// By hue, so that a dark green is still green.
Brick brickOfColour(QRgb colour, bool keepsBlack)
{
    struct Band {
        int endHue;
        Brick bright;
        Brick dark;
    };
    constexpr std::array<Band, 9> bands{{{15, Brick::Red, Brick::Red},
                                         {42, Brick::Orange, Brick::Brown},
                                         {70, Brick::Yellow, Brick::Yellow},
                                         {160, Brick::Green, Brick::Green},
                                         {198, Brick::Cyan, Brick::Cyan},
                                         {252, Brick::Blue, Brick::Blue},
                                         {290, Brick::Purple, Brick::Purple},
                                         {342, Brick::Magenta, Brick::Purple},
                                         {360, Brick::Red, Brick::Red}}};
    constexpr int nearBlack = 40;
    constexpr int greyest = 56;
    constexpr int darkest = 180;
    constexpr int whitest = 205;
    const QColor hsv = QColor(colour).toHsv();
    if (isClear(colour))
        return Brick::None;
    if (hsv.value() < nearBlack)
        return keepsBlack ? Brick::Silver : Brick::None;
    if (hsv.saturation() < greyest)
        return hsv.value() > whitest ? Brick::White : Brick::Silver;
    const Band &band = *std::ranges::upper_bound(bands, hsv.hue(), {}, &Band::endHue);
    return hsv.value() > darkest ? band.bright : band.dark;
}

} // namespace

bool isPictureFile(const QString &path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    return QFileInfo(path).isFile() && reader.size().isValid();
}

Result<QImage> loadPicture(const QString &path)
{
    if (const Result<QByteArray> bytes = startOfFile(path).isEmpty() ? readFile(path) : QByteArray(); !bytes)
        return bytes.failure();
    QImageReader::setAllocationLimit(8 * mostMegapixels); // In MiB, at up to eight bytes a pixel.
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    const double megapixels = size.width() * 1e-6 * size.height();
    if (megapixels > mostMegapixels)
        return fileFailure(path, Text::tr("the picture is past the limit of %1 megapixels").arg(mostMegapixels));
    if (constexpr int roomyMegapixels = 17; megapixels > roomyMegapixels)
        reader.setScaledSize(size.scaled(2 * workingSize, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage picture = reader.read();
    if (picture.isNull())
        return fileFailure(path, Text::tr("cannot be read (%1)").arg(reader.errorString()));
    return picture;
}

Artwork::Artwork(const QImage &picture) : m_picture(picture.convertToFormat(QImage::Format_ARGB32))
{
    const std::optional<QImage> original = originalOf(m_picture, maxGridSide);
    if (original) {
        m_picture = *original;
    } else if (m_picture.size().boundedTo(workingSize) != m_picture.size()) {
        m_picture = m_picture
                        .scaled(m_picture.size().scaled(workingSize, Qt::KeepAspectRatio).expandedTo({1, 1}),
                                Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .convertToFormat(QImage::Format_ARGB32);
    }
    const Figure figure = figureOf(m_picture);
    m_figure = figure.picture;
    const Grid squareCells{28, 18};
    m_suggested = {original ? Grid{original->width(), original->height()} : squareCells, !original,
                   figure.hadBackground};

    // A silhouette is mostly black, and has something else around it.
    PictureFit withBlack = m_suggested;
    withBlack.keepsBlack = true;
    const int all = countTiles(toLevel(withBlack)).bricks;
    const bool surrounded = figure.hadBackground || isClear(m_picture.pixel(0, 0));
    m_suggested.keepsBlack = surrounded && 4 * countTiles(toLevel(m_suggested)).bricks < all;
}

Level Artwork::toLevel(const PictureFit &fit) const
{
    const Grid &grid = fit.grid;
    const QImage &picture = fit.skipsBackground ? m_figure : m_picture;
    const Layout layout = Layout::onField(grid);
    const QSizeF area(field::width, layout.cellSize.y * grid.rows);
    const QSizeF size =
        QSizeF(picture.size()).scaled(area, fit.keepsShape ? Qt::KeepAspectRatio : Qt::IgnoreAspectRatio);
    const double left = (area.width() - size.width()) / 2;

    const auto brickAt = [&](double x, double y) {
        const QPoint pixel(int(std::floor((x - left) / size.width() * picture.width())),
                           int(y / size.height() * picture.height()));
        return picture.valid(pixel) ? brickOfColour(picture.pixel(pixel), fit.keepsBlack) : Brick::None;
    };
    Level level(grid);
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
