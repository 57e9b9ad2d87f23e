#include "core/level/pack_file.h"
#include "core/level/pack_json.h"
#include "core/level/problems.h"
#include "core/level/properties.h"
#include "tests/support/sample_games.h"
#include "tests/support/sandbox.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace {

QByteArray packWith(const QByteArray &keys)
{
    return R"({"format": 2, "levels": [{"bricks": "R"}, {)" + keys + "}]}";
}

QByteArray objects(const QByteArray &list)
{
    return R"("bricks": "R", "objects": [{"type": "gem", "at": [9, 200]}, )" + list + "]";
}

} // namespace

class TestObjects : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theFixtureOfFormat2OpensWhole()
    {
        const QByteArray bytes = contentsOf(BRICKBAT_SOURCE_DIR "/tests/fixtures/pack-format-2.json");
        const Result<PackFile> file = readPack(bytes);
        QCOMPARE(file.error(), "");
        QCOMPARE(file->warnings, QStringList());
        QCOMPARE(QJsonDocument::fromJson(packToJson(file->pack)), QJsonDocument::fromJson(bytes));
        for (const PartKind &kind : partKinds())
            QVERIFY2(std::ranges::any_of(file->pack.levels, [&](const Level &level) { return level.has(kind.id); }),
                     kind.key);
    }

    void anyLevelIsReadAsItWasWritten()
    {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Random random{seed};
            const Pack pack{.levels = {busyLevel(random)}, .description = "a", .ending = "b"};
            const Result<PackFile> file = readPack(packToJson(pack));
            QCOMPARE(file.error(), "");
            QVERIFY2(file->pack == pack, qPrintable(QString::number(seed)));
        }
    }

    void aPackWithNothingNewStaysInFormat1()
    {
        QCOMPARE(QJsonDocument::fromJson(packToJson(builtInPack("gallery")))["format"], 1);
    }

    void keysOfItsOwnSurviveThePacksChangeOfFormat()
    {
        Pack pack = readPack(R"({"levels": [{"bricks": "R", "hint": "a", "x-hint": "b"}]})")->pack;
        pack.ending = "The end";
        QCOMPARE(readPack(packToJson(pack))->pack.levels[0].unknownKeys,
                 QVariantMap({{"x-x-hint", "a"}, {"x-hint", "b"}}));
    }

    void aBadObjectIsRefusedWithItsPlace_data()
    {
        QTest::addColumn<QByteArray>("object");
        const auto row = [](const char *cause, const char *object) { QTest::newRow(cause) << QByteArray(object); };
        row("an object must be", "7");
        row("\"type\" must be one of", R"({"type": "wheel", "at": [1, 1]})");
        row("\"at\" is missing", R"({"type": "gem"})");
        row("\"at\" must be two numbers", R"({"type": "gem", "at": [1, "2"]})");
        row("\"to\" is missing", R"({"type": "portal", "at": [1, 1]})");
        row("\"health\" must be a whole number", R"({"type": "core", "at": [1, 1], "health": 1.5})");
        row("\"enemy\" must be one of", R"({"type": "spawner", "at": [1, 1], "enemy": "cat"})");
        row("limit of 3 items", R"({"type": "core", "at": [1, 1], "phases": [0.1, 0.2, 0.3, 0.4]})");
        row("rides on itself",
            R"({"type": "gem", "at": [1, 1], "name": "a", "rides": "b"}, {"type": "gem", "at": [1, 1], "name": "b", "rides": "a"})");
        row("units a second", R"({"type": "gem", "at": [1, 1], "path": [[500, 1]], "seconds": 0.1})");
        const QByteArray wind = R"({"type": "wind", "at": [1, 1], "area": [800, 800]})";
        row("too large", QByteArrayList(5, wind).join(',').constData());
        row("column 2", R"({"type": "group", "at": [1, 1], "bricks": "R$R"})");
    }
    void aBadObjectIsRefusedWithItsPlace()
    {
        QFETCH(QByteArray, object);
        const QString error = readPack(packWith(objects(object))).error();
        QVERIFY2(error.contains("level 2", Qt::CaseInsensitive) && error.contains(QRegularExpression("object [236]")) &&
                     error.contains(QTest::currentDataTag()),
                 qPrintable(error));
    }

    void problemsKnowTheParts_data()
    {
        QTest::addColumn<QByteArray>("keys");
        const QByteArray vault = R"("bricks": "..R=..........|...=|====")";
        const QByteArray gate = R"({"type": "group", "name": "g", "bricks": "==", "at": [200, 200]})";
        QTest::newRow("walled in") << vault;
        QTest::newRow("-portal") << vault + R"(, "objects": [{"type": "portal", "at": [300, 300], "to": [60, 30]}])";
        QTest::newRow("-moving portal")
            << vault + R"(, "objects": [{"type": "portal", "at": [300, 30], "path": [[20, 30]], "to": [300, 300]}])";
        QTest::newRow("gate that no switch opens") << objects(gate);
        QTest::newRow("-switch") << objects(gate + R"(, {"type": "switch", "at": [99, 99], "opens": "g"})");
        QTest::newRow("nothing is called") << objects(R"({"type": "switch", "at": [99, 99], "opens": "h"})");
        QTest::newRow("path leaves the field") << objects(R"({"type": "gem", "at": [99, 99], "path": [[600, 99]]})");
        QTest::newRow("no core starts") << objects(R"({"type": "gem", "at": [99, 99], "during": [2]})");
        QTest::newRow("no boss core") << QByteArray(R"("bricks": "R", "goal": "boss")");
        QTest::newRow("marked as a target") << QByteArray(R"("bricks": "R", "goal": "targets")");
        QTest::newRow("leads to the top")
            << QByteArray(R"("goal": "top", )") +
                   objects(R"({"type": "group", "bricks": "==============", "at": [280, 100]})");
        QTest::newRow("paddle's lane") << objects(
            R"({"type": "group", "bricks": "R", "at": [280, 385], "descends": 1})");
        QTest::newRow("no way leads to the top") << QByteArray(R"("bricks": "..|==|RR", "goal": "top")");
    }
    void problemsKnowTheParts()
    {
        QFETCH(QByteArray, keys);
        const Result<PackFile> file = readPack(packWith(keys));
        QCOMPARE(file.error(), "");
        QStringList messages;
        for (const Problem &problem : findProblems(file->pack.levels[1]))
            messages << problem.message;
        const QString expected = QTest::currentDataTag();
        QVERIFY2(expected.startsWith('-') ? messages.isEmpty() : messages.join(' ').contains(expected),
                 qPrintable(messages.join('\n')));
    }

    void theSchemaAndTheManualHaveEveryProperty()
    {
        const QJsonValue definitions =
            QJsonDocument::fromJson(contentsOf(BRICKBAT_SOURCE_DIR "/resources/pack.schema.json"))["$defs"];
        const QByteArray manual = contentsOf(BRICKBAT_SOURCE_DIR "/docs/file-formats.md");
        const auto check = [&](const char *owner, auto properties) {
            for (const auto &property : properties) {
                const QJsonValue entry = definitions[owner]["properties"][property.key];
                QCOMPARE(entry["description"].toString(), property.sourceMeaning);
                if (entry["maximum"].isDouble())
                    QCOMPARE(std::pair(entry["minimum"].toDouble(), entry["maximum"].toDouble()),
                             std::pair(property.low, property.high));
                QVERIFY2(manual.contains(QByteArray("| `") + property.key + "` |") &&
                             manual.contains(property.sourceMeaning),
                         property.key);
            }
        };
        check("object", objectProperties());
        check("level", levelProperties());
    }
};

QTEST_GUILESS_MAIN(TestObjects)
#include "tst_objects.moc"
