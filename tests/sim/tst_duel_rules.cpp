#include "tests/support/sandbox.h"
#include "tests/support/stage.h"

#include <QTest>

using enum Event::Kind;

namespace {

Game duel(const QString &wall = ".")
{
    return Game(setupFor(levelOf(wall), 1, Mode::Duel));
}

void scoreFor(Game &game, int side)
{
    throwBall(game, {side == 0 ? field::width : 0, 20}, {side == 0 ? 1.0 : -1.0, 0});
    QVERIFY(runUntil(game, Point));
}

} // namespace

class TestDuelRules : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void firstServeWaitsForAKey()
    {
        Game game = duel();
        QVERIFY(!runUntil(game, Served));
        QVERIFY(game.atRest());
        QVERIFY(runUntil(game, Served, 1, pressFire));
    }

    void missScoresAndTheServeGoesTheOtherWay()
    {
        for (const int side : {0, 1}) {
            Game game = duel();
            scoreFor(game, side);
            QCOMPARE(game.players[side].score, 1);
            QCOMPARE(game.players[1 - side].score, 0);
            const Ball &ball = game.rally.balls[0];
            QCOMPARE(ball.position, (Vec{280, 230}));
            QCOMPARE(ball.direction.x * ball.speed, side == 0 ? -300 : 300);
            QVERIFY(!game.atRest());
            QVERIFY(runUntil(game, Served));
        }
    }

    void bouncesOffTopAndBottom()
    {
        for (const double down : {-0.6, 0.6}) {
            Game game = duel();
            const Ball &ball = throwBall(game, {100, 230}, {0.8, down});
            QVERIFY(runUntil(game, WallHit));
            QVERIFY(length(ball.direction - Vec{0.8, -down}) < 1e-9);
        }
    }

    void returnIsProportionalToTheOffset()
    {
        for (const double toward : {-1.0, 1.0}) {
            for (const double offset : {-35.0, -10.0, 0.0, 1.0, 20.0, 35.0}) {
                Game game = duel();
                QCOMPARE(game.paddles[0].length, 70);
                const Ball &ball = throwBall(game, {280, 230 + offset}, {toward, 0}, 300);
                QVERIFY(runUntil(game, PaddleHit));
                QVERIFY(length(ball.direction * ball.speed - Vec{-300 * toward, 10.5 * offset}) < 1e-6);
            }
        }
    }

    void ralliesSpeedUp()
    {
        Game game = duel();
        const Ball &ball = throwBall(game, {280, 230}, {1, 0}, 299);
        for (int returns = 0; returns < 100; ++returns) {
            const double before = ball.speed;
            QVERIFY(runUntil(game, PaddleHit));
            QVERIFY(ball.speed > before);
        }
    }

    void firstToEleven()
    {
        for (const int side : {0, 1}) {
            Game game = duel();
            for (int point = 0; point < 11; ++point) {
                QCOMPARE(game.phase, Phase::Serving);
                scoreFor(game, side);
            }
            QCOMPARE(countOf(game.events, side == 0 ? Won : Lost), 1);
            QVERIFY(game.players[side].won && !game.players[1 - side].won);
        }
    }

    void deuceNeedsTwoClear()
    {
        Game game = duel();
        for (int point = 0; point < 25; ++point) {
            scoreFor(game, point % 2);
            QCOMPARE(game.phase, Phase::Serving);
        }
        scoreFor(game, 0);
        QCOMPARE(game.phase, Phase::Over);
        QCOMPARE(game.players[0].score, 14);
        QCOMPARE(game.players[1].score, 12);
    }

    void bothSidesBreakTheWallForNoPoints()
    {
        Game game = duel("RYR|GBG|RYR");
        for (const double toward : {-1.0, 1.0}) {
            const Ball &ball = throwBall(game, {280 - 100 * toward, 230}, {toward, 0});
            QVERIFY(runUntil(game, BrickBroken));
            QCOMPARE(ball.direction.x, -toward);
        }
        QCOMPARE(game.board().required(), 7);
        QCOMPARE(game.players[0].score + game.players[1].score, 0);
    }

    void noBrickOfTheWallIsUnbreakable() { QCOMPARE(duel("=|#|@").board().squares(), duel("3|3|3").board().squares()); }
};

QTEST_GUILESS_MAIN(TestDuelRules)
#include "tst_duel_rules.moc"
