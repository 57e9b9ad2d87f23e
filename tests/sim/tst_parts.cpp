#include "core/level/pack_file.h"
#include "core/sim/foes.h"
#include "core/sim/goals.h"
#include "tests/support/sandbox.h"
#include "tests/support/stage.h"

#include <QTest>

using enum Event::Kind;

namespace {

/// One brick in the top left corner, with these objects. `more` is further keys of the level.
Game with(const QByteArray &objects, const QByteArray &more = R"("bricks": "R.............")")
{
    const Result<PackFile> file =
        readPack(R"({"format": 2, )" + more + R"(, "assists": false, "objects": [)" + objects + "]}");
    if (!file)
        qFatal("%s", qPrintable(file.error()));
    Game game(setupFor(file->pack.levels[0], 1));
    park(game);
    return game;
}

bool isNear(Vec a, Vec b, double tolerance = 1e-6)
{
    return length(a - b) < tolerance;
}

void strike(Game &game, Vec place, Event::Kind expected)
{
    throwBall(game, place + Vec{0, 60}, {0, -1});
    QVERIFY(runUntil(game, expected, ticksIn(0.5)));
    park(game);
}

} // namespace

class TestParts : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void movesAsItsPropertiesSay_data()
    {
        QTest::addColumn<QByteArray>("motion");
        QTest::addColumn<double>("seconds");
        QTest::addColumn<Vec>("place");
        QTest::addColumn<double>("degrees");
        const auto row = [](const char *motion, double seconds, Vec place, double degrees = 0) {
            QTest::newRow(motion) << QByteArray(motion) << seconds << place << degrees;
        };
        row(R"("path": [[200, 100], [200, 200], [100, 200]])", 3.5, {100, 150});
        row(R"("path": [[300, 100]], "repeat": "back")", 3, {200, 100});
        row(R"("path": [[300, 100]], "repeat": "once")", 9, {300, 100});
        row(R"("path": [[300, 100]], "repeat": "once", "eased": true)", 1, {131.25, 100});
        row(R"("path": [[300, 100]], "repeat": "once", "lead": 0.5)", 1, {250, 100});
        row(R"("orbit": [150, 100])", 1, {150, 50});
        row(R"("spin": 30)", 2, {100, 100}, 60);
        row(R"("swing": 20)", 1, {100, 100}, 20);
        row(R"("descends": 10)", 2, {100, 120});
        row(R"("rides": "hub")", 1, {300, -100}, 90);
    }
    void movesAsItsPropertiesSay()
    {
        QFETCH(QByteArray, motion);
        QFETCH(double, seconds);
        QFETCH(Vec, place);
        QFETCH(double, degrees);
        Game game = with(R"({"type": "group", "bricks": "B", "at": [100, 100], "seconds": 4, )" + motion +
                         R"(}, {"type": "group", "name": "hub", "bricks": "B", "at": [300, 100], "spin": 90})");
        runTicks(game, ticksIn(seconds));
        QVERIFY(isNear(game.stage().poses[0].at, place));
        QVERIFY(std::abs(game.stage().poses[0].degrees - degrees) < 1e-6);
    }

    void aMovingFaceAddsItsMotion()
    {
        Game game =
            with(R"({"type": "group", "bricks": "======", "at": [200, 200], "path": [[400, 200]], "seconds": 2})");
        const Ball &ball = throwBall(game, {220, 240}, {0, -1});
        QVERIFY(runUntil(game, BrickHit));
        QVERIFY(ball.direction.x > 0.1 && ball.direction.y > 0);
    }

    void aTurnedGroupMirrorsTheBall()
    {
        Game game = with(R"({"type": "group", "bricks": "======", "at": [280, 200], "angle": 15})");
        const Ball &ball = throwBall(game, {280, 260}, {0, -1});
        QVERIFY(runUntil(game, BrickHit));
        QVERIFY(isNear(ball.direction, directionAt(120)));
    }

    void aSqueezedBallComesOutOnItsOwnSide()
    {
        for (int x = 150; x < 300; x += 7) {
            // A press as tall as the ball can fly in the time closes on the left wall.
            Game game =
                with(R"({"type": "group", "bricks": "=", "cell": [20, 380], "at": [320, 190], "path": [[10, 190]],)"
                     R"( "repeat": "once", "seconds": 0.2})",
                     R"("bricks": ".............R")");
            throwBall(game, {double(x), 150}, {0.3, -1}, 100);
            for (int tick = 0; tick < ticksIn(0.4); ++tick) {
                game.advance({.practice = true});
                const Vec ball = game.rally.balls.at(0).position;
                QVERIFY(ball.x < game.stage().poses[0].at.x || ball.y > 380);
            }
        }
    }

    void aPortalKeepsTheDirectionAndWorksBothWays()
    {
        for (const auto &[from, to] : {std::pair{Vec{100, 300}, Vec{400, 200}}, {{400, 200}, {100, 300}}}) {
            Game game = with(R"({"type": "portal", "at": [100, 300], "to": [400, 200]})");
            const Ball &ball = throwBall(game, from + Vec{0, 40}, {0, -1});
            QVERIFY(runUntil(game, Teleported));
            QVERIFY(isNear(ball.position, to, 20));
            QVERIFY(isNear(ball.direction, {0, -1}));
            QCOMPARE(countOf(runTicks(game, 60), Teleported), 0);
        }
    }

    void aBumperKicks()
    {
        Game game = with(R"({"type": "bumper", "at": [280, 200]})");
        const Ball &ball = throwBall(game, {280, 260}, {0, -1});
        const double before = game.speedOf(ball);
        QVERIFY(runUntil(game, Bumped));
        QVERIFY(ball.direction.y > 0 && game.speedOf(ball) > before);
    }

    void aSwitchOpensItsGatesForGoodOrForAWhile()
    {
        for (const int seconds : {0, 2}) {
            Game game = with(R"({"type": "group", "name": "g", "bricks": "==", "at": [100, 100]},)"
                             R"( {"type": "switch", "at": [400, 200], "opens": "g", "for": )" +
                             QByteArray::number(seconds) + "}");
            strike(game, {400, 200}, Switched);
            runTicks(game, ticksIn(1));
            QVERIFY(!game.stage().actors[0].present);
            runTicks(game, ticksIn(2));
            QCOMPARE(game.stage().actors[0].present, seconds > 0);
        }
    }

    void aPlateIsPassedOneWayOnly()
    {
        Game game = with(R"({"type": "plate", "at": [280, 200]})");
        const Ball &ball = throwBall(game, {280, 260}, {0, -1});
        runTicks(game, ticksIn(0.5));
        QVERIFY(ball.position.y < 190);
        runTicks(game, ticksIn(5));
        QVERIFY(ball.position.y < 200);
    }

    void fieldsBendTheBall()
    {
        for (const char *field : {R"({"type": "wind", "at": [280, 200]})", R"({"type": "well", "at": [320, 200]})"}) {
            Game game = with(field);
            const Ball &ball = throwBall(game, {280, 300}, {0, -1});
            runTicks(game, ticksIn(0.5));
            QVERIFY(ball.direction.x > 0.1);
        }
    }

    void anAttackIsSignalledStunsAndCanBeDodged()
    {
        for (const QByteArray enemy : {"turret", "diver"}) {
            Game game = with(
                QByteArray(R"({"type": "spawner", "at": [280, 60], "count": 1, "enemy": "?"})").replace('?', enemy));
            QVERIFY(runUntil(game, FoeWarned));
            QCOMPARE(dangersOf(game).size(), 1U);
            QCOMPARE(countOf(runTicks(game, ticksIn(0.9)), FoeFired), 0);
            Game dodging = game;
            QVERIFY(!runUntil(dodging, Stunned, ticksIn(3), paddleAt(60)));
            QVERIFY(runUntil(game, Stunned, ticksIn(3)));
            QVERIFY(game.running(Drop::Freeze));
        }
    }

    void aBuilderLaysWhatWasBroken()
    {
        Game game =
            with(R"({"type": "spawner", "at": [280, 160], "enemy": "builder"})", R"("bricks": "R.....G.......")");
        knock(game, {6, 0});
        QCOMPARE(squareAt(game, {6, 0}).brick, Brick::None);
        QVERIFY(runUntil(game, BrickLaid, ticksIn(15)));
        QCOMPARE(squareAt(game, {6, 0}).brick, Brick::Green);
    }

    void aBossChangesWithItsHealthAndEndsTheLevel()
    {
        Game game = with(R"({"type": "core", "at": [280, 150], "health": 4, "phases": [0.5]},)"
                         R"( {"type": "bumper", "at": [100, 100], "during": [2]},)"
                         R"( {"type": "gem", "at": [400, 100], "path": [[500, 100]], "pace": [0, 1]})");
        for (int hit = 1; hit <= 3; ++hit) {
            strike(game, {280, 150}, CoreHit);
            runTicks(game, ticksIn(1));
            QCOMPARE(leftToDo(game), 4 - hit);
            QCOMPARE(game.stage().actors[1].present, hit >= 2);
            QCOMPARE(game.stage().poses[2].at.x > 400, hit >= 2);
        }
        strike(game, {280, 150}, Won);
    }

    void aBossOfSeveralCoresCanAlwaysFall()
    {
        // The first leaves with health to spare, or falls before its share is reached.
        for (const QByteArray health : {"8", "1"}) {
            Game game = with(R"({"type": "core", "at": [180, 150], "phases": [0.5], "during": [1], "health": )" +
                             health + R"(}, {"type": "core", "at": [380, 150], "during": [2], "health": 3})");
            for (int hit = 0; hit < 9 && game.phase != Phase::Over; ++hit) {
                runTicks(game, ticksIn(0.5));
                strike(game, {game.stage().phase() == 0 ? 180.0 : 380.0, 150}, CoreHit);
            }
            QVERIFY(game.player().won);
        }
    }

    void goalsEndTheLevelWithBricksLeft()
    {
        Game targets = with("", R"("bricks": "R.....G.......", "marks": "......X", "goal": "targets")");
        strike(targets, {260, 10}, Won);
        Game top = with("", R"("bricks": "R.............", "goal": "top")");
        strike(top, {260, 10}, Won);
        Game survive = with("", R"("bricks": "R", "goal": "survive", "seconds": 3)");
        QVERIFY(!runUntil(survive, Won, ticksIn(2.9)));
        QVERIFY(runUntil(survive, Won, ticksIn(0.2)));
    }

    void aMissedLimitCostsABallButNotInABonusRound()
    {
        for (const QByteArray limit : {R"("seconds": 2)", R"("shots": 1)"}) {
            for (const bool bonus : {false, true}) {
                Game game = with("", R"("bricks": "R.............", "bonus": )" +
                                         QByteArray(bonus ? "true, " : "false, ") + limit);
                const int balls = game.player().spareBalls;
                game.stage().shots = 1;
                throwBall(game, {280, 300}, {0, 1});
                QVERIFY(runUntil(game, GoalMissed));
                QCOMPARE(game.player().spareBalls, balls - int(!bonus));
            }
        }
    }

    void aWallThatLandsCostsABall()
    {
        Game game = with(R"({"type": "group", "bricks": "RR", "at": [100, 300], "descends": 50})");
        const int balls = game.player().spareBalls;
        runTicks(game, ticksIn(2));
        QCOMPARE(game.player().spareBalls, balls - 1);
    }

    void aLevelsOwnSettingsApply()
    {
        const Game usual = with("");
        Game game =
            with("", R"("bricks": "RRRRRRRR", "ballSpeed": 150, "paddle": 50, "dropRate": 100, "dropPool": "W")");
        QCOMPARE(game.rules().startSpeed, 1.5 * usual.rules().startSpeed);
        QCOMPARE(game.paddles[0].length, usual.paddles[0].length / 2);
        QVERIFY(std::ranges::all_of(game.board().squares(), [](const Square &square) {
            return square.brick == Brick::None || square.drop == Drop::Wide;
        }));
    }

    void aGemPaysOnce()
    {
        Game game = with(R"({"type": "gem", "at": [280, 200]})");
        throwBall(game, {280, 260}, {0, -1});
        QCOMPARE(countOf(runTicks(game, ticksIn(3)), GemTaken), 1);
        QCOMPARE(game.player().score, game.rules().gemPoints);
    }
};

QTEST_GUILESS_MAIN(TestParts)
#include "tst_parts.moc"
