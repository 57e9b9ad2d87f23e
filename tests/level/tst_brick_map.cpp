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
        QTest::newRow("spaces that are cells") << " RR | BB |GGGG" << ".RR.|.BB.|GGGG";
        QTest::newRow("spaces at only some bars") << "R | B|GG" << "R.|.B|GG";
        QTest::newRow("lines") << "RR\nBB\n" << "RR|BB";
        QTest::newRow("CRLF") << "RR\r\nBB\r\n\r\n" << "RR|BB";
        QTest::newRow("CR") << "RR\rBB" << "RR|BB";
        QTest::newRow("bars that end lines") << "RR|\nBB|\n" << "RR|BB";
        QTest::newRow("a last bar") << "RR|BB|" << "RR|BB";
        QTest::newRow("a space") << "R R|BBB" << "R.R|BBB";
        QTest::newRow("a no-break space") << u"R\u00a0RR"_qs << "R.RR";
        QTest::newRow("short rows") << "R|BBB|GG" << "R..|BBB|GG.";
        QTest::newRow("empty rows") << "|RR||BB" << "..|RR|..|BB";
        QTest::newRow("a pyramid of spaces") << "RRRRR| RRR |  R  " << "RRRRR|.RRR.|..R..";
        QTest::newRow("a chequerboard of spaces") << "R R R\n R R" << "R.R.R|.R.R.";
        QTest::newRow("spaces that end a line") << "GGYY  \nB..B\t\n  \n" << "GGYY|B..B";
        QTest::newRow("a space that ends spaced bars") << "RR | BB " << "RR|BB";
        QTest::newRow("a frame") << "|GGYYGG|\n|B.BB.B|\n|RRRRRR|\n" << "GGYYGG|B.BB.B|RRRRRR";
        QTest::newRow("a box, indented") << "  +----+\n  |G  G| \n  | YY |\n  +----+" << "G..G|.YY.";
        QTest::newRow("Markdown rows") << "| GGYY |\n|------|\n| B.B  |\n" << "GGYY|B.B.";
        QTest::newRow("Markdown cells") << "| G | G | Y |\n|:-:|---|---|\n| B |   | B |" << "GGY|B.B";
        QTest::newRow("Markdown, no heading") << "|  |  |\n|--|--|\n|G |Y |\n|  |B |" << "GY|.B";
        QTest::newRow("Markdown, no frame") << "G | Y\n--|--\nB | ." << "GY|B.";
        QTest::newRow("rows from code") << "    \"RR \",\n    \"G.G\"\n" << "RR.|G.G";
        QTest::newRow("indented by tabs") << "\tRR\n\tBB" << "RR|BB";
        QTest::newRow("zeros") << "02220\n10301\n" << ".222.|1.3.1";
        QTest::newRow("commas") << "G,G,G\nY,,Y\n" << "GGG|Y.Y";
        QTest::newRow("commas and bars") << "G, G, G | Y, 0, Y" << "GGG|Y.Y";
        QTest::newRow("semicolons, quoted") << "\"G\";\"G\";\"G\"\r\n\"Y\";\"\";\"Y\"\r\n;;\r\n" << "GGG|Y.Y";
        QTest::newRow("tabs, with margins") << "\tG\t\r\n\t\t\r\n\tY\t\r\n" << ".G.|...|.Y.";
        QTest::newRow("squares") << "🟩🟨🟩\n🟦⬛🟦\n" << "GYG|B.B";
        QTest::newRow("every colour") << "🟥🟧🟨🟩🟦🟪🟫⬜️⬛️|🔴🟠🟡🟢🔵🟣🟤⚪⚫" << "ROYGBPNW.|ROYGBPNW.";
        QTest::newRow("full width") << "ＧｙＧ｜Ｂ．Ｂ｜２　＊｜Ｒ。Ｒ" << "GYG|B.B|2.*|R.R";
        QTest::newRow("an ellipsis") << "R…R|BBBBB" << "R...R|BBBBB";
        QTest::newRow("invisible characters") << u"\u200eR\u200bR\u2028BB"_qs << "RR|BB";
        QTest::newRow("a row on the fence") << "```GGYYGG\nB.BB.B\nRRRRRR```" << "GGYYGG|B.BB.B|RRRRRR";
        QTest::newRow("small letters on the fence") << "```ggyy\nb..b\n```" << "GGYY|B..B";
        for (const char *tag : {"", "text", "js", "py", "json", "c++", "plaintext"})
            QTest::addRow("a fence for %s", tag) << QString("```%1\r\nRR\r\nBB\r\n```\r\n").arg(tag) << "RR|BB";
        QTest::newRow("curly quotes") << "“RR|BB”" << "RR|BB";
    }
    void spellings()
    {
        QFETCH(QString, map);
        const auto level = parseBrickMap(map);
        QCOMPARE(level.error(), "");
        QTEST(brickMap(*level), "written");
        QCOMPARE(splitMap(map)->warnings, QStringList());
    }

    void whatIsAmbiguousIsWarnedOf_data()
    {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a space after each bar") << "GGYY| BBBB| RRRR" << "GGYY.|.BBBB|.RRRR" << "beside the bars";
        QTest::newRow("a space before each bar") << "GG |BB |RR" << "GG.|BB.|RR." << "beside the bars";
        QTest::newRow("spaces at only some bars") << "RR | BB|GG" << "RR.|.BB|GG." << "beside the bars";
        QTest::newRow("spaced cells") << "3 3 3\n2 1 2\n" << "3.3.3|2.1.2" << "between the symbols";
        QTest::newRow("spaced cells and bars") << "R G | B B" << "R.G|B.B" << "between the symbols";
        QTest::newRow("spaces all round") << " RR | BB " << ".RR.|.BB." << "start every row";
        QTest::newRow("indented") << "  RR\n  BB" << "..RR|..BB" << "start every row";
        QTest::newRow("a blank first line") << "\nRR\nBB" << "..|RR|BB" << "blank line";
        QTest::newRow("double spacing") << "RR\r\r\nBB\r\r\n" << "RR|..|BB" << "blank line";
        QTest::newRow("bars that start lines") << "|RR\n|BB" << "..|RR|..|BB" << "starts a line";
        QTest::newRow("one framed line") << "|RR|BB|" << "..|RR|BB" << "starts a line";
        QTest::newRow("a last comma") << "G,G,\nY,Y," << "GG.|YY." << "ends every row";
    }
    void whatIsAmbiguousIsWarnedOf()
    {
        QFETCH(QString, map);
        QFETCH(QString, cause);
        QTEST(brickMap(*parseBrickMap(map)), "written");
        QCOMPARE(splitMap(map)->warnings.filter(cause).size(), 1);
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("message");
        QTest::addColumn<int>("offset");
        QTest::newRow("unknown") << "RRRR|BBXB" << "row 2, column 3: \"X\" is not a brick symbol" << 7;
        QTest::newRow("after a spaced bar") << "RR | B%" << "row 2, column 2: \"%\"" << 6;
        QTest::newRow("after CRLF") << "RR\r\nx" << "row 2, column 1: \"x\"" << 4;
        QTest::newRow("tab") << "RR\tBB" << "row 1, column 1: this cell holds more than one symbol" << 0;
        QTest::newRow("rows parted by commas") << "R,R\nB,BB" << "row 2, column 2: this cell holds more" << 6;
        QTest::newRow("a stray comma") << "RRR\nGGG," << "row 2, column 4: \",\"" << 7;
        QTest::newRow("a stray comma after bars") << "RRR|GGG;" << "row 2, column 4: \";\"" << 7;
        QTest::newRow("a control character") << "R\aR" << "row 1, column 2: U+0007" << 1;
        QTest::newRow("after a square") << "🟥🟥|🟦x" << "row 2, column 2: \"x\"" << 7;
        QTest::newRow("in a fence") << "```RX\nBB```" << "row 1, column 2: \"X\"" << 4;
        QTest::newRow("endless spaces") << "R" + QString(1 << 20, ' ') + "\nR" << "past the limit" << (1 << 17);
        QTest::newRow("Cyrillic") << u"R\u0412"_qs << "(U+0412)" << 1;
        QTest::newRow("emoji") << u"R\U0001F600"_qs << "(U+1F600)" << 1;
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
        QCOMPARE(withDropMap(level, u"0")->at({0, 0}).drop, Drop::Points200);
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
