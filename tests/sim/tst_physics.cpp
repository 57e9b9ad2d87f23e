#include "core/sim/power_ups.h"
#include "tests/support/physics_watch.h"
#include "tests/support/sample_games.h"
#include "tests/support/sandbox.h"
#include "tests/support/stage.h"

#include <QTest>

using enum Event::Kind;

class TestPhysics : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void bouncesByItsEdge_data()
    {
        QTest::addColumn<Vec>("from");
        QTest::addColumn<Vec>("direction");
        QTest::addColumn<Vec>("contact");
        QTest::addColumn<Vec>("leaving");
        // The brick spans 80 to 120 and 40 to 60.
        QTest::newRow("underside") << Vec{94, 74} << Vec{0.6, -0.8} << Vec{100, 66} << Vec{0.6, 0.8};
        QTest::newRow("top") << Vec{94, 26} << Vec{0.6, 0.8} << Vec{100, 34} << Vec{0.6, -0.8};
        QTest::newRow("left") << Vec{68, 58} << Vec{0.6, -0.8} << Vec{74, 50} << Vec{-0.6, -0.8};
        QTest::newRow("right") << Vec{132, 58} << Vec{-0.6, -0.8} << Vec{126, 50} << Vec{0.6, -0.8};
        QTest::newRow("corner") << Vec{129.6, 72.8} << Vec{-0.6, -0.8} << Vec{123.6, 64.8} << Vec{0.6, 0.8};
        QTest::newRow("left wall") << Vec{12, 208} << Vec{-0.6, -0.8} << Vec{6, 200} << Vec{0.6, -0.8};
        QTest::newRow("right wall") << Vec{548, 208} << Vec{0.6, -0.8} << Vec{554, 200} << Vec{-0.6, -0.8};
        QTest::newRow("ceiling") << Vec{294, 14} << Vec{0.6, -0.8} << Vec{300, 6} << Vec{0.6, 0.8};
    }
    void bouncesByItsEdge()
    {
        QFETCH(Vec, from);
        QFETCH(Vec, direction);
        QFETCH(Vec, contact);
        QFETCH(Vec, leaving);
        // Each starts 10 units away. The faster one would be past the brick after a tick.
        for (const double step : {12.0, 60.0}) {
            Game game = staged(".|.|..=");
            const Ball &ball = throwBall(game, from, direction, step * ticksPerSecond);
            game.advance({});
            QVERIFY(!game.events.empty());
            if (step == 12) {
                QVERIFY(length(ball.direction - leaving) < 1e-6);
                QVERIFY(length(ball.position - (contact + leaving * 2)) < 1e-4);
            }
        }
    }

    void seamIsOneFlatFace()
    {
        for (int step = -40; step <= 40; ++step) {
            for (const double slant : {-0.9, -0.3, 0.0, 0.3, 0.9}) {
                Game game = staged("..RR");
                const Vec direction{slant, -std::sqrt(1 - slant * slant)};
                const Ball &ball = throwBall(game, Vec{120 + step / 8.0, 26} - direction * 5, direction);
                QCOMPARE(countOf(runTicks(game, 20), BrickBroken), 1);
                QVERIFY(length(ball.direction - Vec{direction.x, -direction.y}) < 1e-6);
            }
        }
    }

    void grazedCornerLeavesItSteepEnough()
    {
        for (int step = 1; step < 120; ++step) {
            Game game = staged(".|.|..=");
            const Ball &ball = throwBall(game, {120 + step / 20.0, 80}, {0, -1});
            QVERIFY(runUntil(game, BrickHit));
            QVERIFY(std::abs(ball.direction.y) > 0.25);
        }
    }

    void paddleSetsTheAngle()
    {
        double before = -1;
        for (int offset = -40; offset <= 40; offset += 4) {
            Game game = staged(".");
            const Ball &ball = throwBall(game, {280.0 + offset, 390}, {0, 1}, 10000);
            QVERIFY(runUntil(game, PaddleHit, 1));
            QVERIFY(ball.direction.x > before);
            QVERIFY(ball.direction.y < -0.4);
            QCOMPARE(ball.direction.x == 0, offset == 0);
            before = ball.direction.x;
        }
    }

    void paddleStopsAtTheWalls()
    {
        Game game = staged(".");
        game.advance(paddleAt(-50));
        QCOMPARE(game.paddles[0].box().left, 0);
        game.advance(paddleAt(900));
        QCOMPARE(game.paddles[0].box().right, field::width);
    }

    void squeezedOrFlickedItBouncesAtMostOnce()
    {
        for (const double x : {6.5, 10.0, 100.0}) {
            for (int y = 412; y < 440; ++y) {
                Game game = staged(".");
                PhysicsWatch watch;
                throwBall(game, {x, double(y)}, {-0.6, 0.8});
                int bounces = 0;
                for (int tick = 0; tick < 30; ++tick) {
                    game.advance(paddleAt(0));
                    QCOMPARE(watch.fault(game), nullptr);
                    bounces += countOf(game.events, PaddleHit);
                }
                QVERIFY(bounces <= 1);
                QVERIFY(bounces == 1 || x > 50 || y >= 426);
            }
        }
    }

    void diagonalWallHolds()
    {
        for (const int side : {3, 14, 64}) {
            Level level({side, side});
            for (int i = 0; i < side; ++i)
                level.set({i, side - 1 - i}, {Brick::Wall});
            level.set({0, 0}, {Brick::Red});
            Game game(setupFor(level, 1));
            game.setup.assists = false;
            Random random{1};
            for (int shot = 0; shot < 2000; ++shot) {
                // Straight at a point where two bricks touch.
                const int step = 1 + random.below(side - 1);
                const Box brick = game.board().layout().box({step, side - 1 - step});
                const Vec away = normalized({random.between(0.8, 1.2), 1});
                const Vec from = Vec{brick.left, brick.bottom} + away * (2 * game.board().ballRadius());
                const Ball &ball = throwBall(game, from, away * -1, random.between(200, 5000));
                runTicks(game, 20, {.practice = true});
                const Cell cell = game.board().layout().cellAt(ball.position);
                QVERIFY(cell.column + cell.row >= side);
            }
        }
    }

    void ballFitsAOneCellGap()
    {
        Level level({64, 64});
        for (int column = 0; column < 64; ++column)
            level.set({column, 63}, {column == 30 ? Brick::None : Brick::Wall});
        level.set({30, 0}, {Brick::Red});
        Game game(setupFor(level, 1));
        throwBall(game, {30.5 * field::width / 64, 400}, {0, -1});
        QVERIFY(runUntil(game, Won));
    }

    void slowBallInOpenFlightIsLeftAlone()
    {
        Game game = staged("=");
        game.setup.difficulty = Difficulty::Child;
        const Ball &ball = throwBall(game, {280, 25}, {0.95, 0.3}, 100);
        const double steepness = ball.direction.y;
        while (ball.position.y < 400) {
            game.advance({});
            QVERIFY(!ball.held());
            QVERIFY(std::abs(ball.direction.y - steepness) < 1e-9);
        }
    }

    void holdsOnAnyBoard()
    {
        for (std::uint64_t seed = 0; seed < 600; ++seed) {
            Random random{seed};
            Setup setup = setupFor(scrambledLevel(random), seed, everyMode[seed % everyMode.size()]);
            setup.difficulty = Difficulty(random.below(4));
            Game game(setup);
            const double speed = random.chance(0.5) ? random.between(100, 4000) : 0;
            const bool floor = random.chance(0.5);
            PhysicsWatch watch;
            ShakyHand hand(seed);
            for (int tick = 0; tick < ticksIn(20) && game.phase != Phase::Over; ++tick) {
                Input input = hand.play(game);
                input.practice = floor;
                if (random.chance(0.1))
                    input.paddles[random.below(2)] = PaddleInput::at(random.between(0, field::width));
                for (Ball &ball : game.rally.balls)
                    ball.speed = speed > 0 ? speed : ball.speed;
                if (setup.mode == Mode::Campaign && game.phase == Phase::Playing && random.chance(0.005))
                    releaseCapsule(game, Drop::Random, game.paddles[0].face());
                game.advance(input);
                if (const char *fault = watch.fault(game))
                    QFAIL(qPrintable(QString("seed %1, tick %2: %3").arg(seed).arg(tick).arg(fault)));
            }
        }
    }

    void theWatchSeesFaults()
    {
        for (const Vec place : {Vec{3, 200}, Vec{60, 43}, Vec{280, 417}, Vec{20, 10}}) {
            Game game = staged(".=|==");
            throwBall(game, place, {0, 1});
            QVERIFY(PhysicsWatch().fault(game) != nullptr);
        }
    }
};

QTEST_GUILESS_MAIN(TestPhysics)
#include "tst_physics.moc"
