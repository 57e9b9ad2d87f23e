#include "core/level/level_ids.h"
#include "core/level/pack_file.h"
#include "core/store/journey.h"
#include "core/store/records_json.h"

#include <QTest>

namespace {

void clear(Records &records, const char *pack, int first, int count, int era = 2, int gems = 0)
{
    for (const QString &id : levelIds(builtInPack(pack)).mid(first, count))
        records.levels[id].improve({.medals = 1, .gems = gems, .era = era});
}

bool isOpen(const Records &records, int level, const char *pack = "campaign")
{
    return Journey(records).lockOf(pack, level).isEmpty();
}

} // namespace

class JourneyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aHardLevelNeverBlocksTheWayButABossDoes()
    {
        Records records;
        QVERIFY(isOpen(records, 2) && !isOpen(records, 3));
        QCOMPARE(Journey(records).current(), 0);
        clear(records, "campaign", 2, 7);
        QVERIFY(isOpen(records, 9) && !isOpen(records, 10));
        QCOMPARE(Journey(records).current(), 9);
        clear(records, "campaign", 9, 1);
        QVERIFY(isOpen(records, 10) && !isOpen(records, 20));
        QCOMPARE(Journey(records).current(), 10);
    }

    void theWayOnPassesOverWhatIsClearedOrLocked()
    {
        Records records;
        clear(records, "campaign", 1, 3);
        QCOMPARE(Journey(records).nextAfter(0), 4);
        clear(records, "campaign", 0, Journey::length);
        QCOMPARE(Journey(records).nextAfter(5), 6);
        QCOMPARE(Journey(records).current(), 0);
    }

    void gemsOpenTheBonusRoundsAndTheLastBossTheRush()
    {
        Records records;
        clear(records, "campaign", 4, 3, 2, 1);
        QVERIFY(isOpen(records, 0, "bonus") && !isOpen(records, 1, "bonus") && !isOpen(records, 0, "boss-rush"));
        clear(records, "campaign", Journey::length - 1, 1);
        QVERIFY(isOpen(records, 0, "boss-rush"));
        QVERIFY(isOpen(Records(), 40, "any other pack"));
    }

    void aWorldReachedInTheFirstReleaseStaysOpen()
    {
        Records records;
        clear(records, "gallery", 0, 13, 0);
        QVERIFY(Journey(records).progress().levels[0].cleared());
        QCOMPARE(Journey(records).current(), 22); // After the picture that this world kept.
        clear(records, "gallery", 0, 48);
        records = *recordsFromJson(recordsToJson(records));
        QVERIFY(Journey(records).isWorldOpen(2));
        QVERIFY2(!Journey(records).isWorldOpen(3), "the gallery itself opens none");
    }

    void aTryIsKnownByItsKeyAndEntersNoTable()
    {
        const LevelTry tried{"campaign", 12};
        QVERIFY(LevelTry::ofKey(tried.key()) == tried);
        QVERIFY(tried.asPack().name.startsWith("2-3 "));
        for (const char *key : {"campaign", "try/campaign/80", "try/campaign/-1", "try/../1"})
            QVERIFY(!LevelTry::ofKey(key));
        Records records;
        records.count({.label = {1, tried.key()}, .players = {{100}}});
        QVERIFY(records.tables.isEmpty());
    }
};

QTEST_GUILESS_MAIN(JourneyTest)
#include "tst_journey.moc"
