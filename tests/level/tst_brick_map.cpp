#include "core/level/brick_map.h"
#include "tests/support/sample_games.h"
#include "tests/support/sandbox.h"

#include <QTest>

class TestBrickMap : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void spellings_data()
    {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("written");
        QTest::newRow("as written") << "RRRR|BBBB" << "RRRR|BBBB";
        QTest::newRow("small letters") << "roy|gBw" << "ROY|GBW";
        QTest::newRow("spaced bars") << "RR | BB | GG" << "RR|BB|GG";
        QTest::newRow("spaced bars, a last one") << "RR | BB |" << "RR|BB";
        QTest::newRow("spaced bars, a last one and a space") << "RR | BB | " << "RR|BB";
        QTest::newRow("spaced bars, an empty row") << "RR | | BB" << "RR|..|BB";
        QTest::newRow("spaced double bar") << "RR || BB" << "RR|..|BB";
        QTest::newRow("spaces that are cells") << " RR | BB " << ".RR.|.BB.";
        QTest::newRow("spaces at only some bars") << "R | B|GG" << "R.|.B|GG";
        QTest::newRow("lines") << "RR\nBB\n" << "RR|BB";
        QTest::newRow("CRLF") << "RR\r\nBB\r\n\r\n" << "RR|BB";
        QTest::newRow("CR") << "RR\rBB" << "RR|BB";
        QTest::newRow("bars that end lines") << "RR|\nBB|\n" << "RR|BB";
        QTest::newRow("a last bar") << "RR|BB|" << "RR|BB";
        QTest::newRow("a space") << "R R|BBB" << "R.R|BBB";
        QTest::newRow("a no-break space") << u"R\u00a0R"_qs << "R.R";
        QTest::newRow("short rows") << "R|BBB|GG" << "R..|BBB|GG.";
        QTest::newRow("empty rows") << "|RR||BB" << "..|RR|..|BB";
    }
    void spellings()
    {
        QFETCH(QString, map);
        const auto level = parseBrickMap(map);
        QCOMPARE(level.error(), "");
        QTEST(brickMap(*level), "written");
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("message");
        QTest::addColumn<int>("offset");
        QTest::newRow("unknown") << "RRRR|BBXB" << "row 2, column 3: \"X\" is not a brick symbol" << 7;
        QTest::newRow("after a spaced bar") << "RR | B%" << "row 2, column 2: \"%\"" << 6;
        QTest::newRow("after CRLF") << "RR\r\nx" << "row 2, column 1: \"x\"" << 4;
        QTest::newRow("tab") << "R\tR" << "row 1, column 2: U+0009" << 1;
        QTest::newRow("Cyrillic") << u"R\u0412"_qs << "(U+0412)" << 1;
        QTest::newRow("emoji") << u"R\U0001F7E5"_qs << "(U+1F7E5)" << 1;
        QTest::newRow("empty") << "" << "the map is empty" << 0;
        QTest::newRow("only bars") << "|||" << "the map is empty" << 0;
        QTest::newRow("too wide") << QString(65, 'R') << "row 1, column 65: the map is past the limit of 64 x 64" << 64;
        QTest::newRow("too many empty rows") << QString(64, '|') + 'R' << "row 65, column 1: the map is past" << 64;
        QTest::newRow("too high, spaced")
            << "R " + QString(70, '|') + " R" << "row 65, column 1: the map is past" << 66;
        QTest::newRow("too high") << QString("R|").repeated(65) << "row 65, column 1: the map is past" << 128;
    }
    void refusals()
    {
        QFETCH(QString, map);
        QFETCH(QString, message);
        const auto level = parseBrickMap(map);
        QVERIFY2(level.error().contains(message), qPrintable(level.error()));
        QTEST(int(level.failure().offset), "offset");
    }

    void largestGrid()
    {
        const QString map = (QString(64, 'R') + '|').repeated(64);
        QCOMPARE(countTiles(*parseBrickMap(map)).bricks, 64 * 64);
        QVERIFY(parseBrickMap(map, true).error().contains("row 2, column 64"));
    }

    void staggerLosesNoBrick()
    {
        QCOMPARE(brickMap(*parseBrickMap(u"RRR|BB", true)), "RRR|BB");
        QCOMPARE(brickMap(*parseBrickMap(u"RRR|BB.", true)), "RRR|BB");
        QCOMPARE(brickMap(*parseBrickMap(u"RRR|BBB", true)), "RRR.|BBB");
    }

    void dropsLieOverTheBricks()
    {
        const Level level = levelOf("RR.|BBB", "|.w");
        QCOMPARE(level.at({1, 1}), (Tile{Brick::Blue, Drop::Wide}));
        QCOMPARE(dropMap(*withDropMap(level, u"..L")), "..L|...");
        QCOMPARE(countTiles(*withDropMap(level, u"L.L")).drops, 1);
        QCOMPARE(withDropMap(level, u"...L").error(), "row 1, column 4: this drop lies outside the brick map");
        QCOMPARE(withDropMap(level, u"|=").error(), "row 2, column 1: \"=\" is not a drop symbol");
    }

    void whatIsWrittenReadsTheSame()
    {
        Random random{1};
        for (int i = 0; i < 300; ++i) {
            Level level = scrambledLevel(random);
            level.placesDrops = true;
            QVERIFY(levelOf(brickMap(level), dropMap(level), level.grid().stagger) == level);
        }
    }

    void geometry()
    {
        const Layout lbreakout = Layout::onField({14, 18});
        QCOMPARE(lbreakout.cellSize, (Vec{40, 20}));
        QCOMPARE(lbreakout.ballRadius(), 6);
        QCOMPARE(Layout::onField({4, 2}).cellSize, (Vec{140, 20}));
        QCOMPARE(Layout::onField({56, 36}).cellSize, (Vec{10, 10}));
        QCOMPARE(Layout::onField({14, 2, true}).box({0, 1}).left, 20);
    }
};

QTEST_GUILESS_MAIN(TestBrickMap)
#include "tst_brick_map.moc"
