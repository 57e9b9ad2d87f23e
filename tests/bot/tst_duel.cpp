#include "core/bot/duel_opponent.h"
#include "core/bot/foresight.h"
#include "tests/support/sandbox.h"
#include "tests/support/stage.h"

#include <QTest>
#include <QtConcurrentMap>

namespace {

using Hand = std::function<PaddleInput(const Game &, int side)>;

constexpr int matches = 200;
const QString wall = "RYR|GBG|RYR|GBG|RYR|GBG";

Hand computer(Opponent opponent)
{
    return [opponent](const Game &game, int side) { return duelMove(game, side, opponent); };
}

/// A model of a good player with a mouse: slower to react and less exact than the hard opponent, but twice as quick.
PaddleInput goodPlayer(const Game &game, int side)
{
    const Paddle &paddle = game.paddles[side];
    const Ball &ball = game.rally.balls[0];
    if (game.board().clock - game.rally.lastReturn < ticksIn(0.2))
        return {};
    Random random = Random::stream(~game.setup.seed, game.rally.lastReturn);
    double goal = field::height / 2;
    if (dot(ball.direction, paddle.facing()) < 0) {
        goal = predictArrival(game, ball, paddle).position + random.between(-22, 22);
        goal += random.bell() * 5 * ball.speed / game.rules().startSpeed;
    }
    return PaddleInput::at(paddle.stepToward(goal, 1100));
}

Game duel(std::uint64_t seed, const QString &bricks = ".")
{
    Game game(setupFor(levelOf(bricks), seed, Mode::Duel));
    game.advance(pressFire);
    return game;
}

/// Every match must end.
int winsOfLeft(const Hand &left, const Hand &right, int count, const QString &bricks = ".", int firstSeed = 0)
{
    QList<int> seeds(count);
    std::iota(seeds.begin(), seeds.end(), firstSeed);
    const QList<int> winners = QtConcurrent::blockingMapped(seeds, [&](int seed) {
        Game game = duel(seed, bricks);
        while (game.phase != Phase::Over && game.tick < ticksIn(3600))
            game.advance({{left(game, 0), right(game, 1)}});
        return game.phase == Phase::Over ? int(game.players[1].won) : -1;
    });
    [&] { QVERIFY(!winners.contains(-1)); }();
    return int(winners.count(0));
}

/// Half of the matches on each side of the court.
int winsOf(const Hand &one, const Hand &other)
{
    constexpr int half = matches / 2;
    return winsOfLeft(one, other, half) + half - winsOfLeft(other, one, half, ".", half);
}

} // namespace

class TestDuel : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void chaserRestsNearTheBallAndOtherwiseMovesAt180()
    {
        for (const double gap : {-200.0, -35.5, -35.0, 0.0, 35.0, 35.5, 200.0}) {
            Game game = duel(1);
            throwBall(game, {280, 230 + gap}, {-1, 0});
            game.advance({{PaddleInput{}, duelMove(game, 1, Opponent::Easy)}});
            QCOMPARE((game.paddles[1].position - 230) * ticksPerSecond,
                     std::abs(gap) <= 35 ? 0 : std::copysign(180, gap));
        }
    }

    void eachBeatsTheOneBelow_data()
    {
        QTest::addColumn<Opponent>("stronger");
        QTest::newRow("medium") << Opponent::Medium;
        QTest::newRow("hard") << Opponent::Hard;
    }
    void eachBeatsTheOneBelow()
    {
        QFETCH(Opponent, stronger);
        QCOMPARE_GE(winsOf(computer(stronger), computer(Opponent(int(stronger) - 1))), matches * 8 / 10);
    }

    void hardBeatsAGoodPlayerWhoBeatsMedium()
    {
        QCOMPARE_GE(winsOf(computer(Opponent::Hard), goodPlayer), matches * 8 / 10);
        QCOMPARE_GE(winsOfLeft(goodPlayer, computer(Opponent::Medium), 10), 8);
    }

    void neitherSideHasAnEdge_data()
    {
        QTest::addColumn<Opponent>("opponent");
        QTest::newRow("easy") << Opponent::Easy;
        QTest::newRow("medium") << Opponent::Medium;
        QTest::newRow("hard") << Opponent::Hard;
    }
    void neitherSideHasAnEdge()
    {
        QFETCH(Opponent, opponent);
        // Three standard deviations of a fair coin.
        QCOMPARE_LE(std::abs(winsOfLeft(computer(opponent), computer(opponent), matches) - matches / 2), 21);
    }

    void matchesEndWithAWall()
    {
        const Hand hard = computer(Opponent::Hard);
        for (const QString &bricks : {wall, QString("===|==="), QString("H+H|I*I|#.#")}) {
            const int wins = winsOfLeft(hard, hard, 12, bricks);
            QVERIFY(wins > 0 && wins < 12);
        }
    }

    void noneIsTooFastOrJitters()
    {
        for (int seed = 0; seed < 18; ++seed) {
            const auto opponent = Opponent(seed % 3);
            Game game = duel(seed, seed % 2 == 0 ? "." : wall);
            double heading = 0;
            std::array<int, 2> turns{-ticksPerSecond, -ticksPerSecond};
            while (game.phase != Phase::Over) {
                const double before = game.paddles[1].position;
                game.advance({{duelMove(game, 0, Opponent::Medium), duelMove(game, 1, opponent)}});
                const double step = game.paddles[1].position - before;
                QVERIFY(std::abs(step) * ticksPerSecond <= topPaddleSpeed(opponent));
                if (step * heading < 0) {
                    QCOMPARE_GT(game.tick - turns[0], ticksIn(0.2)); // Three turns in so short a time are a twitch.
                    turns = {turns[1], game.tick};
                }
                heading = step == 0 ? heading : step;
            }
        }
    }

    void winningRallyDoesNotAlwaysWin()
    {
        for (const Opponent opponent : {Opponent::Easy, Opponent::Medium, Opponent::Hard}) {
            const auto winsThePoint = [&](std::uint64_t seed, const Hand &hand) {
                Game game = duel(seed);
                while (game.phase == Phase::Playing)
                    game.advance({{hand(game, 0), duelMove(game, 1, opponent)}});
                return game.players[0].score == 1;
            };
            QList<PaddleInput> moves;
            const Hand recorded = [&](const Game &game, int side) {
                return moves.emplace_back(goodPlayer(game, side));
            };
            for (std::uint64_t seed = 0; !winsThePoint(seed, recorded); ++seed)
                moves.clear();
            int wins = 0;
            for (std::uint64_t seed = 1000; seed < 1100; ++seed)
                wins += int(winsThePoint(seed, [&](const Game &game, int) { return moves.value(game.tick - 1); }));
            QCOMPARE_LT(wins, 80);
        }
    }
};

QTEST_GUILESS_MAIN(TestDuel)
#include "tst_duel.moc"
