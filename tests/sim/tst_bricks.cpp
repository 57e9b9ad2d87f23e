#include "core/sim/brick_damage.h"
#include "tests/support/sandbox.h"
#include "tests/support/stage.h"

#include <QTest>

using enum Event::Kind;

class TestBricks : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void hitsAndPoints_data()
    {
        QTest::addColumn<QString>("symbols");
        QTest::addColumn<int>("hits");
        QTest::addColumn<int>("points");
        QTest::newRow("plain") << "ROYGBWCPMNS1" << 1 << 100;
        QTest::newRow("two hits") << "2" << 2 << 200;
        QTest::newRow("three hits") << "3" << 3 << 300;
        QTest::newRow("invisible") << "I" << 4 << 400;
        QTest::newRow("special") << "J*+" << 1 << 200;
        QTest::newRow("healing, two") << "K" << 2 << 400;
        QTest::newRow("healing, three") << "H" << 3 << 600;
    }
    void hitsAndPoints()
    {
        QFETCH(QString, symbols);
        QFETCH(int, hits);
        QFETCH(int, points);
        for (const QChar symbol : symbols) {
            Game game = staged(symbol);
            for (int hit = 0; hit < hits; ++hit) {
                QCOMPARE(squareAt(game, {0, 0}).hitsLeft, hits - hit);
                QCOMPARE(game.player().score, 0);
                game.rally.combo = 0;
                QCOMPARE(knock(game, {0, 0}).y, 1);
            }
            QCOMPARE(squareAt(game, {0, 0}).brick, Brick::None);
            QCOMPARE(game.player().score, points);
        }
    }

    void steelAndWallsStand()
    {
        Game game = staged("#.@.=");
        QCOMPARE(game.board().required(), 1);
        for (int hit = 0; hit < 30; ++hit)
            QVERIFY(knock(game, {hit % 3 * 2, 0}).y > 0);
        QCOMPARE(game.board().squares(), staged("#.@.=").board().squares());
    }

    void chaoticBrickScatters()
    {
        Game game = staged("..#..@");
        QSet<double> slants;
        for (int hit = 0; hit < 20; ++hit) {
            QCOMPARE(knock(game, {2, 0}).x, 0);
            slants << knock(game, {5, 0}).x;
        }
        QCOMPARE(slants.size(), 20);
    }

    void invisibleBrickShowsAfterAHit()
    {
        Game game = staged("I");
        QVERIFY(squareAt(game, {0, 0}).hidden);
        knock(game, {0, 0});
        QVERIFY(!squareAt(game, {0, 0}).hidden);
    }

    void healingStartsWithTheLevel()
    {
        Game game = staged("JKH");
        const auto hits = [&] {
            return QList<int>{game.board()[0].hitsLeft, game.board()[1].hitsLeft, game.board()[2].hitsLeft};
        };
        runTicks(game, ticksIn(4) - 1);
        QCOMPARE(hits(), QList<int>({1, 2, 3}));
        runTicks(game, 1);
        QCOMPARE(hits(), QList<int>({2, 3, 3}));
        runTicks(game, ticksIn(20));
        QCOMPARE(hits(), QList<int>({3, 3, 3}));
    }

    void hitRestartsHealingAndBrokenStaysBroken()
    {
        Game game = staged("H");
        for (const int left : {2, 1, 0}) {
            knock(game, {0, 0});
            runTicks(game, ticksIn(3.9));
            QCOMPARE(squareAt(game, {0, 0}).hitsLeft, left);
        }
        runTicks(game, ticksIn(10));
        QCOMPARE(squareAt(game, {0, 0}), Square{});
    }

    void blastTakesItsEightNeighboursButNoSteel()
    {
        Game game = staged("3IHR|#*@R|=.2R", "L");
        knock(game, {1, 1});
        runTicks(game, ticksIn(0.15) - 1);
        QCOMPARE(game.board().required(), 8);
        runTicks(game, 1);
        QCOMPARE(game.board().squares(), staged("...R|#.@R|=..R").board().squares());
        QCOMPARE(game.rally.capsules.size(), 1U);
        QVERIFY(game.player().score >= 200 + 300 + 400 + 600 + 200);
    }

    void blastInAStaggeredWallTakesTheSixThatTouch()
    {
        Game game(setupFor(levelOf("RRRRR|RR*R|RRRRR", ".", true), 1));
        park(game);
        breakBrick(game, game.board().grid().index({2, 1}));
        QVERIFY(runUntil(game, Blast));
        QCOMPARE(game.board().squares(), Game(setupFor(levelOf("RR..R|R...|RR..R", ".", true), 1)).board().squares());
    }

    void chainBesideSteelEndsTheLevelOnce()
    {
        Game game(setupFor(levelOf("#****#R|.#...*."), 1));
        knock(game, {5, 1});
        const std::vector<Event> events = runTicks(game, ticksIn(5));
        QCOMPARE(countOf(events, BrickBroken), 5);
        QCOMPARE(countOf(events, LevelCleared), 1);
        QCOMPARE(countOf(events, Won), 1);
    }

    void runningChainSavesTheLastBall()
    {
        Game game(setupFor(levelOf("*****R"), 1));
        game.player().spareBalls = 0;
        knock(game, {0, 0});
        dropBall(game);
        QVERIFY(runUntil(game, Won));
    }

    void growthFillsEmptyCellsAndCarriesTheirDrops()
    {
        Game game = staged(".=.|.+.", "..L");
        knock(game, {1, 1});
        for (const Cell cell : {Cell{0, 0}, {2, 0}, {0, 1}, {2, 1}, {0, 2}, {2, 2}})
            QCOMPARE(squareAt(game, cell).hitsLeft, 1);
        QCOMPARE(squareAt(game, {1, 0}).brick, Brick::Wall);
        QCOMPARE(squareAt(game, {1, 1}).brick, Brick::None);
        QCOMPARE(squareAt(game, {1, 2}).brick, Brick::None); // The ball was there.
        QCOMPARE(squareAt(game, {2, 0}).drop, Drop::Life);
        QCOMPARE(game.board().required(), 7);
    }

    void lastBrickGrowsRatherThanEndsTheLevel()
    {
        Game game(setupFor(levelOf("..*+.."), 1));
        knock(game, {2, 0});
        QCOMPARE(countOf(runTicks(game, ticksIn(1)), LevelCleared), 0);
        QVERIFY(game.board().required() >= 3);
    }
};

QTEST_GUILESS_MAIN(TestBricks)
#include "tst_bricks.moc"
