#include "tests/support/sandbox.h"
#include "tests/support/stage.h"

#include <QTest>

using enum Event::Kind;

namespace {

/// The ball goes up and down at the right wall, where it meets nothing.
Game stuckOn(const QString &bricks, Mode mode = Mode::Campaign)
{
    Game game(setupFor(levelOf(bricks), 1, mode));
    throwBall(game, {550, 300}, {0, -1});
    return game;
}

constexpr Input onTheFloor{.practice = true};

} // namespace

class TestAssists : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void orbitIsFreedAtNoCost_data()
    {
        QTest::addColumn<QString>("bricks");
        QTest::addColumn<Mode>("mode");
        QTest::newRow("under the ceiling") << ".|.|.|=" << Mode::Campaign;
        QTest::newRow("sealed in") << ".=|.=|.=|==" << Mode::Campaign;
        QTest::newRow("sealed in steel") << ".#|.#|.#|##" << Mode::Campaign;
        QTest::newRow("in Classic") << ".=|.=|.=|==" << Mode::Classic;
    }
    void orbitIsFreedAtNoCost()
    {
        QFETCH(QString, bricks);
        QFETCH(Mode, mode);
        Game game = staged(bricks);
        game.setup.mode = mode;
        const Ball &ball = throwBall(game, {20, 50}, {0, 1});
        while (ball.position.y < 100 && ball.position.x < 100 && game.tick <= ticksIn(10))
            game.advance({});
        QVERIFY(game.tick <= ticksIn(10));
        QCOMPARE(game.player().tally.ballsLost, 0);
        QCOMPARE(game.player().score, 0);
    }

    void capsuleFitsTheCase_data()
    {
        QTest::addColumn<QString>("bricks");
        QTest::addColumn<Drop>("drop");
        QTest::newRow("in the open") << "R....." << Drop::Gun;
        QTest::newRow("round a corner") << "R.....|=" << Drop::Aim;
        QTest::newRow("unseen") << "I....." << Drop::Reveal;
        QTest::newRow("behind steel") << "R#....|##" << Drop::Energy;
        QTest::newRow("walled in") << "R=....|==" << Drop::Lightning;
    }
    void capsuleFitsTheCase()
    {
        QFETCH(QString, bricks);
        QFETCH(Drop, drop);
        Game game = stuckOn(bricks);
        QVERIFY(runUntil(game, Assist, ticksIn(21), onTheFloor));
        QCOMPARE(game.tick, ticksIn(20));
        QCOMPARE(game.rally.capsules.at(0).drop, drop);
        QCOMPARE(game.player().tally.assists, 1);
        QVERIFY(runUntil(game, Caught, ticksIn(3), onTheFloor));
    }

    void lightningTakesWhatIsWalledInAndNothingElse()
    {
        Game game = staged("3H=R|===");
        catchCapsule(game, Drop::Lightning);
        QCOMPARE(game.board().squares(), staged("..=R|===").board().squares());
    }

    void evenAPlayerWhoDoesNothingGetsThrough()
    {
        Game game = stuckOn("R#R=R...|##==....");
        QVERIFY(runUntil(game, Won, ticksIn(180), onTheFloor));
    }

    void progressPutsItOff()
    {
        Game game = stuckOn("R.R...");
        runTicks(game, ticksIn(15), onTheFloor);
        knock(game, {0, 0});
        throwBall(game, {550, 300}, {0, -1});
        QVERIFY(!runUntil(game, Assist, ticksIn(19), onTheFloor));
    }

    void noneInClassicWhenSwitchedOffOrWhileTheBallRests()
    {
        std::array games{stuckOn("R.....", Mode::Classic), stuckOn("R....."), staged("R")};
        games[1].setup.assists = false;
        for (Game &game : games)
            QVERIFY(!runUntil(game, Assist, ticksIn(60), onTheFloor));
    }
};

QTEST_GUILESS_MAIN(TestAssists)
#include "tst_assists.moc"
