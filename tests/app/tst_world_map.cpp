#include "core/level/level_ids.h"
#include "core/level/pack_file.h"
#include "core/store/records_json.h"
#include "tests/app/window_rig.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QLineEdit>
#include <QListView>

using Screen = GameHost::Screen;

namespace {

void haveCleared(const Sandbox &sandbox, int count)
{
    Records records;
    for (const QString &id : levelIds(builtInPack("campaign")).first(count))
        records.levels[id] = {.medals = 1, .gems = 1, .era = 2};
    sandbox.write("home/records.json", QJsonDocument(recordsToJson(records)).toJson());
}

void win(WindowRig &rig)
{
    while (!rig.game().player().won) {
        if (!rig.host().takesInput())
            rig.host().playAgain();
        rig.playFrameByMouse();
    }
}

} // namespace

class WorldMap : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTryLeadsToTheNextLevelAndALostOneIsRetried()
    {
        const Sandbox sandbox;
        WindowRig rig;
        rig.choose("Campaign");
        win(rig);
        rig.choose("Next level");
        QCOMPARE(rig.label("level"), "Level 1-2");
        QCOMPARE(rig.game().player().spareBalls, rig.game().rules().spareBalls);
        rig.host().giveUp();
        rig.choose("Retry");
        QCOMPARE(rig.label("level"), "Level 1-2");
        QVERIFY(rig.host().scores.records().tables.isEmpty());

        rig.host().giveUp();
        rig.choose("World map");
        QCOMPARE(rig.page()->accessibleName(), "Daybreak");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            rig.tap(key);
        QVERIFY2(rig.page(), "the fifth level is locked");
        rig.tap(Qt::Key_Left);
        rig.tap(Qt::Key_Return);
        QCOMPARE(rig.label("level"), "Level 1-4");
    }

    void theCampaignGoesOnFromWhereThePlayerIs()
    {
        const Sandbox sandbox;
        haveCleared(sandbox, 23);
        WindowRig rig;
        rig.tap(Qt::Key_Return);
        rig.tap(Qt::Key_Return);
        QCOMPARE(rig.label("level"), "Level 3-4");
        rig.playByMouse(3);
        rig.action("leave").trigger();
        rig.choose("Continue");
        QCOMPARE(rig.label("level"), "Level 3-4");

        rig.action("campaign").trigger();
        rig.choose("Straight through");
        QCOMPARE(rig.label("level"), "Level 1/80");
        rig.host().settings.set(&Preferences::players, 2);
        rig.action("campaign").trigger();
        rig.tap(Qt::Key_Return);
        QCOMPARE(rig.game().players.size(), 2);
        QCOMPARE(rig.label("level"), "Level 24/80");
    }

    void theLastBossLeadsToTheEndingAndTheRush()
    {
        const Sandbox sandbox;
        haveCleared(sandbox, Journey::length - 1);
        WindowRig rig;
        rig.host().settings.set(&Preferences::difficulty, Difficulty::Easy);
        rig.tap(Qt::Key_Return);
        rig.tap(Qt::Key_Return);
        win(rig);
        rig.choose("The end");
        QCOMPARE(rig.page()->accessibleName(), "Campaign complete!");
        rig.tap(Qt::Key_Return);
        QCOMPARE(rig.label("level"), "Level 1/8");
    }

    void packsAreSortedKeptAsFavouritesAndDrawnByLot()
    {
        const Sandbox sandbox;
        qputenv("XDG_DATA_DIRS", sandbox.path("share").toLocal8Bit());
        sandbox.write("home/packs/long.json", R"({"levels": [{"bricks": "R"}, {"bricks": "RR"}, {"bricks": "RRR"}]})");
        sandbox.write("home/packs/tough.json", R"({"bricks": "33333333333333|33333333333333|33333333333333"})");
        WindowRig rig;
        rig.choose("Levels");
        const QAbstractItemModel *packs = rig.page()->findChild<QListView *>()->model();
        QTRY_COMPARE(packs->rowCount(), 7);
        const auto first = [&] { return packs->index(0, 0).data().toString().section('\n', 0, 0); };
        auto *order = rig.page()->findChild<QComboBox *>();
        QTest::keyClick(order, Qt::Key_Right);
        QCOMPARE(first(), "tough");
        rig.choose("Favourite");
        QTest::keyClick(order, Qt::Key_Right);
        QCOMPARE(first(), "★ tough");
        QCOMPARE(rig.host().settings->favourites.size(), 1);
        rig.choose("Favourite");
        QTRY_COMPARE_WITH_TIMEOUT(first(), "long", 120000);

        QTest::keyClicks(rig.page()->findChild<QLineEdit *>(), "tough");
        rig.choose("Surprise me");
        QCOMPARE(rig.game().setup.pack->name, "tough");
    }
};

QTEST_MAIN(WorldMap)
#include "tst_world_map.moc"
