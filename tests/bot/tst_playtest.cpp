#include "core/bot/playtest.h"
#include "tests/support/sample_games.h"
#include "tests/support/sandbox.h"
#include "tests/support/stage.h"

#include <QTest>

namespace {

QList<double> timesOf(const LevelReport &report)
{
    QList<double> times;
    for (const GameReport &game : report.games)
        times << game.seconds;
    return times;
}

} // namespace

class TestPlaytest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void resultDependsOnTheSeedAndNotOnThreads()
    {
        const QList<Level> levels{levelOf("RRRR|BBBB"), levelOf("2*2|.#.")};
        const PlaytestOptions options{.games = 6, .seed = 5};
        const QList<LevelReport> reports = reportsByLevel(startPlaytest(levels, options).results(), options);
        QCOMPARE(reports.size(), 2);
        for (int i = 0; i < 2; ++i) {
            QCOMPARE(timesOf(reports[i]), timesOf(playtestLevel(levels[i], options)));
            QVERIFY(timesOf(reports[i]) != timesOf(playtestLevel(levels[i], {.games = 6, .seed = 6})));
        }
    }

    void gameCanBeWatchedAgain()
    {
        const Level level = levelOf("RRRR|BBBB");
        const GameReport worst = playtestLevel(level, {}).worst();
        Game game(playtestSetup(level, worst.seed, true));
        for (Autopilot bot(Skill::Average, worst.seed); game.phase != Phase::Over;)
            game.advance(bot.play(game));
        QCOMPARE(game.tick * secondsPerTick, worst.seconds);
    }

    void walledInBrickNeedsAssistsOrEndsAfterFifteenMinutes()
    {
        const Level level = levelOf("R=.R|==");
        const GameReport helped = playGame(level, 1, {.skill = Skill::Expert});
        QVERIFY(helped.cleared && helped.seconds < 30);
        const GameReport alone = playGame(level, 1, {.skill = Skill::Expert, .assists = false, .heatMap = true});
        QVERIFY(alone.timedOut && !alone.cleared);
        QCOMPARE(alone.seconds, 900);
        QCOMPARE(alone.assists, 0);
        QCOMPARE(alone.brokenAt.size(), 1U);
        const auto [brick, share] = alone.brokenAt[0];
        QVERIFY(brick == 3 && share > 0 && share < 1);
    }

    void paceCountsTheTailAndTheDroughts()
    {
        Game game(playtestSetup(levelOf("RRRRRRRRRR"), 1, false));
        PaceWatch watch(game);
        const auto wait = [&](double seconds) {
            throwBall(game, {550, 300}, {0, -1});
            game.events.clear();
            for (int tick = 0; tick < ticksIn(seconds); ++tick)
                watch.follow(game);
        };
        for (int column = 0; column < 9; ++column) {
            wait(column == 3 ? 7 : 4);
            knock(game, {column, 0});
            watch.follow(game);
        }
        wait(6);
        QCOMPARE(watch.figures().play, 45);
        QCOMPARE(watch.figures().tail, 6);
        QCOMPARE(watch.figures().drought, 13);
    }

    void theIdleBotServesAndNeverMoves()
    {
        const GameReport report =
            playGame(levelOf("RRRRRRRRRRRRRR"), 1, {.skill = Skill::Idle}, [](const Game &game, const Input &input) {
                QCOMPARE(game.paddles[0].position, field::width / 2);
                QVERIFY(!input.paddles[0].pull);
            });
        QCOMPARE(report.ballsLost, 4);
    }

    void summary()
    {
        const LevelReport report{{{1, true, false, 30, 1, 0},
                                  {2, false, false, 5, 4, 0},
                                  {3, true, false, 90, 0, 2},
                                  {4, true, false, 10, 0, 0}}};
        QCOMPARE(report.cleared(), 3);
        QCOMPARE(report.ballsLost(), 5);
        QCOMPARE(report.assists(), 2);
        QCOMPARE(report.medianSeconds(), 30);
        QCOMPARE(report.worst().seed, 2U);
        QVERIFY(report.difficulty() > LevelReport{{report.games[0]}}.difficulty());
    }

    void expertIsNotStrandedOnScrambledLevels()
    {
        int cleared = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Random random{seed};
            const LevelReport report = playtestLevel(scrambledLevel(random), {.games = 3, .skill = Skill::Expert});
            cleared += int(report.cleared() > 0);
        }
        QCOMPARE_GE(cleared, 99);
    }
};

QTEST_GUILESS_MAIN(TestPlaytest)
#include "tst_playtest.moc"
