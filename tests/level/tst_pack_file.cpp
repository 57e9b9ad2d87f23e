#include "core/file/safe_file.h"
#include "core/level/brick_map.h"
#include "core/level/pack_file.h"
#include "core/level/pack_json.h"
#include "tests/support/sandbox.h"

#include <QStringEncoder>
#include <QTest>

namespace {

QByteArray packOf(int levels, const QByteArray &level)
{
    return "{\"levels\": [" + (level + ',').repeated(levels - 1) + level + "]}";
}

QByteArray marked(QStringConverter::Encoding encoding, const QString &text)
{
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
}

/// Spares the rows below their backslashes.
QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

} // namespace

class TestPackFile : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void formatOneOpensForEver()
    {
        const Result<PackFile> file = loadPack(fixture("pack-format-1.json"));
        QCOMPARE(file.error(), "");
        QCOMPARE(file->warnings, QStringList());
        const Pack &pack = file->pack;
        QCOMPARE(pack.name, "Format 1");
        QCOMPARE(pack.levels.size(), 2);
        QCOMPARE(countTiles(pack.levels[0]).bricks, 46);
        QCOMPARE(countTiles(pack.levels[0]).required, 43);
        QCOMPARE(countTiles(pack.levels[0]).drops, 46);
        QCOMPARE(pack.authorOf(0), "Brickbat");
        QCOMPARE(pack.authorOf(1), u"Zo\u00eb");
        QCOMPARE(pack.worldOf(1), 1);
        QCOMPARE(pack.levels[1].grid(), (Grid{6, 2, true}));
        QVERIFY(!pack.levels[1].placesDrops);
        QCOMPARE(packToJson(pack), contentsOf(fixture("pack-format-1.json")));
    }

    void spellings_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray level = json("{'bricks': 'RR.|BBB'}");
        QTest::newRow("a pack") << packOf(1, level);
        QTest::newRow("one level") << level;
        QTest::newRow("one level with a format") << json("{'format': 1, 'bricks': 'RR.|BBB'}");
        QTest::newRow("an array of rows") << json("{'bricks': ['rr', 'bbb']}");
        QTest::newRow("only an array of rows") << json("['RR.', 'BBB']");
        QTest::newRow("only an array of levels") << '[' + level + ']';
        QTest::newRow("arrays of cells") << json("[['R', 'R', ''], ['B', 'b', 'B']]");
        QTest::newRow("arrays of cells and numbers") << json("{'bricks': [['R', 'R', 0], 'BBB']}");
        QTest::newRow("line breaks") << json("\r\n {'bricks':\r\n'RR\\nBBB'}\r\n");
        QTest::newRow("a bare map") << QByteArray("RR\r\nBBB\r\n");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const char *name = QStringConverter::nameForEncoding(encoding);
            QTest::addRow("JSON in %s", name) << marked(encoding, level);
            QTest::addRow("a map in %s", name) << marked(encoding, "RR|BBB");
        }
    }
    void spellings()
    {
        QFETCH(QByteArray, bytes);
        const Result<PackFile> file = readPack(bytes);
        QCOMPARE(file.error(), "");
        QVERIFY(file->pack == Pack::of(*parseBrickMap(u"RR.|BBB")));
    }

    void refusals_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QByteArray &text, const char *message) {
            QTest::newRow(name) << json(text) << QString(json(message));
        };
        row("symbol", "{'levels': [{'bricks': 'R'}, {'bricks': 'R|.X'}]}", "level 2: 'bricks', row 2, column 2: 'X'");
        row("symbol in an array", "{'bricks': ['R', 'R|R']}", "level 1: 'bricks', row 2, column 2: '|'");
        row("drop", "{'bricks': 'R', 'drops': '#'}", "level 1: 'drops', row 1, column 1");
        row("last comma", "{\n  'bricks': 'R',\n}", "line 3, column 1: this is not valid JSON (a comma before");
        row("no comma", "{\n  'name': '\xc3\xa9' 'bricks': 'R'}", "line 2, column 15: this is not valid JSON");
        row("a comment first", "// Mine\n{'bricks': 'R'}", "line 1, column 1: this is not valid JSON (a comment");
        row("a comment within", "{\n  'bricks': 'R' /* red */\n}",
            "line 2, column 17: this is not valid JSON (a comment");
        row("a comment last", "['R', '#']\n# Mine", "line 2, column 1: this is not valid JSON (a comment");
        row("curly quotes", "{“bricks”: “R”}", "line 1, column 2: this is not valid JSON (curly quotes");
        row("one curly quote", "{'name': 'A”,\n 'bricks': 'R'}", "curly quotes");
        row("a fence", "```json\n['RR']\n```", "line 1, column 1: this is not valid JSON (a code fence");
        row("no comma between keys", "{'bricks': 'R' 'name': 'x'}", "a comma or a bracket is missing");
        row("a bare key", "{bricks: 'R'}", "a key without quotes");
        row("Python's truth", "{'bricks': 'R', 'stagger': True}", "neither a number");
        row("a wide cell", "[['R', null], [1, 10]]", "row 2, column 2: this cell holds more than one symbol");
        row("a no-break space", "{\u00a0'bricks': 'R'}", "no-break");
        QTest::newRow("single quotes") << QByteArray("{'bricks': 'R'}") << "single quotes";
        row("a repeated key", "{'levels': [\n{'name': 'a', 'bricks': 'G',\n 'name': 'b', 'bricks': 'C'}]}",
            "line 3, column 2: the key 'name' stands twice");
        row("a repeated key, escaped", "{'levels': [{'bricks': 'G'}], 'l\\u0065vels': []}",
            "the key 'levels' stands twice");
        row("a number past the bricks", "[[1, 2], [3, 4]]", "row 2, column 2: '4' is not");
        row("numbers as drops", "{'bricks': 'RR', 'drops': [[0, 1]]}", "'drops', this must be a map");
        row("a picture", "\x89PNG\r\n", "a PNG picture, not a level file");
        row("a replay", "BRICKBAT", "a replay or saved game, not a level file");
        row("cut short", "{'bricks': 'R", "the text ends before");
        row("too deep", QByteArray(5000, '['), "not valid JSON");
        row("no levels", "{'levels': []}", "at least one level");
        row("an array", "[]", "needs 'levels'");
        row("no bricks", "{'levels': [{}]}", "level 1: 'bricks' is missing");
        row("level as text", "{'levels': ['RR']}", "level 1: a level must be an object");
        row("bricks as a number", "{'bricks': 22}", "'bricks', this must be a map");
        row("row as a number", "{'bricks': ['R', 22]}", "'bricks', this must be a map");
        row("name as a number", "{'bricks': 'R', 'name': 1}", "'name' must be text");
        row("stagger as text", "{'bricks': 'R', 'stagger': 'true'}", "'stagger' must be true or false");
        row("format as text", "{'format': '1', 'bricks': 'R'}", "'format' must be a whole number");
        row("format as a fraction", "{'format': 1.5, 'bricks': 'R'}", "'format' must be a whole number");
        row("newer format", "{'format': 3, 'levels': 0}", "format 3, from a newer Brickbat");
        row("Latin-1", "{'bricks': 'R',\r\n'name': '\xe9'}", "line 2: the text is not UTF-8");
        row("binary", QByteArray("R\0R", 3), "not a text file");
        row("nothing", "", "the map is empty");
        row("too many levels", packOf(maxLevels + 1, "{'bricks': 'R'}"), "past the limit of 5");
        row("too many values", "{'bricks': 'R', 'x': [" + QByteArray("0,").repeated(800000) + "0]}", "JSON values");
        row("too many arrays", "{'bricks': 'R', 'x': [" + QByteArray("[],").repeated(60000) + "0]}",
            "arrays and objects");
        row("too large", QByteArray(maxFileBytes + 1, ' '), "limit of 16 MiB");
    }
    void refusals()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const Sandbox sandbox;
        const QString error = loadPack(sandbox.write("%2.json", bytes)).error();
        QVERIFY2(error.contains("%2.json: ") && error.contains(message), qPrintable(error));
    }

    /// A recording's levels may be larger than a file.
    void hugeTextIsRefusedBeforeItIsParsed()
    {
        QVERIFY(packFromJson("[\"" + QByteArray(maxFileBytes + 1, 'R')).error().contains("a text is past the limit"));
    }

    void largestPackOpens()
    {
        const QByteArray rows = '[' + QByteArray("'2',").repeated(maxGridSide - 1) + "'2']";
        const Result<PackFile> file = readPack(
            json(packOf(maxLevels, "{'name': ',[{\\'', 'author': '', 'world': '', 'stagger': false, 'bricks': " + rows +
                                       ", 'drops': " + rows + '}')));
        QCOMPARE(file.error(), "");
        QCOMPARE(file->pack.levels.size(), maxLevels);
    }

    void numbersAreBricksAndZeroIsEmpty()
    {
        QCOMPARE(brickMap(readPack("[[0, 2, 2, 2, 0],\n [1, 0, 3, 0, 1]]")->pack.levels[0]), ".222.|1.3.1");
    }

    void aWarningNamesItsLevelAndMap()
    {
        const QStringList warnings = readPack(json("[{'bricks': 'R'}, {'bricks': 'RRR', 'drops': 'W W'}]"))->warnings;
        QCOMPARE(warnings.size(), 1);
        QVERIFY(warnings[0].startsWith(json("level 2: 'drops': The spaces between")));
    }

    void unknownKeysWarnAndSurviveASave()
    {
        const Sandbox sandbox;
        const Result<PackFile> file =
            readPack(json("{'$schema': 's', 'music': [1], 'levels': [{'bricks': 'R', 'side': 'left'}]}"));
        QCOMPARE(file->warnings.size(), 1);
        QVERIFY(file->warnings[0].contains("\"music\""));
        QCOMPARE(savePack(sandbox.path("a.json"), file->pack).error(), "");
        const Pack again = loadPack(sandbox.path("a.json"))->pack;
        QCOMPARE(again.unknownKeys, QVariantMap({{"$schema", "s"}, {"music", QVariantList{1}}}));
        QCOMPARE(again.levels[0].unknownKeys, QVariantMap({{"side", "left"}}));
    }

    void savesNothingThatWouldNotOpen()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("a.json", "RR");
        Level large({maxGridSide, maxGridSide});
        large.placesDrops = true;
        QVERIFY(savePack(path, {.levels = QList<Level>(maxLevels + 1)}).error().contains("levels"));
        QVERIFY(savePack(path, {.levels = QList<Level>(2100, large)}).error().contains("16 MiB"));
        QCOMPARE(contentsOf(path), "RR");
    }
};

QTEST_GUILESS_MAIN(TestPackFile)
#include "tst_pack_file.moc"
