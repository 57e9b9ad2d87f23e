#include "core/level/brick_map.h"
#include "core/level/pack_file.h"
#include "tests/support/lbreakout_sample.h"
#include "tests/support/sandbox.h"

#include <QTest>

namespace {

const QByteArray first = lbreakoutLevel("First", {"dd#"}, {"+"});
const QByteArray second = lbreakoutLevel("Second", {"", "E*"});

QByteArray changed(QByteArray text, const QByteArray &from, const QByteArray &to)
{
    return text.replace(from, to);
}

} // namespace

class TestLBreakout : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyCharacter()
    {
        const Level level = readPack(lbreakoutLevel("", {"E#@abcvxyz*!", "defghijkFGHIJK", " DRl0d"},
                                                    {"012345g+-lbsm*", "Wwp<>}{fdc~j&!", "? xL"}))
                                ->pack.levels[0];
        QCOMPARE(level.grid(), (Grid{14, 18}));
        QCOMPARE(brickMap(level).left(44), "=#@123IJKH*+..|ROGBYMWSGBYMWS|.....R........");
        QCOMPARE(dropMap(level).left(44), "012345GWNLBSE*|KFP<>MUZDC~J&!|?.............");
    }

    void authorComesFirstAndTheFileNamesTheSet()
    {
        const Result<PackFile> file = loadPack(fixture("lbreakout-set"));
        QCOMPARE(file->source, PackSource::LBreakout);
        QCOMPARE(file->pack.name, "lbreakout-set");
        QCOMPARE(file->pack.authorOf(1), "Brickbat");
        QCOMPARE(file->pack.titleOf(1), "Second");
        QVERIFY(file->pack.levels[1].placesDrops); // A level with no bonus gets no random ones.
    }

    void titles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("title");
        QTest::newRow("UTF-8") << lbreakoutLevel("Große Brücke\x01", {}) << "Große Brücke";
        QTest::newRow("empty") << lbreakoutLevel("", {}) << "";
        QTest::newRow("like a comment") << lbreakoutLevel("# Level:", {}) << "# Level:";
        for (const QString &lead : {QString(), QString("a")}) {
            const QString title = lead + QString(40, u'\u00e9');
            QTest::addRow("marked as UTF-8 %s", qPrintable(lead))
                << "\xef\xbb\xbf" + lbreakoutLevel(title.toUtf8(), {}) << title;
        }
    }
    void titles()
    {
        QFETCH(QByteArray, bytes);
        const Result<PackFile> file = readPack(bytes);
        QCOMPARE(file.error(), "");
        QTEST(file->pack.levels[0].name, "title");
    }

    void bytesThatAreNotUtf8AreShownAndWarnedOf()
    {
        const Result<PackFile> file = readPack(first + lbreakoutLevel("Mason\x92s arch \x96 Gr\xfcn", {"d"}) + second);
        QCOMPARE(file->pack.levels.size(), 3);
        QCOMPARE(file->pack.levels[1].name, u"Mason\ufffds arch \ufffd Gr\ufffdn");
        QCOMPARE(file->warnings, {"line 44: the text is not UTF-8; save the file as UTF-8"});
    }

    void spellings_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray set = first + second;
        QTest::newRow("a version") << "Version: 1.04\n" + set;
        QTest::newRow("CRLF") << changed(set, "\n", "\r\n");
        QTest::newRow("CR") << changed(set, "\n", "\r");
        QTest::newRow("long rows") << changed(set, ".\n", ".d\n");
        QTest::newRow("spaces") << changed(set, ".", " ");
        QTest::newRow("text after markers") << changed(set, ":\n", ": 1\n");
        QTest::newRow("blank lines") << first + '\n' + second + "\n \n";
        QTest::newRow("no last line break") << set.chopped(1);
    }
    void spellings()
    {
        QFETCH(QByteArray, bytes);
        const Result<PackFile> file = readPack(bytes);
        QCOMPARE(file.error(), "");
        QCOMPARE(file->warnings, QStringList());
        QVERIFY(file->pack == readPack(first + second)->pack);
    }

    void damageNamesTheLevel_data()
    {
        QTest::addColumn<QByteArray>("damaged");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("short row") << changed(second, "E*.", "E") << 6 << "row 2 is shorter than 14 characters";
        QTest::newRow("wrong marker") << changed(second, "Bonus:", "bonus:") << 23 << "\"Bonus:\" was expected";
        QTest::newRow("early end") << second.chopped(15) << 41 << "the file ends in the middle of the level";
    }
    void damageNamesTheLevel()
    {
        QFETCH(QByteArray, damaged);
        QFETCH(int, line);
        QFETCH(QString, cause);
        QCOMPARE(readPack(damaged).error(), QString("level 1, line %1: %2").arg(line).arg(cause));
        const Result<PackFile> file = readPack(first + damaged);
        QCOMPARE(file->pack.levels.size(), 1);
        QVERIFY(file->warnings.value(0).startsWith(QString("level 2, line %1: %2").arg(41 + line).arg(cause)));
    }

    void limits()
    {
        // The blank tail must not be searched once for each level.
        const QByteArray most = first.repeated(maxLevels);
        QCOMPARE(readPack(most + QByteArray(12 << 20, ' '))->pack.levels.size(), maxLevels);
        QVERIFY(readPack(most + first).error().contains("past the limit"));
        QVERIFY(!readPack("Version: 1.00\n"));
    }

    void convertsWithoutLossButIsNeverOverwritten()
    {
        const Sandbox sandbox;
        const QByteArray set = contentsOf(fixture("lbreakout-set"));
        const QString path = sandbox.write("My.set", set);
        const Pack pack = loadPack(path)->pack;
        QVERIFY(savePack(path, pack).error().contains("LBreakout set"));
        QCOMPARE(contentsOf(path), set);
        QCOMPARE(savePack(path + ".json", pack).error(), "");
        QVERIFY(loadPack(path + ".json")->pack == pack);
    }
};

QTEST_GUILESS_MAIN(TestLBreakout)
#include "tst_lbreakout.moc"
