#include "core/level/brick_map.h"
#include "core/level/picture_level.h"
#include "core/sim/random.h"
#include "tests/support/sandbox.h"

#include <QBuffer>
#include <QPainter>
#include <QTest>

namespace {

/// A pixel for each cell, in the brick's own colour.
QImage pictureOf(const QString &map, QRgb empty = 0)
{
    const Level level = *parseBrickMap(map);
    QImage picture(level.grid().columns, level.grid().rows, QImage::Format_ARGB32);
    level.grid().forEachCell([&](Cell cell) {
        const Brick brick = level.at(cell).brick;
        picture.setPixel(cell.column, cell.row, brick == Brick::None ? empty : kindOf(brick).colour);
    });
    return picture;
}

QString mapOf(const QImage &picture)
{
    const Artwork artwork(picture);
    return brickMap(artwork.toLevel(artwork.suggestedFit()));
}

QString anyArt(Random &random, int columns, int rows)
{
    QStringList lines(rows, QString(columns, '.'));
    for (int row = 1; row < rows - 1; ++row) {
        for (int column = 1; column < columns - 1; ++column)
            lines[row][column] = QLatin1Char("RYGB."[random.below(5)]);
    }
    return lines.join('|');
}

} // namespace

class TestPictures : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyPlainBrickIsFoundByItsColour() { QCOMPARE(mapOf(pictureOf(".ROYGBWCPMNS.")), ".ROYGBWCPMNS."); }

    void onlyClearAndNearBlackAreEmpty()
    {
        const QList<QRgb> colours{0x00ff0000, 0xff0f5519, 0xff6e0a14, 0xff000080, 0xff404040, 0xff4b0082,
                                  0xff5c3a1a, 0xff0000ff, 0xff005555, 0xff141018, 0xff000000};
        const QImage picture(reinterpret_cast<const uchar *>(colours.data()), int(colours.size()), 1,
                             QImage::Format_ARGB32);
        QCOMPARE(mapOf(picture), ".GRBSPNBC..");
    }

    void enlargedPixelArtGetsACellForEachPixel()
    {
        Random random{1};
        for (int i = 0; i < 40; ++i) {
            const QString map = anyArt(random, 8 + random.below(57), 8 + random.below(57));
            const QImage art = pictureOf(map, i % 3 == 0 ? 0xff000000 : 0);
            const double scale = i % 2 == 0 ? 1 + random.below(16) : random.between(9, 14);
            QVERIFY2(mapOf(art.scaled(art.size() * scale)) == map, qPrintable(QString("%1 at %2").arg(i).arg(scale)));
        }
    }

    void aMarginOfAnyWidthDoesNotHideThePixels()
    {
        const QString map = ".......|.RGBYR.|.G.YRB.|.BYRGG.|.YR.BY.|.......";
        QImage page(5 * 16 + 74, 4 * 16 + 42, QImage::Format_RGB32);
        page.fill(Qt::black);
        QPainter(&page).drawImage(QRect(37, 21, 5 * 16, 4 * 16), pictureOf(map), QRect(1, 1, 5, 4));
        QCOMPARE(mapOf(page), map);
    }

    void aFlagFillsTheGridAndASilhouetteIsKept()
    {
        QCOMPARE(parseBrickMap(mapOf(pictureOf("BWR|BWR").scaled(300, 200)))->grid(), (Grid{28, 18}));
        QImage silhouette = pictureOf(".....|.SSS.|.S.S.|.....");
        for (const QPoint at : {QPoint(1, 1), QPoint(2, 1), QPoint(3, 1), QPoint(1, 2), QPoint(3, 2)})
            silhouette.setPixel(at, 0xff000000);
        QCOMPARE(mapOf(silhouette), ".....|.SSS.|.S.S.|.....");
    }

    void pixelArtSurvivesLossyCompression()
    {
        Random random{2};
        const QString map = anyArt(random, 24, 20);
        for (const int scale : {10, 16, 25}) {
            QBuffer jpeg;
            QVERIFY(pictureOf(map, 0xff000000).scaled(24 * scale, 20 * scale).save(&jpeg, "JPEG", 85));
            QCOMPARE(mapOf(QImage::fromData(jpeg.data())), map);
        }
    }

    void onlyABackgroundIsTakenForOne()
    {
        for (const char *design : {"RRRR|RRRR|YYYY|GGGG|RRRR|RRRR", "RRR|YYY|RRR", "BWB|BWB", "GGG|GGG"})
            QCOMPARE(mapOf(pictureOf(design)), design);
        QCOMPARE(mapOf(pictureOf("CCCCC|CRRRC|CRCRC|CRRRC|CCCCC")), ".....|.RRR.|.RCR.|.RRR.|.....");
        QCOMPARE(mapOf(pictureOf("WOW|OYO|WOW")), ".O.|OYO|.O.");
    }

    void aDrawingKeepsWhatItsOutlineEncloses()
    {
        QImage drawing(900, 600, QImage::Format_RGB32);
        drawing.fill(Qt::white);
        QPainter painter(&drawing);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen({Qt::red, 3});
        painter.drawEllipse(200, 50, 500, 500);
        const Level level = *parseBrickMap(mapOf(drawing));
        QCOMPARE(level.grid(), (Grid{28, 18}));
        QCOMPARE(level.at({14, 9}).brick, Brick::White);
        QCOMPARE(level.at({2, 9}).brick, Brick::None);
    }

    void aFileIsReadByItsContent()
    {
        const Sandbox sandbox;
        for (const char *format : {"png", "bmp", "webp", "tiff"}) {
            QVERIFY2(pictureOf("RG|BY").save(sandbox.path("picture.jpg"), format, 100), format);
            QCOMPARE(mapOf(*loadPicture(sandbox.path("picture.jpg"))), "RG|BY");
        }
        QVERIFY(loadPicture(sandbox.path("absent.png")).error().contains("No such file"));
        QVERIFY(!isPictureFile(sandbox.write("map.png", "RRRR|BBBB")));
    }

    void aLargePhotoIsReadAndAHugeOneIsRefusedAsSuch()
    {
        const Sandbox sandbox;
        QImage photo(8700, 5800, QImage::Format_RGB888);
        photo.fill(QColor(200, 30, 30));
        QVERIFY(photo.save(sandbox.path("photo.jpg")));
        const Result<QImage> read = loadPicture(sandbox.path("photo.jpg"));
        QCOMPARE(read.error(), "");
        QVERIFY(mapOf(*read).contains("RRRRRRRRRR"));
        QVERIFY(loadPicture(sandbox.write("huge.ppm", "P6 20000 20000 255\n")).error().contains("120 megapixels"));
    }
};

QTEST_GUILESS_MAIN(TestPictures)
#include "tst_pictures.moc"
