#include "core/bot/playtest.h"
#include "core/level/pack_file.h"
#include "core/level/problems.h"

#include <QTest>

class TestWorkshop : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyLevelIsSoundAndAnExpertMeetsItsGoalUnaided()
    {
        for (const Level &level : builtInPack("workshop").levels) {
            const QList<Problem> problems = findProblems(level);
            QVERIFY2(problems.isEmpty(), qPrintable(level.name + ": " + problems.value(0).message));
            const LevelReport report = playtestLevel(level, {.games = 5, .skill = Skill::Expert, .assists = false});
            QVERIFY2(report.cleared() >= 3, qPrintable(level.name));
        }
    }

    void anExpertDodgesMostShots()
    {
        Level level;
        level.settings = {.goal = Goal::Survive, .seconds = 120};
        level.objects = {Object::of(Part::Spawner, {40, 40})};
        level.objects[0].enemy = Enemy::Turret;
        qsizetype fired = 0;
        qsizetype stuns = 0;
        playGame(level, 1, {.skill = Skill::Expert}, [&](const Game &game, const Input &) {
            fired += std::ranges::count(game.events, Event::Kind::FoeFired, &Event::kind);
            stuns += std::ranges::count(game.events, Event::Kind::Stunned, &Event::kind);
        });
        QVERIFY(fired >= 10);
        QVERIFY2(stuns * 4 <= fired, qPrintable(QString("%1 of %2").arg(stuns).arg(fired)));
    }
};

QTEST_GUILESS_MAIN(TestWorkshop)
#include "tst_workshop.moc"
