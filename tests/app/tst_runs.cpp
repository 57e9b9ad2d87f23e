#include "app/pages/choice_page.h"
#include "core/store/records_json.h"
#include "tests/app/window_rig.h"

#include <QClipboard>
#include <QJsonDocument>

using Screen = GameHost::Screen;

namespace {

void choose(WindowRig &rig)
{
    QTest::qWait(ChoicePage::calmDownMs + 30);
    rig.tap(Qt::Key_Return);
}

/// Until there is something to choose, or the end.
void playOn(WindowRig &rig)
{
    while (rig.host().takesInput())
        rig.playFrameByMouse();
}

} // namespace

class Runs : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRunIsLeftAtAPickResumedAndWon()
    {
        const Sandbox sandbox;
        World atPick;
        {
            WindowRig rig;
            rig.host().settings.set(&Preferences::difficulty, Difficulty::Child);
            rig.choose("Run");
            rig.tap(Qt::Key_Return);
            QCOMPARE(rig.page()->accessibleName(), "Level 1 of 8: which way?");
            choose(rig);
            playOn(rig);
            QCOMPARE(rig.page()->accessibleName(), "Pick a perk");
            atPick = rig.game().world();
            rig.tap(Qt::Key_Escape);
            QVERIFY(rig.screen() == Screen::Start && !rig.page());
        }
        WindowRig rig;
        rig.choose("Continue");
        QCOMPARE(rig.game().world(), atPick);
        choose(rig);
        rig.choose("Perks");
        QCOMPARE(rig.page()->accessibleName(), "Perks");
        rig.tap(Qt::Key_Escape);
        while (rig.screen() == Screen::Choosing) {
            choose(rig);
            playOn(rig);
        }
        QVERIFY(rig.game().player().won);
        const Records &records = rig.host().scores.records();
        QCOMPARE(records.runs.tier, 1);
        QVERIFY(records.runs.deeds["piercing"] > 400);
        QCOMPARE(records.tables.at(0).key.mode, "run");
        QCOMPARE(records.tables[0].entries[0].level, 8);
        QCOMPARE(rig.host().session().closedRecording().verify().error(), "");
    }

    void theDailyRunIsTheSameEachTimeAndKeepsAStreak()
    {
        const Sandbox sandbox;
        WindowRig rig;
        rig.choose("Daily");
        const World first = rig.game().world();
        choose(rig);
        rig.playByMouse(10);
        rig.action("stop").trigger();
        QVERIFY(rig.host().scores.records().tables.value(0).key.pack.startsWith("daily-"));
        QCOMPARE(rig.host().scores.records().runs.streak, 1);
        rig.choose("Copy the result");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("Brickbat · Run · Daily"));
        rig.choose("Play again");
        QCOMPARE(rig.game().world(), first);
    }

    void aStreakGrowsByTheDayAndBreaks()
    {
        RunRecord runs;
        for (const auto &[day, streak] : {std::pair(1, 1), {2, 2}, {2, 2}, {1, 2}, {3, 3}, {5, 1}}) {
            runs.noteDaily({2030, 1, day});
            QCOMPARE(runs.streak, streak);
        }
        QCOMPARE(runs.streakOn({2030, 1, 7}), 0);
    }

    void theRecordsOfRunsAreReadAndWritten()
    {
        const QByteArray json = contentsOf(fixture("records-2-runs.json"));
        const std::optional<Records> records = recordsFromJson(QJsonDocument::fromJson(json).object());
        QVERIFY(records && records->runs.tier == 2 && records->runs.streak == 3 && records->tables.at(0).key.together);
        QCOMPARE(QJsonDocument(recordsToJson(*records)).toJson(), json);
    }

    void twoPeopleShareTheFieldAndHaveTablesOfTheirOwn()
    {
        const Sandbox sandbox;
        WindowRig rig;
        rig.choose("Players: 1");
        QVERIFY(WindowRig::button(rig.window, "Co-op for two"));
        rig.host().play({.seed = 1});
        rig.press(Qt::Key_A);
        rig.press(Qt::Key_Right);
        rig.run(1);
        QVERIFY(rig.game().paddles[0].position < 40 && rig.game().paddles[1].position > 520);
        rig.release(Qt::Key_A);
        rig.playByMouse(4);
        rig.host().giveUp();
        QVERIFY(rig.host().scores.records().tables.at(0).key.together);
    }

    void aBotCanBeThePartner()
    {
        const Sandbox sandbox;
        WindowRig rig;
        rig.host().settings.set(&Preferences::partner, Partner::Bot);
        rig.host().play({.level = 3, .seed = 1});
        rig.point({20, 440});
        rig.tap(Qt::Key_Space);
        rig.run(20);
        QVERIFY(rig.game().player().shares[1] > 0);
        QCOMPARE(rig.host().session().closedRecording().verify().error(), "");
    }
};

QTEST_MAIN(Runs)
#include "tst_runs.moc"
