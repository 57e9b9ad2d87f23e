#include "core/bot/autopilot.h"
#include "core/level/brick_map.h"
#include "core/level/pack_file.h"
#include "core/sim/brick_damage.h"
#include "tests/support/stage.h"

#include <QTest>

using enum Event::Kind;

namespace {

constexpr int topRow = 3;
constexpr int orangeRow = 6;
constexpr int yellowRow = 10;

Game classic(std::uint64_t seed = 1)
{
    return Game({Mode::Classic, std::make_shared<const Pack>(builtInPack("classic")), 0, seed});
}

void take(Game &game, Cell cell)
{
    breakBrick(game, game.board().grid().index(cell));
}

double speedIn(const Game &game)
{
    return game.speedOf(game.rally.balls.at(0));
}

} // namespace

class TestClassic : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theWall()
    {
        Game game = classic();
        QCOMPARE(game.board().required(), 14 * 8);
        const QList<int> points{7, 7, 5, 5, 3, 3, 1, 1};
        for (int row = 0; row < points.size(); ++row) {
            const std::int64_t before = game.player().score;
            for (int column = 0; column < 14; ++column)
                take(game, {column, topRow + row});
            QCOMPARE(game.player().score - before, 14 * points[row]);
        }
        QCOMPARE(game.player().score, 448);
    }

    void serveIsFromARandomPlaceUpAndTowardTheMiddle()
    {
        QSet<double> places;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Game game = classic(seed);
            QCOMPARE(countOf(runTicks(game, 100), Served), 0);
            QVERIFY(runUntil(game, Served, 1, pressFire));
            const Ball &ball = game.rally.balls[0];
            const Vec place = ball.position - ball.lastStep;
            QVERIFY(place.y > field::brickAreaHeight && ball.direction.y < 0);
            QVERIFY((field::width / 2 - place.x) * ball.direction.x > 0);
            places << place.x;
        }
        QCOMPARE(places.size(), 100);
    }

    void speedsUpFourTimes()
    {
        Game game = classic();
        for (int brick = 1; brick <= 14; ++brick) {
            take(game, {brick - 1, yellowRow});
            QCOMPARE(speedIn(game), 2600.0 / (brick < 4 ? 10 : brick < 12 ? 9 : 8));
        }
        for (const auto &[row, divisor] : {std::pair{orangeRow, 7}, {orangeRow - 1, 7}, {topRow + 1, 6}, {topRow, 6}}) {
            take(game, {0, row});
            QCOMPARE(speedIn(game), 2600.0 / divisor);
        }
        dropBall(game);
        QCOMPARE(speedIn(game), 2600.0 / 6);
        QCOMPARE(speedIn(classic()), 260);
    }

    void speedUpsComeInAnyOrder()
    {
        Game game = classic();
        take(game, {0, topRow + 1});
        QCOMPARE(speedIn(game), 2600.0 / 9);
    }

    void paddleShrinksAtTheTopRow()
    {
        Game game = classic();
        take(game, {0, topRow + 1});
        QCOMPARE(game.paddles[0].length, 70);
        take(game, {0, topRow});
        QCOMPARE(game.paddles[0].length, 50);
        dropBall(game);
        QCOMPARE(game.paddles[0].length, 50);
    }

    void threeBallsThenGameOver()
    {
        Game game = classic();
        for (int ball = 0; ball < 3; ++ball) {
            QCOMPARE(game.phase, Phase::Serving);
            QCOMPARE(game.player().spareBalls, 2 - ball);
            dropBall(game);
        }
        QCOMPARE(countOf(game.events, Lost), 1);
        QCOMPARE(game.phase, Phase::Over);
        QVERIFY(runTicks(game, 10, pressFire).empty());
    }

    void twoWallsWinWith896()
    {
        Game game = classic();
        Autopilot bot(Skill::Expert, 1);
        QSet<double> speeds;
        QList<std::int64_t> scoresAtClearing;
        while (game.phase != Phase::Over && game.tick < ticksIn(3600)) {
            game.advance(bot.play(game));
            QVERIFY(game.rally.capsules.empty());
            if (game.phase == Phase::Playing)
                speeds << speedIn(game);
            if (countOf(game.events, LevelCleared) > 0)
                scoresAtClearing << game.player().score;
        }
        QVERIFY(game.player().won);
        QCOMPARE(scoresAtClearing, QList<std::int64_t>({448, 896}));
        QCOMPARE(speeds.size(), 5);
        QVERIFY(game.player().spareBalls <= 2);
    }

    void dropsOfALevelDoNotFall()
    {
        Game game(setupFor(*withDropMap(*parseBrickMap(u"RR"), u"LL"), 1, Mode::Classic));
        knock(game, {0, 0});
        QCOMPARE(game.player().score, 7);
        QVERIFY(game.rally.capsules.empty());
    }
};

QTEST_GUILESS_MAIN(TestClassic)
#include "tst_classic.moc"
