#include "core/sim/power_ups.h"
#include "tests/support/sandbox.h"
#include "tests/support/stage.h"

#include <QTest>

using enum Event::Kind;

namespace {

Game having(std::initializer_list<Drop> drops, const QString &bricks = ".", const QString &dropMap = ".")
{
    Game game = staged(bricks, dropMap);
    for (const Drop drop : drops)
        catchCapsule(game, drop);
    return game;
}

double stepOfABall(Game game, double speed)
{
    const Ball &ball = throwBall(game, {280, 200}, {0, 1}, speed);
    game.advance({});
    return length(ball.lastStep) * ticksPerSecond;
}

} // namespace

class TestPowerUps : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void capsuleFallsFromItsBrickAndIsCaughtOrMissed()
    {
        for (const bool under : {true, false}) {
            Game game = staged("..R", "..L");
            knock(game, {2, 0});
            QCOMPARE(game.rally.capsules.at(0).position.x, 100);
            QCOMPARE(runUntil(game, Caught, ticksIn(10), paddleAt(under ? 100 : 400)), under);
            QVERIFY(game.rally.capsules.empty());
        }
    }

    void levelWithoutDropsGetsSeededOnes()
    {
        Level level = levelOf(QString("RRRRRRRRRRRRRR|").repeated(10));
        const auto squares = [&](std::uint64_t seed) { return Game(setupFor(level, seed)).board().squares(); };
        QCOMPARE(squares(1), squares(2));
        level.placesDrops = false;
        QCOMPARE(squares(1), squares(1));
        QVERIFY(squares(1) != squares(2));
    }

    void points()
    {
        const QList<int> values{200, 500, 1000, 2000, 5000, 10000};
        for (int i = 0; i < values.size(); ++i)
            QCOMPARE(having({*dropFromSymbol(QChar('0' + i))}).player().score, values[i]);
    }

    void effectsLastTheirTimeAndAddUp()
    {
        const QMap<int, QString> symbolsBySeconds{{20, "GS<>MUD~A"}, {10, "*KFC"}, {5, "EP"}, {1, "Z"}};
        for (const auto &[seconds, symbols] : symbolsBySeconds.asKeyValueRange()) {
            for (const QChar symbol : symbols) {
                const Drop drop = *dropFromSymbol(symbol);
                Game game = having({drop});
                runTicks(game, ticksIn(seconds) - 1);
                QVERIFY(game.running(drop));
                runTicks(game, 1);
                QVERIFY(!game.running(drop));
                QCOMPARE(having({drop, drop}).ticksLeft(drop),
                         drop == Drop::Freeze ? ticksIn(1) : 2 * ticksIn(seconds) - 1);
            }
        }
    }

    void onlyRivalsCancelOneAnother()
    {
        const QStringList rivals{"E*K", "<>", "MU"};
        for (const DropKind &first : dropKinds()) {
            for (const DropKind &second : dropKinds()) {
                if (first.seconds == 0 || second.seconds == 0 || first.id == second.id)
                    continue;
                const bool cancels = std::ranges::any_of(rivals, [&](const QString &group) {
                    return group.contains(first.symbol) && group.contains(second.symbol);
                });
                const Game game = having({first.id, second.id});
                QCOMPARE(game.running(first.id), !cancels);
                QVERIFY(game.running(second.id));
            }
        }
    }

    void goldRainFallsFromBricksWithoutADrop()
    {
        Game game = having({Drop::GoldRain}, "RR", "L");
        knock(game, {0, 0});
        knock(game, {1, 0});
        QCOMPARE(game.rally.capsules.at(0).drop, Drop::Life);
        QCOMPARE(game.rally.capsules.at(1).drop, Drop::Points1000);
    }

    void paddleSizeAndLivesStayWithinLimits()
    {
        const double normal = having({}).paddles[0].length;
        QCOMPARE(having({Drop::Wide}).paddles[0].length, normal + 18);
        QCOMPARE(having({Drop::Narrow}).paddles[0].length, normal - 18);
        QCOMPARE(having({Drop::Life}).player().spareBalls, having({}).player().spareBalls + 1);
        Game game = staged(".");
        game.advance(paddleAt(0));
        for (int i = 0; i < 20; ++i) {
            catchCapsule(game, Drop::Wide);
            catchCapsule(game, Drop::Life);
        }
        QCOMPARE(game.paddles[0].box().left, 0);
        QCOMPARE(game.paddles[0].length, game.rules().widestPaddle);
        QCOMPARE(game.player().spareBalls, game.rules().mostSpareBalls);
        for (int i = 0; i < 20; ++i)
            catchCapsule(game, Drop::Narrow);
        QCOMPARE(game.paddles[0].length, game.rules().narrowestPaddle);
    }

    void extraBallLeavesThePaddleAndCostsNothingWhenLost()
    {
        Game game = having({Drop::Ball});
        QVERIFY(game.rally.balls.at(1).direction.y < 0 && !game.rally.balls[1].held());
        game.rally.balls[1] = {{20, 450}, {0, 1}, 270};
        QVERIFY(runUntil(game, BallLost));
        QCOMPARE(game.rally.balls.size(), 1U);
        QCOMPARE(game.player().tally.ballsLost, 0);
    }

    void splitDoublesUpToALimit()
    {
        Game game = staged(".");
        throwBall(game, {280, 200}, {0, -1});
        catchCapsule(game, Drop::Split);
        QVERIFY(length(game.rally.balls.at(1).direction - game.rally.balls[0].direction) > 0.3);
        catchCapsule(game, Drop::Split);
        QCOMPARE(game.rally.balls.size(), 4U);
        for (int i = 0; i < 10; ++i)
            catchCapsule(game, i % 2 == 0 ? Drop::Split : Drop::Ball);
        QCOMPARE(int(game.rally.balls.size()), game.rules().mostBalls);
    }

    void stickyPaddleHoldsUntilFiredOrWornOff()
    {
        Game game = having({Drop::Sticky});
        throwBall(game, {290, 400}, {0, 1});
        QVERIFY(runUntil(game, PaddleHit));
        runTicks(game, 100, paddleAt(100));
        QCOMPARE(game.rally.balls[0].position.x, 110);
        Game fired = game;
        QVERIFY(runUntil(fired, Served, 1, pressFire));
        QVERIFY(runUntil(game, Served, ticksIn(20)));
        QVERIFY(!game.running(Drop::Sticky));
    }

    void energyBallFliesThroughAllButWalls()
    {
        Game game = having({Drop::Energy}, "=|#|@|3|I");
        const Ball &ball = throwBall(game, {20, 120}, {0, -1});
        QVERIFY(runUntil(game, BrickHit));
        QCOMPARE(game.board().squares(), staged("=|.|.|.|.").board().squares());
        QCOMPARE(ball.direction, (Vec{0, 1}));
    }

    void explosiveBallBlastsAndStopsGrowth()
    {
        Game game = having({Drop::Bomb}, "R3R..+..#");
        for (const int column : {1, 5, 8})
            QCOMPARE(knock(game, {column, 0}).y, 1);
        runTicks(game, ticksIn(1));
        QCOMPARE(game.board().squares(), staged("........#").board().squares());
    }

    void weakBallFailsFourTimesInTen()
    {
        Game game = having({Drop::Weak}, "R");
        int failures = 0;
        for (int hit = 0; hit < 1000; ++hit) {
            game.board().put(0, Square::fresh(game.rules(), Brick::Red, Drop::None));
            knock(game, {0, 0});
            failures += game.board()[0].hitsLeft;
        }
        QVERIFY(failures > 350 && failures < 450);
    }

    void floorKeepsTheBallIn()
    {
        Game game = having({Drop::Floor});
        throwBall(game, {20, 400}, {0, 1});
        QVERIFY(!runUntil(game, BallLost, ticksIn(9.9)));
        QVERIFY(runUntil(game, BallLost));
    }

    void gunShootsWhileFireIsHeld()
    {
        Game game = having({Drop::Gun}, "3.#");
        QCOMPARE(countOf(runTicks(game, 100, paddleAt(20)), Shot), 0);
        game.firing = true; // Or the press would serve.
        QCOMPARE(countOf(runTicks(game, ticksIn(0.3), paddleAt(20, true)), Shot), 2);
        runTicks(game, ticksIn(0.3), paddleAt(100, true));
        QCOMPARE(countOf(runTicks(game, ticksIn(1)), BrickHit), 4);
        QCOMPARE(squareAt(game, {0, 0}).hitsLeft, 1);
        QCOMPARE(squareAt(game, {2, 0}).brick, Brick::Steel);
    }

    void slowAndFast()
    {
        const Rules rules = having({}).rules();
        QCOMPARE(qRound(stepOfABall(having({}), 350)), 350);
        QCOMPARE(qRound(stepOfABall(having({Drop::Slow}), 350)), rules.startSpeed);
        QCOMPARE(qRound(stepOfABall(having({Drop::Fast}), 350)), rules.topSpeed);
    }

    void magnetsDrawTheirOwnKind()
    {
        for (const auto &[magnet, drawn] : {std::pair{Drop::Magnet, Drop::Life}, {Drop::BadMagnet, Drop::Narrow}}) {
            Game game = having({magnet});
            for (const Drop drop : {Drop::Life, Drop::Narrow, Drop::Random, Drop::Dispel, Drop::MoreTime})
                releaseCapsule(game, drop, {100, 50});
            runTicks(game, 100);
            for (const Capsule &capsule : game.rally.capsules)
                QCOMPARE(capsule.position.x > 100, capsule.drop == drawn);
        }
    }

    void freezeHoldsThePaddle()
    {
        Game game = having({Drop::Freeze});
        runTicks(game, ticksIn(1), paddleAt(100));
        QCOMPARE(game.paddles[0].position, 280);
        game.advance(paddleAt(100));
        QCOMPARE(game.paddles[0].position, 100);
    }

    void chaosScattersOffBricksAndWalls()
    {
        Game game = having({Drop::Chaos}, "..=");
        QVERIFY(knock(game, {2, 0}).x != 0);
        const Ball &ball = throwBall(game, {280, 10}, {0, -1});
        QVERIFY(runUntil(game, WallHit));
        QVERIFY(ball.direction.x != 0 && ball.direction.y > 0);
    }

    void ghostPaddleIsThereOnlyWhileItMoves()
    {
        Game still = having({Drop::Ghost});
        runTicks(still, ticksIn(0.2));
        Game moving = still;
        catchCapsule(still, Drop::Points200);
        throwBall(still, {280, 400}, {0, 1});
        QVERIFY(runUntil(still, BallLost, ticksIn(1)));
        QCOMPARE(still.player().score, 0);
        throwBall(moving, {280, 400}, {0, 1});
        QVERIFY(runUntil(moving, PaddleHit, ticksIn(0.1), paddleAt(281)));
    }

    void jokerTakesTheGoodTwiceAndDiscardsTheRest()
    {
        Game game = having({Drop::Floor});
        for (const Drop drop : {Drop::Points500, Drop::Narrow, Drop::Random, Drop::MoreTime, Drop::Joker})
            releaseCapsule(game, drop, {100, 50});
        catchCapsule(game, Drop::Joker);
        QCOMPARE(game.player().score, 1000);
        QCOMPARE(game.paddles[0].length, having({}).paddles[0].length);
        QCOMPARE(game.ticksLeft(Drop::Floor), ticksIn(24) - 1);
        QVERIFY(game.rally.capsules.empty());
    }

    void moreTimeAndDispelTouchGoodAndBad()
    {
        Game game = having({Drop::Darkness, Drop::Gun, Drop::MoreTime});
        QCOMPARE(game.ticksLeft(Drop::Darkness), ticksIn(27) - 2);
        QCOMPARE(game.ticksLeft(Drop::Gun), ticksIn(12) - 1);
        QVERIFY(!game.running(Drop::Floor));
        catchCapsule(game, Drop::Dispel);
        QVERIFY(!game.running(Drop::Darkness) && !game.running(Drop::Gun));
    }

    void surpriseIsOneOfTheOthers()
    {
        QSet<int> seen;
        for (std::uint64_t seed = 0; seed < 500; ++seed) {
            Game game = staged(".");
            game.random = {seed};
            catchCapsule(game, Drop::Random);
            seen << int(game.events.at(0).drop);
        }
        QVERIFY(!seen.contains(int(Drop::Random)) && !seen.contains(int(Drop::NextLevel)));
        QCOMPARE(std::size_t(seen.size()), dropKinds().size() - 2);
    }

    void revealShowsInvisibleBricks()
    {
        const Game game = having({Drop::Reveal}, "I3");
        QVERIFY(!game.board()[0].hidden);
        QCOMPARE(game.board()[1].hitsLeft, 3);
    }

    void softenLeavesOneHitAndHealersRecover()
    {
        Game game = having({Drop::Soften}, "23IH#");
        for (int square = 0; square < 4; ++square)
            QCOMPARE(game.board()[square].hitsLeft, 1);
        QCOMPARE(game.board()[4], Square::fresh(game.rules(), Brick::Steel, Drop::None));
        runTicks(game, ticksIn(4));
        QCOMPARE(game.board()[3].hitsLeft, 2);
    }

    void spreadGoesOneStep()
    {
        Game game = having({Drop::Spread}, "RJRR|#*3R|R.RR");
        runTicks(game, ticksIn(5));
        QCOMPARE(game.board().squares(), staged("R*RR|#**R|R.RR").board().squares());
    }

    void nextLevelEndsTheLevelOnce()
    {
        Game game = staged("RRR");
        releaseCapsule(game, Drop::NextLevel, {100, 50});
        catchCapsule(game, Drop::Joker);
        QCOMPARE(countOf(game.events, LevelCleared), 1);
        QVERIFY(game.player().won);
    }

    void lostLifeEndsEffectsButKeepsDamage()
    {
        Game game = having({Drop::Wide, Drop::Gun}, "3");
        knock(game, {0, 0});
        releaseCapsule(game, Drop::Life, {100, 50});
        dropBall(game);
        QVERIFY(!game.running(Drop::Gun) && game.rally.capsules.empty());
        QCOMPARE(game.paddles[0].length, having({}).paddles[0].length);
        QCOMPARE(game.board()[0].hitsLeft, 2);
    }
};

QTEST_GUILESS_MAIN(TestPowerUps)
#include "tst_power_ups.moc"
